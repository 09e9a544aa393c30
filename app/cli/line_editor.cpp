#include "app/cli/line_editor.h"

#include "app/cli/terminal.h"
#include "core/base/unicode.h"

#include <histedit.h>

namespace nibble {
namespace {

// While asked to, a terminal puts these around pasted text.
constexpr std::u32string_view pasteStart = U"\033[200~";
constexpr std::u32string_view pasteEnd = U"\033[201~";
constexpr char32_t endOfInput = 4; // Ctrl-D
constexpr char32_t quoteNext = 22; // Ctrl-V

const char* promptText(EditLine* /*editor*/)
{
    return "> ";
}

void markPastes(bool marked)
{
    if (isTerminal(stderr))
        std::fputs(marked ? "\033[?2004h" : "\033[?2004l", stderr);
}

} // namespace

LineEditor::LineEditor() : m_editor(el_init("nibble", stdin, stderr, stderr)), m_history(history_winit())
{
    HistEventW event{};
    history_w(m_history, &event, H_SETSIZE, 100);
    el_wset(m_editor, EL_HIST, history_w, m_history);
    el_set(m_editor, EL_EDITOR, "emacs");
    el_set(m_editor, EL_PROMPT, promptText);
    el_set(m_editor, EL_CLIENTDATA, this);
    el_set(m_editor, EL_GETCFN, supplyKey);
}

LineEditor::~LineEditor()
{
    el_end(m_editor);
    history_wend(m_history);
}

std::optional<std::string> LineEditor::read(const std::stop_token& stop)
{
    m_stop = stop;
    m_ended = false;
    el_resize(m_editor);
    markPastes(true);
    int count = 0;
    const wchar_t* typed = el_wgets(m_editor, &count);
    markPastes(false);
    if (!typed || count <= 0 || m_ended)
        return {};
    const std::wstring line(typed, count - (typed[count - 1] == L'\n' ? 1 : 0));
    if (HistEventW event{}; !line.empty())
        history_w(m_history, &event, H_ENTER, line.c_str());
    std::string text;
    for (const wchar_t character : line)
        text += toUtf8(character);
    return text;
}

int LineEditor::supplyKey(EditLine* editor, wchar_t* key)
{
    LineEditor* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    while (self->m_keys.empty() && !self->m_ended)
        self->readKeys();
    if (self->m_ended)
        return 0;
    *key = static_cast<wchar_t>(self->m_keys.front());
    self->m_keys.pop_front();
    return 1;
}

std::optional<char32_t> LineEditor::readCharacter()
{
    std::string bytes;
    while (const std::optional<char> byte = readInputByte(m_stop)) {
        if (const Utf8Character character = firstCharacter(bytes += *byte);
            character.state != Utf8Character::State::Unfinished)
            return character.code;
    }
    m_ended = true;
    return {};
}

void LineEditor::readKeys()
{
    std::u32string keys;
    while (keys.size() < pasteStart.size() && pasteStart.starts_with(keys) && !m_ended) {
        if (const std::optional<char32_t> key = readCharacter())
            keys += *key == 0 ? endOfInput : *key; // a Ctrl-D typed during a reply arrives as a zero
    }
    if (keys == pasteStart)
        readPaste();
    else
        m_keys.assign(keys.begin(), keys.end());
}

void LineEditor::readPaste()
{
    std::u32string text;
    while (!text.ends_with(pasteEnd)) {
        const std::optional<char32_t> character = readCharacter();
        if (!character)
            return;
        text += *character;
    }
    text.resize(text.size() - pasteEnd.size());
    for (const char32_t character : text) {
        if (character < U' ')
            m_keys.push_back(quoteNext);
        m_keys.push_back(character == U'\r' ? U'\n' : character);
    }
}

} // namespace nibble
