"""Usage: quality.py MODEL REFERENCE_DATA. Has a 4-bit model scored by a judge that shares no code with Nibble."""

import sys
import tempfile
from pathlib import Path

from suite import cpu_info, nibble, run_json, verdict

MAX_KL = 0.10
MAX_DISAGREEMENT = 0.10


def main() -> int:
    model, reference = map(Path, sys.argv[1:])
    calibration = ["--calibration", reference / "texts" / "calibration.txt", "--samples", 32, "--context", 512]
    scoring = ["--text", reference / "texts" / "wiki.test.raw", "--windows", 16, "--context", 512]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "quantized"
        print(f"Quantizing {model.name} on {cpu_info('model name')}")
        job = nibble("quantize", model, "--group-size", 64, *calibration, "-o", folder)
        print(f"{job.output['seconds']:.0f} s, {job.cpu_seconds:.0f} CPU s, {job.peak_mib:.0f} MiB at the peak")
        judge = run_json(sys.executable, reference / "tools" / "judge.py", model, folder, *scoring).output
        close = verdict(
            judge["kl"] <= MAX_KL,
            f"judge: KL {judge['kl']:.4f} ± {judge['kl_stderr']:.4f} (at most {MAX_KL}), top-1 {judge['top1']:.3f}, "
            f"perplexity {judge['ppl_quantized']:.2f} from {judge['ppl_original']:.2f}, "
            f"{judge['bits_per_weight']} bits a weight",
        )
        own = nibble("eval", folder, "--reference", model, *scoring).output

    agreements = []
    for key, judged in (("kl", judge["kl"]), ("top1", judge["top1"]), ("perplexity", judge["ppl_quantized"])):
        difference = own[key] / judged - 1
        figures = f"nibble eval: {key} {own[key]:.4f}, {difference:+.1%} from the judge's"
        agreements.append(verdict(abs(difference) <= MAX_DISAGREEMENT, figures))
    return 0 if close and all(agreements) else 1


if __name__ == "__main__":
    sys.exit(main())
