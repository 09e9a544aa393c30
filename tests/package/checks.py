"""Keeps the score of the package suite."""

import subprocess
import time

from suite import verdict

failures = []


def check(passed, claim, evidence=""):
    if not verdict(bool(passed), claim):
        failures.append(claim)
        print(evidence)
    return bool(passed)


def run(*command, **options):
    """Returns the finished process, with both of its streams in `stdout`."""
    words = [str(word) for word in command]
    defaults = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(words, check=False, text=True, errors="replace", **(defaults | options))


def require(process):
    """For a step that the checks after it depend on."""
    if process.returncode != 0:
        raise SystemExit(f"FAIL {' '.join(process.args)}\n{process.stdout[-6000:]}{process.stderr or ''}")
    return process.stdout


def eventually(condition, seconds=60, pause=0.1):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(pause)
    return result
