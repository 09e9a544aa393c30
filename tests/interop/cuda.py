"""Usage: cuda.py REFERENCE_DATA. Runs the CUDA back end under the emulator, with AddressSanitizer."""

import os
import subprocess
import sys
from pathlib import Path

from fixtures import HALF_TOLERANCE, check_fixtures
from suite import ROOT, verdict

ORDERS = ("forwards", "backwards")


def emulated(module: str, order: str) -> dict[str, str]:
    return {
        "LD_PRELOAD": subprocess.check_output(["c++", "-print-file-name=libasan.so"], text=True).strip(),
        "ASAN_OPTIONS": "detect_leaks=0",
        "NIBBLE_MODULES": str(ROOT / "build/tests" / module),
        "NIBBLE_EMULATOR": order,
    }


def catches(fault: str, order: str) -> bool:
    command = [ROOT / "build/bin/nibble-probe", "--device", "cuda", "--layers", "0"]
    result = subprocess.run(command, env=os.environ | emulated(fault, order), capture_output=True, text=True)
    failures = result.stdout.count("FAILED: matmul")
    return verdict(result.returncode == 1 and failures > 0, f"a planted {fault}, {order}: {failures} checks fail")


def main() -> int:
    fixtures = Path(sys.argv[1]) / "fixtures"
    results = [catches(fault, order) for fault in ("wrong_index", "missing_barrier") for order in ORDERS]
    if not fixtures.exists():
        print("Skipped: the fixtures. Set NIBBLE_REFERENCE_DATA.")
    for kind in ("checkpoints", "families") if fixtures.exists() else ():
        for order in ORDERS:
            results.append(check_fixtures(order, fixtures / kind, "cuda", emulated("emulated", order), HALF_TOLERANCE))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
