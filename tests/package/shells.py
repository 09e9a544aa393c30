"""Presses Tab in real shells, with the completions of the .deb."""

import os
import pty
import re
import select
import signal
import tempfile
import time
from pathlib import Path

from checks import check, require, run

CASES = {
    "nibble quan": "nibble|quantize|",
    "nibble quantize m --pre": "nibble|quantize|m|--preset|",
    "nibble quantize m --preset bal": "nibble|quantize|m|--preset|balanced|",
    "nibble quantize m --preset=bal": "nibble|quantize|m|--preset=balanced|",
    "nibble run my\\ t": "nibble|run|my tiny $(model)|",
    "nibble eval m --text no": "nibble|eval|m|--text|notes 1.txt|",
}


def read_until_quiet(terminal):
    text = b""
    while select.select([terminal], [], [], 1)[0]:
        text += os.read(terminal, 65536)
    return text.decode(errors="replace")


def completed_lines(shell, setup, environment):
    child, terminal = pty.fork()
    if child == 0:
        os.chdir(environment["HOME"])
        os.execvpe(shell[0], shell, environment)
    os.write(terminal, f"{setup}\r".encode())
    time.sleep(2)
    for typed in CASES:
        read_until_quiet(terminal)
        os.write(terminal, f"{typed}\t".encode())
        read_until_quiet(terminal)
        os.write(terminal, b"\x01printf '%s|' \r")  # Ctrl-A: the words are printed, not run
        printed = re.findall(r"nibble\|.*\|", read_until_quiet(terminal))
        yield printed[-1] if printed else ""
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    os.close(terminal)


def check_shells(deb):
    with tempfile.TemporaryDirectory() as folder:
        require(run("dpkg-deb", "--extract", deb, folder))
        share = f"{folder}/usr/share"
        environment = {"HOME": folder, "PATH": f"{folder}/usr/bin:/usr/bin:/bin", "TERM": "xterm", "LANG": "C.UTF-8"}
        require(run("nibble", "import", f"{share}/nibble/sample", "--name", "my tiny $(model)", env=environment))
        Path(folder, "notes 1.txt").touch()
        for shell, setup in [
            (["bash", "--norc"], f"source {share}/bash-completion/completions/nibble"),
            (["zsh", "-f"], f"bindkey -e; fpath+=({share}/zsh/vendor-completions); autoload compinit; compinit -u"),
            (["fish", "--no-config"], f"source {share}/fish/vendor_completions.d/nibble.fish"),
        ]:
            lines = list(completed_lines(shell, setup, environment))
            check(lines == list(CASES.values()), f"{shell[0]} completes commands, options, names and files", lines)
