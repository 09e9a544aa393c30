"""A fresh Debian system in a folder, with one ordinary user."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from checks import require, run

RELEASES = {"bookworm": "Debian 12", "trixie": "Debian 13"}
HOME = "/home/a user"
NETWORK_VARIABLES = ("HF_ENDPOINT", "http_proxy", "https_proxy", "no_proxy")
# The mounts and processes end with this shell. It stays root, or the signal that ends it would be forgotten.
ENTER = 'mount -t proc proc "$0/proc" && mount --rbind /sys "$0/sys" && '
ENTER += 'mount -t devpts -o ptmxmode=666 devpts "$0/dev/pts" && chroot "$@"; exit'


class Root:
    def __init__(self, folder, name):
        self.folder = folder
        self.name = name

    def __truediv__(self, inside):
        return self.folder / str(inside).lstrip("/")

    def command(self, *words, user="tester", **variables):
        environment = {name: os.environ[name] for name in NETWORK_VARIABLES if name in os.environ}
        environment |= {"PATH": "/usr/bin:/usr/sbin", "LANG": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"}
        environment |= {"HOME": HOME if user == "tester" else "/root"} | variables
        isolated = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-c", ENTER, self.folder]
        inside = ["env", "-i", f"--chdir={environment['HOME']}", *(f"{k}={v}" for k, v in environment.items())]
        return [str(word) for word in (*isolated, f"--userspec={user}", self.folder, *inside, *words)]

    def run(self, *words, **variables):
        return run(*self.command(*words, **variables))

    def json(self, *words):
        return json.loads(require(run(*self.command(*words, "--json"), stderr=subprocess.PIPE)))

    def apt(self, *words):
        require(self.run("apt-get", "--yes", "--no-install-recommends", *words, user="root"))

    def packages(self):
        return require(self.run("dpkg-query", "--show", "--showformat=${Package}\n")).split()

    def add(self, source, inside):
        """Copies a file or folder in, for the user to read."""
        target = self / inside
        (shutil.copytree if source.is_dir() else shutil.copy)(source, target)
        require(run("chmod", "-R", "a+rX", target))
        return inside

    def trust(self, certificates):
        folder = self / "usr/local/share/ca-certificates"
        folder.mkdir(parents=True, exist_ok=True)
        for certificate in certificates:
            shutil.copy(certificate, folder)
        require(self.run("update-ca-certificates", user="root"))


@contextmanager
def fresh_root(cache, release):
    base = cache / release
    if not base.exists():
        print(f"Making a {RELEASES[release]} system in {base}")
        partial = cache / f"{release}.part"
        shutil.rmtree(partial, ignore_errors=True)
        cache.mkdir(parents=True, exist_ok=True)
        require(run("debootstrap", "--variant=minbase", release, partial))
        partial.rename(base)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        root = Root(Path(scratch) / "root", RELEASES[release])
        require(run("cp", "-a", "--reflink=auto", base, root.folder))
        for file in ("/etc/resolv.conf", "/etc/hosts"):
            shutil.copy(file, root / file)
        require(root.run("useradd", "--create-home", "--home-dir", HOME, "tester", user="root"))
        root.apt("update")
        yield root
