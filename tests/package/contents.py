"""What can be told of the packages without a fresh system."""

import os
import re
import sys
import tempfile
from pathlib import Path

from checks import check, eventually, require, run
from suite import ROOT

ID = "zone.nibble.Nibble"


def check_deb(deb):
    check(deb.stat().st_size < 30 << 20, f"the .deb has {deb.stat().st_size / 2**20:.1f} MB")
    lintian = run("lintian", "--allow-root", "--fail-on", "error,warning", deb)
    check(lintian.returncode == 0, "lintian has no errors and no warnings", lintian.stdout)
    with tempfile.TemporaryDirectory() as folder:
        require(run("dpkg-deb", "--extract", deb, folder))
        share = Path(folder) / "usr/share"
        for claim, command in {
            "the desktop entry is valid": ["desktop-file-validate", share / f"applications/{ID}.desktop"],
            "so is the AppStream data": ["appstreamcli", "validate", "--no-net", share / f"metainfo/{ID}.metainfo.xml"],
        }.items():
            result = run(*command)
            check(result.returncode == 0, claim, result.stdout)
        manual = run("man", "--warnings", "--local-file", share / "man/man1/nibble.1.gz").stdout
        check("--group-size 32|64|128" in manual and "warning" not in manual, "the manual page renders", manual)
        check_points_nowhere(folder, "the .deb")
        add_file_manager(share / "applications")
        environment = {"HOME": folder, "PATH": f"{folder}/usr/bin:/usr/bin", "XDG_DATA_DIRS": f"{share}:/usr/share"}
        check_folders_stay(environment, "the .deb")
        targets = cuda_targets((Path(folder) / "usr/lib/nibble/nibble-cuda.so").read_bytes())
        check(targets == [75, 80, 90, 100, 120], f"the CUDA module has code for {targets}")


def cuda_targets(module):
    """From the ELF headers of the cubins in it. Newer ones keep the target in their flags' second byte."""
    headers = re.findall(rb"\x7fELF.{14}\xbe\0.{32}", module, re.DOTALL)
    return sorted({header[49] if header[8] >= 8 else header[48] for header in headers})


def add_file_manager(applications):
    applications.mkdir(parents=True, exist_ok=True)
    entry = "[Desktop Entry]\nType=Application\nName=Files\nExec=true %U\nMimeType=inode/directory;\n"
    (applications / "thunar.desktop").write_text(entry)
    require(run("update-desktop-database", applications))


def check_folders_stay(environment, name):
    default, _, offered = run("gio", "mime", "inode/directory", env=environment).stdout.partition("\n")
    claim = f"after {name}, Nibble is offered for folders, and the file manager keeps them"
    check(default.endswith("thunar.desktop") and ID in offered, claim, (default, offered))


def check_points_nowhere(folder, name):
    found = run("grep", "-rlF", f"{ROOT}/", folder)
    check(found.returncode == 1, f"nothing in {name} names the checkout", found.stdout)


def check_cmake_install():
    with tempfile.TemporaryDirectory() as folder:
        require(
            run(
                "cmake", "--install", ROOT / "build/package", "--prefix", "/opt/x", env=os.environ | {"DESTDIR": folder}
            )
        )
        moved = Path(folder, "opt/x").rename(Path(folder, "moved elsewhere"))
        devices = run(moved / "bin/nibble", "devices", env={"HOME": folder}).stdout
        check("llvmpipe" in devices, "a tree from cmake --install finds its modules after a move", devices)
        check_points_nowhere(moved, "that tree")


def check_installer(installer):
    check(installer.stat().st_size < 80 << 20, f"the installer has {installer.stat().st_size / 2**20:.1f} MB")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        environment = {"HOME": scratch, "PATH": "/usr/bin:/bin"}

        def install(*options, file=installer):
            return run("sh", file, *options, env=environment, cwd=home)

        (home / "cut.run").write_bytes(installer.read_bytes()[:-1000])
        cut = install(file=home / "cut.run")
        check(cut.returncode == 1 and "Download it again" in cut.stdout, "a cut installer says so", cut.stdout)
        taken = install("--folder", home)
        untouched = [file.name for file in home.iterdir()] == ["cut.run"]
        check(taken.returncode == 1 and untouched, "a folder with other files is refused", taken.stdout)

        folder = home / "ü \"a\" $HOME `b` \\n 'c' 100%"
        add_file_manager(home / "system/applications")
        environment["XDG_DATA_DIRS"] = f"{home}/system:/usr/share"
        require(install("--folder", folder.name))
        check_folders_stay(environment, "the installer")
        check_points_nowhere(folder, "the installer")
        check_menu_entry(home, folder, environment)

        (folder / "lib/mine.safetensors").write_text("mine")
        require(install())
        check(not (home / ".local/opt").exists(), "an upgrade finds the folder")
        (home / ".local/bin/nibble").unlink()
        (home / "bin").mkdir()
        (home / "bin/nibble").write_text("another program")
        (home / ".local/bin/nibble").symlink_to(home / "bin/nibble")
        require(install())
        require(install("--uninstall"))
        left = [file.name for file in folder.rglob("*")]
        kept = left == ["lib", "mine.safetensors"] and (home / ".local/bin/nibble").read_text() == "another program"
        check(kept, "upgrading and removing spare the files of others", left)


def check_menu_entry(home, folder, environment):
    """GLib starts the entry as a desktop would. A script in the program's place tells what it was given."""
    entry = home / f".local/share/applications/{ID}.desktop"
    valid = run("desktop-file-validate", entry)
    model, told = home / "a model.safetensors", home / "told"
    model.write_bytes(b"\x02\0\0\0\0\0\0\0{}")
    (folder / "bin/nibble").write_text(f"#!{sys.executable}\nimport sys\nopen({str(told)!r}, 'w').write(sys.argv[1])\n")
    opened = run("gio", "open", model, env=environment)
    started = eventually(lambda: told.exists() and told.read_text() == str(model), seconds=20)
    check(valid.returncode == 0 and started, "opening a model file starts it, from an odd folder", (valid, opened))
