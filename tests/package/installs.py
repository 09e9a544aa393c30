"""Each way to install Nibble, from a fresh system to its removal."""

import shutil
import tempfile
from pathlib import Path

import main_job
from checks import check, require, run
from roots import HOME
from suite import ROOT


def with_deb(root, deb, model):
    inside = root.add(deb, f"/tmp/{deb.name}")
    root.apt("install", inside)
    unwanted = {"gcc", "g++", "clang", "mesa-vulkan-drivers"} & set(root.packages())
    check(not unwanted, f"{root.name}: the .deb installs with no compiler and no Vulkan driver", unwanted)
    main_job.quantize(root, "nibble", model)
    main_job.answer(root, "nibble", "cpu")
    main_job.load_cuda_module(root, "nibble")
    main_job.chat_in_window(root, "nibble", "/usr/share/nibble/sample")
    main_job.time_window(root, "nibble")
    main_job.open_on_wayland(root, "nibble")
    main_job.trust_the_hosts_certificates(root, "nibble")
    root.apt("install", "mesa-vulkan-drivers")
    main_job.answer(root, "nibble", "vulkan")
    main_job.reinstall(root, "nibble", lambda: root.apt("install", "--reinstall", inside))

    before = main_job.users_files(root)
    root.apt("purge", "nibble")
    left = require(root.run("find", "/usr", "/etc", "/opt", "/var/lib/dpkg", "-iname", "*nibble*", user="root"))
    check(
        not left and main_job.users_files(root) == before, "purging leaves the user's files, and none of its own", left
    )


def with_installer(root, installer, model):
    inside = root.add(installer, f"{HOME}/nibble (1).run")
    folder = f"{HOME}/my programs/nibble"
    nibble = f"{HOME}/.local/bin/nibble"
    require(root.run("sh", inside, "--folder", folder))
    main_job.quantize(root, nibble, model)
    main_job.answer(root, nibble, "cpu")
    main_job.load_cuda_module(root, nibble)
    main_job.chat_in_window(root, nibble, f"{folder}/share/nibble/sample")
    main_job.time_window(root, nibble)
    main_job.open_on_wayland(root, nibble)
    root.apt("install", "mesa-vulkan-drivers", "ca-certificates")
    main_job.answer(root, nibble, "vulkan")
    main_job.trust_the_hosts_certificates(root, nibble)
    loaded = require(root.run("ldd", f"{folder}/bin/nibble"))
    check("libX11.so.6 => /usr/lib/" in loaded, "once the host has a library, its own is used", loaded)
    check(not any("qt" in name for name in root.packages()), "all that was without a Qt on the system")
    main_job.reinstall(root, nibble, lambda: require(root.run("sh", inside)))

    before = main_job.users_files(root)
    require(root.run(f"{folder}/uninstall"))
    left = require(root.run("find", HOME, "-type", "l", "-o", "-path", f"{folder}*"))
    check(
        not left and main_job.users_files(root) == before,
        "uninstalling leaves the user's files, and none of its own",
        left,
    )


def from_clone(root):
    """Of the last commit, by a user with sudo."""
    root.apt("install", "git", "sudo", "ca-certificates")
    root.trust(Path("/usr/local/share/ca-certificates").glob("*.crt"))  # to reach the hub as this machine does
    (root / "etc/sudoers.d/tester").write_text("tester ALL=NOPASSWD: ALL\n")
    with tempfile.TemporaryDirectory() as scratch:
        require(run("git", "-c", "safe.directory=*", "clone", "--bare", "--no-local", ROOT, f"{scratch}/origin"))
        shutil.copytree(f"{scratch}/origin", root / "srv/nibble.git")
    require(root.run("chown", "-R", "tester", "/srv/nibble.git", user="root"))
    require(root.run("git", "clone", "file:///srv/nibble.git", "my clone"))
    for script, sign in [
        ("packaging/run", "Paris"),
        ("tests/run", "100% tests passed"),
        ("packaging/install", "Nibble is installed"),
    ]:
        result = root.run("bash", "-c", 'TIMEFORMAT=%0lR && time "$0"', f"my clone/{script}")
        claim = f"{root.name}: {script} in a clone, in {result.stdout.split()[-1]}"
        check(result.returncode == 0 and sign in result.stdout, claim, result.stdout[-12000:])
    shutil.rmtree(root / HOME / "my clone")
    reply = root.run("nibble", "run", "/usr/share/nibble/sample", "-p", "What is Nibble?", "--temperature", "0")
    check("Nibble is a desktop app" in reply.stdout, "the installed program outlives the clone", reply.stdout)
