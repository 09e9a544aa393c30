"""Writes template_cases.json: small templates, and what Jinja makes of them as transformers sets it up."""

import json
from pathlib import Path

import jinja2
from transformers.utils.chat_template_utils import _compile_jinja_template

VARIABLES = {
    "people": [{"name": "bo", "age": 7, "pet": {"kind": "cat"}}, {"name": "Cy", "age": 3}, {"name": "al", "age": 7}],
    "data": {"z": [1, 2.5, None, True], "A": {}, "m": "é<'\"\n\x01\x7f🦙", "e": []},
    "word": "\u3000 añ🦙b \n",
}

TEMPLATES = [
    "a\n  {% if true %}\n  b\n  {% endif %}\nc\n\n",
    "a \n {%- if true -%} \n b {{- ' c ' -}} \n {%+ endif +%}\n d  {{ 1 }}\n  {# note #}\ne {#- note -#} f{##}",
    "  {% if true %}  {% if true %}x{% endif %}\n  {% endif %}\r\ny\r\n{ z }",
    "{% raw %}\n{{ a }}{% if %}\n  {% endraw %}\nb {%- raw -%} c {%- endraw -%} d",
    r"""{{ 'a\n\t\\\'' "b\"" '\u00e9\x41\101\q' }} {{ '}}' }} {{ {'a': {'b': 1}} }} {{ 1_000 }} {{ 1.5e3 }}""",
    "{{ 1 + 2 * 3 - 4 }} {{ 7 / 2 }} {{ -7 // 2 }} {{ -7 % 3 }} {{ 7.5 % -2 }} {{ 2 ** 10 }} {{ 2 ** -1 }} {{ 4 / 2 }}",
    "{{ 1e16 }} {{ 1e15 }} {{ 0.0001 }} {{ 0.00001 }} {{ 0.1 + 0.2 }} {{ true + 1 }} {{ 7.5 // 2 }} {{ -2 | abs }}",
    "{{ 'ab' * 2 }} {{ 2 * [1] }} {{ [1] + [2] }} {{ 1 ~ none ~ nothing ~ 2 * 3 }} {{ 'a' + ' b ' | trim + 'c' }}",
    "{{ 1 < 2 < 3 }} {{ 3 > 2 > 2 }} {{ 'a' <= 'b' }} {{ [1, 2] >= [1, 3] }} {{ 1 == 1.0 }} {{ (1,) != [1] }}",
    "{{ 'a' in 'cat' }} {{ 2 not in [1] }} {{ 'z' in data }} {{ 1 in nothing }} {{ not 1 in [1] }}",
    "{{ {'a': 1, 'b': 2} == {'b': 2, 'a': 1} }} {{ {1: 'x', 1: 'y'}[1] }} {{ dict(a=1, b=[2,]) }} {{ 1, 2 }} {{ () }}",
    "{{ 0 or 'x' }} {{ 1 and [] }} {{ 0 and nothing.x }} [{{ 1 if false }}] {{ 1 if false else 2 if true else 3 }}",
    '{{ data }} {{ [word, "it\'s", (1,)] }} {{ none }} {{ data.z | string }} {{ 1 | safe }}',
    "{{ data | tojson }} {{ data | tojson(ensure_ascii=true, sort_keys=true, separators=(',', ':')) }}",
    "{{ data | tojson(indent=2) }} {{ {1: 2, none: 3} | tojson }}",
    "{{ word[2:5] }}|{{ word[::-1] }}|{{ word[-4] }}|{{ word | length }}|{{ word[9] }}|{{ word[-99:99:2] }}",
    "{{ data.z[1:] }} {{ data.z[:-1] }} {{ data.z[3:0:-2] }} {{ data.z.0 }} {{ data['z'][-1] }} {{ none.x }}",
    "{{ data.get('q') }} {{ data.get('q', 1) }} {{ data.keys() | list }} {{ data.values() | first }}",
    "{{ {'items': 1}['items'] }} {{ {'items': 1}.items() | list }} {{ nothing | items | list }}",
    "{% for p in people if p.age > 3 %}{{ loop.index }}/{{ loop.length }}{{ p.name }}{{ loop.last }}{% endfor %}",
    (
        "{% for c in 'abc' %}{{ [loop.index0, loop.first, loop.revindex] }}{{ loop.previtem }}"
        "{{ loop.nextitem }}{% endfor %}"
    ),
    "{% for k, v in data | dictsort %}{{ k }}{% endfor %}{% for x in nothing %}a{% else %}b{% endfor %}",
    "{% for i in range(9) %}{% if i is odd %}{% continue %}{% elif i > 5 %}{% break %}{% endif %}{{ i }}{% endfor %}",
    (
        "{% for a in [1, 2] %}{% for b in range(5, 0, -2) %}{{ loop.index }}{{ b }}{% endfor %}"
        "{{ loop.index }}{% endfor %}"
    ),
    "{% set x = 1 %}{% for i in [1, 2] %}{{ x }}{% set x = 5 %}{% endfor %}{% if x %}{% set y = x %}{% endif %}{{ y }}",
    "{% set ns = namespace(n=0) %}{% for i in range(1, 4) %}{% set ns.n = ns.n + i %}{% endfor %}{{ ns.n }}",
    "{% set a, (b, c) = 1, 'xy' %}{{ c }}{{ a }}{% set t | upper %}x{{ b }}{% endset %}{{ t }}",
    "{% filter trim | replace('a', 'b') %} aa {% endfilter %}{% generation %} g {% endgeneration %}",
    "{% macro f(n, s='!', t=s) %}{{ n }}{{ f(n - 1, t='?') if n else t }}{% endmacro %}{{ f(2) }} {{ f(0) | length }}",
    (
        "{% macro f(a) %}{{ a is defined }}{{ i }}{{ late }}{% endmacro %}{% set late = 1 %}{% for i in [7] %}"
        "{{ f() }}{% endfor %}"
    ),
    "{{ nothing | default('a') }} {{ none | default('a') }} {{ '' | d('a', true) }} {{ nothing | length }}",
    "{{ word | trim }}|{{ word.lstrip() }}|{{ word.rstrip() }}|{{ 'xñaxñ'.strip('ñx') }}|{{ none | trim }}",
    (
        "{{ 'ñaB ß' | upper }} {{ 'ÑA' | lower }} {{ 'aB c' | capitalize }} {{ \"it's a-b\" | title }} "
        '{{ "it\'s".title() }}'
    ),
    "{{ ' a  b '.split() }} {{ 'a,b,,'.split(',') }} {{ 'a b c '.split(none, 1) }} {{ 'a<>b<>c'.rsplit('<>', 1) }}",
    (
        r"{{ 'a\r\nb\n\nc\n'.splitlines() }} {{ '-'.join('abc') }} {{ word.find('b') }} "
        r"{{ 'aba'.rfind('a') }} {{ 'aaa'.count('aa') }}"
    ),
    (
        "{{ 'aaa'.replace('a', 'b', 2) }} {{ 'ab'.replace('', '-') }} {{ 'ab'.startswith(('x', 'a')) }} "
        "{{ 'ab'.endswith('a') }}"
    ),
    (
        "{{ '{} {x} {{}} {}'.format(1, 'b', x=[2]) }} {{ '{1}{0}'.format(1, 2) }} "
        "{{ '%s%%%d%r' % ('a', 2, 'c') }} {{ '%s' | format(1) }}"
    ),
    r"{{ 'a\n\nb\n' | indent }}|{{ 'a\n\nb' | indent(2, true, true) }}|{{ 'a\nb' | indent('>') }}",
    "{{ ' 12 ' | int }} {{ '2.9' | int }} {{ -2.9 | int }} {{ 'x' | int(5) }} {{ '1.5' | float }} {{ none | float }}",
    "{{ people | map(attribute='name') | map('upper') | join(', ') }} {{ people | join('', attribute='age') }}",
    "{{ people | map(attribute='pet', default='-') | list }} {{ people[:1] | map(attribute='pet.kind') | list }}",
    (
        "{{ people | selectattr('age', 'equalto', 7) | rejectattr('pet') | list }} "
        "{{ [0, 1, 5] | select | reject('>', 2) | list }}"
    ),
    (
        "{{ people | sort(attribute='name') | map(attribute='name') | list }} "
        "{{ people | sort(true, attribute='age') | first }}"
    ),
    (
        "{{ people | sum(attribute='age') }} {{ [2, 9, 4] | max }} {{ ['b', 'C'] | min }} "
        "{{ ['a', 'A', 1, 1.0] | unique | list }}"
    ),
    (
        "{{ 'abc' | reverse }} {{ [1, 2] | reverse | list }} {{ 'abc' | last }} "
        "{{ {'a': 2, 'b': 1} | dictsort(by='value') }}"
    ),
    (
        "{% for v in [nothing, none, true, false, 1, 1.5, 'a', [], {}] %}{{ [v is defined, v is undefined, v is none, "
        "v is boolean, v is true, v is false, v is integer, v is float, v is number, v is string, v is mapping, "
        "v is iterable, v is not sequence, v is sameas false] | map('int') | join }} {% endfor %}"
    ),
    "{{ 6 is divisibleby 3 }} {{ 6 is even }} {{ 1 is in [1] }} {{ 1 is lt(1) }} {{ strftime_now is defined }}",
    (
        "{% macro box(t) %}<{{ t }}>{{ caller() }}</{{ t }}>{% endmacro %}{% set x = 2 %}{% call box('b') %}{{ x "
        "}}{% endcall %}"
    ),
    (
        "{% macro each(l) %}{% for i in l %}{{ caller(i) }}{% endfor %}{% endmacro %}{% call(p, s='!') "
        "each(people) %}{{ p.name }}{{ s }}{% endcall %}"
    ),
    (
        "{% macro f() %}{{ caller() if caller else '-' }}{% endmacro %}{{ f() }}{% call f() %}a{% call f() %}b{% "
        "endcall %}{% endcall %}"
    ),
    (
        "{% macro f(a) %}{{ a }}{{ varargs }}{{ kwargs }}{% endmacro %}{{ f(1, 2, 3, k=4) }} {{ f(*'xy', **{'z': "
        "0}) }} {{ f(a=5) }}"
    ),
    (
        "{{ range(*[1, 4]) | list }} {{ dict(data.A, **{'b': 1}) }} {{ dict([('a', 1), ['b', 2]], c=3) }} {{ 0x1F"
        " + 0o17 + 0b11 }}"
    ),
    (
        "{% set a = 1 %}{% with a = 2, b = a %}{{ a }}{{ b }}{% set c = 3 %}{% endwith %}{{ a }}{{ c }}{% with "
        "%}x{% endwith %}"
    ),
    "{% for i in range(5) %}{% with j = i * 2 %}{% if j > 4 %}{% break %}{% endif %}{{ j }}{% endwith %}{% endfor %}",
    "{% block head %}a{{ 1 }}{% endblock head %}{% print 2 + 3 %}",
    (
        "{% for x in [1, [2, [3, []]], 4] recursive %}{{ '(' ~ loop(x) ~ ')' if x is sequence else (x, "
        "loop.depth, loop.depth0) }}{% else %}-{% endfor %}"
    ),
    (
        "{% for p in people %}{{ loop.cycle('a', 'b') }}{% endfor %}{% for n in [1, 1, 2, 1] %}{{ loop.changed(n)"
        " }}{% endfor %}"
    ),
    (
        "{% set comma = joiner() %}{% set bar = joiner('|') %}{% for i in range(3) %}{{ comma() }}{{ bar() }}{{ i"
        " }}{% endfor %}"
    ),
    (
        "{% set c = cycler('x', 'y') %}{{ c.current }}{{ c.next() }}{{ c.next() }}{{ c.next() }}{{ c.reset() }}{{"
        " c.current }}"
    ),
    "{{ '{:5}|{:>5}|{:*^6}|{:<4}|{:5}|{:.2}|{:é>3}'.format('ab', 'ñ', 'abc', 7, 42, 'xyz', 'a') }}",
    "{{ '{:03d} {:+d} {:05d} {:,} {:#x} {:X} {:b} {: d} {:=+5}'.format(7, 7, -42, 1234567, 255, 255, 5, 3, 1) }}",
    (
        "{{ '{:.2f} {:8.3f} {:.1%} {:e} {:g} {:.3G} {:,.1f} {:6} {:.0f}'.format(2.675, -1.5, 0.256, 1234.5, "
        "0.00001, 1e20, 12345.67, 1.0, 2) }}"
    ),
    "{{ '{0.name}{0[age]}{1[1]}{w!r:>6}{w!s}{2:{n}}|{3}'.format(people[0], [5, 6], 'z', none, w='q', n=3) }}",
    (
        "{{ '%5s|%-5s|%.2s|%03d|%+d|%5.1f|%-6.2f|%x|%#o|%e|%g|%i|%.3d' % ('a', 'b', 'xyz', -7, 2, 3.14159, 2, "
        "255, 8, 1.5, 100000000, 2.9, 5) }}"
    ),
    (
        "{{ '%(a)s-%(b)02d' % {'a': 'x', 'b': 3} }} {{ '%(k)r' | format(k='v') }} {{ '%s' % [1] }} {{ '%s' % "
        "{'a': 1} }} {{ '%02d:%s' | format(5, none) }}"
    ),
    (
        "{{ 2.5 | round }} {{ 2.675 | round(2) }} {{ 7 | round }} {{ 1250 | round(-2) }} {{ 2.11 | round(1, "
        "'ceil') }} {{ -2.5 | round(method='floor') }}"
    ),
    (
        "{{ 'ff' | int(base=16) }} {{ '-0b101' | int(0, 2) }} {{ '9007199254740993' | int }} {{ '007' | int }} {{"
        " '00' | int(1) }} {{ '' | int(1) }}"
    ),
    (
        "{{ 'abcde' | batch(2) | list }} {{ [1] | batch(3, 0) | list }} {{ range(5) | slice(3) | list }} {{ "
        "range(4) | slice(3, '-') | list }}"
    ),
    "{% for age, group in people | groupby('age') %}{{ age }}{{ group | join(attribute='name') }}{% endfor %}",
    (
        "{% for g in people | groupby('pet.kind', default='X') %}{{ g.grouper }}{{ g.list | length }}{% endfor "
        "%}{{ ['b', 'A', 'a'] | groupby(0) }}"
    ),
    (
        "{{ people | sort(attribute='age,name') | join(attribute='name') }} {{ data | attr('z') is defined }} {{ "
        "namespace(a=1) | attr('a') }}"
    ),
    "{{ data.m | e }} {{ 'a&b>' | forceescape }} [{{ 'ab' | center(5) }}] {{ 'a_b c-d, ñ 1' | wordcount }}",
    (
        "{{ 'one two three four' | truncate(12) }}|{{ 'one two three four' | truncate(9, true, '~') }}|{{ "
        "'onetwothree' | truncate(8, leeway=0) }}|{{ 'one two three' | truncate(9) }}"
    ),
    "{{ 'a b/é?' | urlencode }} {{ {'a b': '/', 'c': 1} | urlencode }}",
    (
        "{{ 'ab' is lower }} {{ 'aB' is lower }} {{ 'A1' is upper }} {{ '1' is upper }} {{ 'trim' is filter }} {{"
        " 'x' is filter }}"
    ),
    "{{ 'a=b=c'.partition('=') }} {{ 'a=b=c'.rpartition('=') }} {{ 'a'.partition('=') }} {{ 'a'.rpartition('=') }}",
    (
        "{{ 'aba'.removeprefix('a') }} {{ 'aba'.removesuffix('ba') }} {{ 'aba'.removeprefix('b') }} {{ 'aÑ "
        "b'.swapcase() }}"
    ),
    (
        "{{ 'ñ'.center(4, '*') }} {{ 'ab'.center(5, '*') }} {{ 'a'.ljust(3, '.') }} {{ 'a'.rjust(3) }} {{ "
        "'-7'.zfill(4) }} {{ 'abc'.zfill(2) }}"
    ),
    (
        "{{ 'ñaña'.find('a', 2) }} {{ 'ñaña'.rfind('a', 0, -1) }} {{ 'abc'.index('c') }} {{ 'aba'.rindex('a', -2)"
        " }} {{ 'aaa'.count('a', 1) }} {{ 'abc'.startswith('b', 1) }} {{ 'abc'.endswith('b', 0, 2) }}"
    ),
    (
        "{% for s in ['', 'añ', 'A1', '12', '½', ' ', 'Ab Cd'] %}{{ [s.isalpha(), s.isalnum(), s.isdigit(), "
        "s.isdecimal(), s.isnumeric(), s.isspace(), s.islower(), s.isupper(), s.istitle(), s.isascii()] | "
        "map('int') | join }} {% endfor %}"
    ),
    (
        "{{ 'a\\r\\nb\\n'.splitlines(true) }} {{ [1, 2, 1].count(1) }} {{ (1, 2).index(2) }} {{ [1].copy() }} {{ "
        "data.A.copy() }}"
    ),
    "{% for c in 'ab': %}{{ loop | length }}{% endfor %}{% if 0: %}{% else: %}{{ 2.5 is odd }}{% endif %}",
    "{{ none[1:] is defined }} {{ people | map(attribute='pet.kind', default='-') | list }}",
]


if __name__ == "__main__":
    cases = [{"source": source, "text": _compile_jinja_template(source).render(VARIABLES)} for source in TEMPLATES]
    document = {"made_by": f"jinja2 {jinja2.__version__}", "variables": VARIABLES, "cases": cases}
    text = json.dumps(document, ensure_ascii=False, indent=1)
    Path(__file__).with_name("template_cases.json").write_text(text + "\n", encoding="utf-8")
