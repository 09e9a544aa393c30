"""X11 and Wayland servers. They run outside a root, so that it holds only what the package brought."""

import mmap
import os
import struct
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from checks import eventually, run


@contextmanager
def running(command, **options):
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([str(word) for word in command], **(quiet | options)) as process:
        try:
            yield process
        finally:
            process.kill()


class Screen:
    def __init__(self, name, picture):
        self.name = name
        self.environment = os.environ | {"DISPLAY": name}
        with picture.open("rb") as file:
            self.picture = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def tool(self, *command):
        return run(*command, env=self.environment).stdout

    def window(self):
        found = self.tool("xdotool", "search", "--onlyvisible", "--name", "^Nibble$").split()
        return found[0] if found else None

    def shows_nibble(self):
        """Whether the screen, an XWD file, has the colour of the rail's selected item anywhere."""
        return self.picture.find(struct.pack("<I", 0xE7EBFC)[:3], 0) >= 0


@contextmanager
def x11():
    with tempfile.TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-fbdir", folder, "-noreset"]
        with running(server, stdout=subprocess.PIPE, text=True) as process:
            screen = Screen(":" + process.stdout.readline().strip(), Path(folder) / "Xvfb_screen0")
            with running(["openbox"], env=screen.environment):
                eventually(lambda: "window id" in screen.tool("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
                yield screen
            process.terminate()  # lets it remove its socket
            process.wait()


@contextmanager
def wayland(socket, scale):
    server = ["weston", "--backend=headless-backend.so", "--use-pixman", f"--scale={scale}", f"--socket={socket.name}"]
    with running([*server, "--no-config"], env=os.environ | {"XDG_RUNTIME_DIR": str(socket.parent)}):
        eventually(socket.exists)
        socket.chmod(0o777)
        yield
