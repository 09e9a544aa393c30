"""Usage: cuda_card.py NVCC. Checks the CUDA back end on a real card, and times it beside cuBLAS."""

import ctypes
import ctypes.util
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from suite import ROOT, verdict

PROBE = [ROOT / "build/bin/nibble-probe", "--device", "cuda"]
# Rows and columns of an 8B model's layer: QKV, output, gate with up, and down.
SHAPES = [(6144, 4096), (4096, 4096), (28672, 4096), (4096, 14336)]
TOKENS = 512


def load(toolkits: list[Path], name: str) -> ctypes.CDLL:
    files = [str(file) for toolkit in toolkits for file in sorted(toolkit.glob(f"lib*/lib{name}.so*"))]
    return ctypes.CDLL(files[0] if files else ctypes.util.find_library(name) or f"lib{name}.so")


def check(status: int) -> None:
    if status != 0:
        sys.exit(f"A call to CUDA or cuBLAS ended with {status}.")


def cublas_teraflops(toolkits: list[Path]) -> float:
    """In f16 with f32 sums, as Nibble's own products are."""
    runtime, blas = load(toolkits, "cudart"), load(toolkits, "cublas")
    half, float_sums, default_algorithm, to_device = 2, 68, -1, 1
    size = 2 * max(rows * columns for rows, columns in SHAPES)
    values = os.urandom(size).translate(bytes(byte & 0xB7 for byte in range(256)))  # finite, and below 1
    handle, weights, inputs, outputs = (ctypes.c_void_p() for _ in range(4))
    for memory in (weights, inputs, outputs):
        check(runtime.cudaMalloc(ctypes.byref(memory), ctypes.c_size_t(size)))
        check(runtime.cudaMemcpy(memory, values, ctypes.c_size_t(size), to_device))
    check(blas.cublasCreate_v2(ctypes.byref(handle)))
    one, zero = (ctypes.byref(ctypes.c_float(value)) for value in (1, 0))

    def seconds(layers: int) -> float:
        start = time.perf_counter()
        for rows, columns in SHAPES * layers:
            operands = [one, weights, half, columns, inputs, half, columns, zero, outputs, half, rows]
            check(blas.cublasGemmEx(handle, 1, 0, rows, TOKENS, columns, *operands, float_sums, default_algorithm))
        check(runtime.cudaDeviceSynchronize())
        return time.perf_counter() - start

    return 32 * sum(2 * rows * columns * TOKENS for rows, columns in SHAPES) / min(seconds(32) for _ in range(5)) / 1e12


def main() -> int:
    toolkits = [Path(sys.argv[1]).resolve().parent.parent, Path("/usr/local/cuda")]
    survey = subprocess.run(PROBE, stdout=subprocess.PIPE, text=True)
    print(survey.stdout, end="")
    if not verdict(survey.returncode == 0, "the self-test"):
        return 1
    ours, theirs = float(re.findall(r"([\d.]+) TFLOP/s", survey.stdout)[0]), cublas_teraflops(toolkits)
    print(f"prompt: {ours:.0f} TFLOP/s, {ours / theirs:.0%} of cuBLAS's {theirs:.0f} (the aim is 50%, the least 25%)")
    print("reply:", re.findall(r"\d+% of the bandwidth", survey.stdout)[0], "(the aim is 70%, the least 40%)")

    sanitizer = shutil.which("compute-sanitizer", path=os.pathsep.join(str(each / "bin") for each in toolkits))
    if not sanitizer:
        print("Skipped: compute-sanitizer is not in the toolkit.")
    results = []
    for tool in ("memcheck", "racecheck", "synccheck") if sanitizer else ():
        command = [sanitizer, "--tool", tool, "--error-exitcode", "1", *PROBE, "--layers", "0"]
        results.append(verdict(subprocess.run(command).returncode == 0, tool))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
