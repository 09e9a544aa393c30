"""The package suite. Usage, as root: package.py DEB INSTALLER MODEL ROOTS_FOLDER [PART...]"""

import sys
from pathlib import Path

import contents
import installs
from checks import failures
from roots import RELEASES, fresh_root
from shells import check_shells

PARTS = ["files", "shells", "deb", "installer", "clone"]


def main():
    deb, installer, model, roots = map(Path, sys.argv[1:5])
    parts = sys.argv[5:] or PARTS
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()}. The parts are: {', '.join(PARTS)}")
    if "files" in parts:
        contents.check_deb(deb)
        contents.check_cmake_install()
        contents.check_installer(installer)
    if "shells" in parts:
        check_shells(deb)
    for part, install, package in [("deb", installs.with_deb, deb), ("installer", installs.with_installer, installer)]:
        for release in RELEASES if part in parts else ():
            with fresh_root(roots, release) as root:
                install(root, package, model)
    if "clone" in parts:
        with fresh_root(roots, "trixie") as root:
            installs.from_clone(root)
    sys.exit(f"Failed: {'; '.join(failures)}" if failures else 0)


if __name__ == "__main__":
    main()
