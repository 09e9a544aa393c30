"""Usage: vulkan.py MODEL REFERENCE_DATA RECENT_MESA RECENT_MODULES [PART...]. Checks the Vulkan back end at length.

All of it runs on Mesa's software driver: Debian's, and the one in the conda environment RECENT_MESA, with the module in
RECENT_MODULES, whose shaders that environment compiled. The parts are self-tests, timings, fixtures and model.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from fixtures import HALF_TOLERANCE, INT8_TOLERANCE, check_fixtures
from suite import ROOT, nibble, verdict

PROBE = ROOT / "build/bin/nibble-probe"
VALIDATION = {
    "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation",
    "VK_LAYER_ENABLES": "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
}
KL_TOLERANCE = 0.005

Driver = dict[str, str]


def driver_below(prefix: Path) -> Driver:
    found = [file for file in prefix.glob("share/vulkan/icd.d/lvp_*.json") if "i686" not in file.name]
    return {"VK_ICD_FILENAMES": str(found[0])} if found else {}


def probe(driver: Driver, *arguments: str) -> subprocess.CompletedProcess:
    return subprocess.run(
        [PROBE, *arguments], env=os.environ | driver, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


def self_test(name: str, driver: Driver, sign: str) -> bool:
    """`sign` shows that the variant took effect."""
    result = probe(driver, "--device", "vulkan", "--layers", "0")
    passed = result.returncode == 0 and sign in result.stdout and not re.search("VUID-|SYNC-", result.stdout)
    return verdict(passed, f"{name}: {result.stdout.splitlines()[-1].strip() if passed else result.stdout[:2000]}")


def self_tests(debian: Driver, recent: Driver) -> Iterator[bool]:
    for bits in (128, 512):
        yield self_test(
            f"subgroups of {bits // 32}", debian | VALIDATION | {"LP_NATIVE_VECTOR_WIDTH": str(bits)}, f"{bits} bits"
        )
    if not recent:
        return
    for path in ("dot", "matrix"):
        yield self_test(f"{path} kernels", recent | {"NIBBLE_VULKAN": path}, f"{path} kernels")
    report = probe(recent, "--report", "list", "vulkan", "0", "", recent["NIBBLE_MODULES"], "", "fastest").stdout
    device = json.loads(report.rpartition("report 1: ")[2])[0]
    yield verdict(0 < (device["free"] or 0) <= device["total"], f"budget: {device['free']} of {device['total']} bytes")


def timings(debian: Driver) -> Iterator[bool]:
    result = probe(debian, "--device", "vulkan", "--layers", "1", "--prompt", "1", "--depth", "1")
    timed = result.returncode == 0 and "% of the bandwidth" in result.stdout and "software device" in result.stdout
    yield verdict(timed, "the probe times a model, and disowns the figures" if timed else result.stdout)
    with tempfile.TemporaryDirectory() as cache:
        disguise = {"LD_LIBRARY_PATH": str(ROOT / "build/tests/shim"), "NIBBLE_SHIM": "integrated"}
        listed = nibble("devices", XDG_CACHE_HOME=cache, **debian, **disguise).output
    card = listed["devices"][0]
    yield verdict(listed["chosen"] == "cpu" and "of the CPU's speed" in card["reason"], f"slow iGPU: {card['reason']}")


def fixtures(reference: Path, debian: Driver, recent: Driver) -> Iterator[bool]:
    runs = [(kind, "portable", debian, HALF_TOLERANCE) for kind in ("checkpoints", "families")]
    if recent:  # these differ only for quantized weights
        runs += [("checkpoints", path, recent, INT8_TOLERANCE) for path in ("dot", "matrix")]
    for kind, path, driver, tolerance in runs:
        folder = reference / "fixtures" / kind
        yield check_fixtures(f"{path} kernels", folder, "vulkan", driver | {"NIBBLE_VULKAN": path}, tolerance)


def real_model(model: Path, text: Path, debian: Driver, recent: Driver) -> Iterator[bool]:
    with tempfile.TemporaryDirectory() as scratch:
        small = Path(scratch) / "quantized"
        nibble("quantize", model, "--preset", "fast", "--device", "cpu", "-o", small)
        question = ["-p", "What is the capital of France?", "--temperature", 0, "--max-tokens", 12]
        reply = nibble("run", small, *question, "--device", "vulkan", **debian).output
        yield verdict("Paris" in reply["text"] and reply["device"] == "vulkan:0", f"reply: {reply['text']}")

        scoring = ["eval", small, "--reference", model, "--text", text, "--windows", 2, "--context", 129]
        on_cpu = nibble(*scoring, "--device", "cpu").output["kl"]
        runs = [("all layers", [], debian), ("half of the layers", ["--gpu-layers", 15], debian)]
        if recent:
            runs.append(("dot kernels", [], recent | {"NIBBLE_VULKAN": "dot"}))
        for name, options, driver in runs:
            kl = nibble(*scoring, "--device", "vulkan", *options, **driver).output["kl"]
            yield verdict(abs(kl - on_cpu) <= KL_TOLERANCE, f"{name}: KL {kl:.4f}, and {on_cpu:.4f} on the CPU")


def main() -> int:
    model, reference, mesa, modules = map(Path, sys.argv[1:5])
    debian = driver_below(Path("/usr"))
    recent = driver_below(mesa) and driver_below(mesa) | {"NIBBLE_MODULES": str(modules)}
    if not recent:
        print("Skipped: integer dot products, cooperative matrices and the budget. They need micromamba.")
    wiki = reference / "texts/wiki.test.raw"
    parts = {
        "self-tests": self_tests(debian, recent),
        "timings": timings(debian),
        "fixtures": fixtures(reference, debian, recent),
        "model": real_model(model, wiki if wiki.exists() else ROOT / "LICENSE", debian, recent),
    }
    if not (reference / "fixtures").exists():
        print("Skipped: the fixtures. Set NIBBLE_REFERENCE_DATA.")
        parts["fixtures"] = iter([])
    results = [result for name in sys.argv[5:] or parts for result in parts[name]]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
