"""Usage: large_blocks.py [SHAPE...]. Quantizes random models with the blocks of large ones, at Balanced."""

import multiprocessing
import shutil
import sys
import tempfile
from pathlib import Path

from quantize_job import keeps_forecast, quantize
from suite import ROOT, cpu_info, verdict

SAMPLE = ROOT / "resources" / "sample" / "model"


def random_model(folder, family, width, hidden, layers):
    """It has the sample's small vocabulary, so that the blocks decide the memory."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    config = AutoConfig.for_model(
        family,
        hidden_size=width,
        intermediate_size=hidden,
        num_hidden_layers=layers,
        num_attention_heads=width // 128,
        vocab_size=AutoConfig.from_pretrained(SAMPLE).vocab_size,
        bos_token_id=1,
        eos_token_id=2,
    )
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
    for file in SAMPLE.glob("tokenizer*"):
        shutil.copy(file, folder)


def measure(name, *shape):
    with tempfile.TemporaryDirectory() as scratch:
        model, folder = Path(scratch) / "original", Path(scratch) / name
        # In a process of its own, since a child's peak memory starts at its parent's.
        maker = multiprocessing.Process(target=random_model, args=(model, *shape))
        maker.start()
        maker.join()
        job = quantize(model, folder)
        return job, keeps_forecast(job, folder)


def one_block(name, most_gb, *shape):
    job, foreseen = measure(name, *shape, 1)
    gigabytes = job.peak_mib * 2**20 / 1e9
    return verdict(gigabytes < most_gb, f"{name}: {gigabytes:.1f} GB (under {most_gb})") and foreseen


def depth():
    shallow, deep = (measure(f"{layers} layers", "llama", 1024, 2816, layers)[0] for layers in (3, 30))
    memory, time = deep.peak_mib / shallow.peak_mib, deep.cpu_seconds / shallow.cpu_seconds
    return verdict(memory <= 1.15, f"ten times the depth takes {memory:.2f} times the memory and {time:.1f} the time")


def main() -> int:
    shapes = {
        "depth": depth,
        "llama-13b": lambda: one_block("LLaMA-13B's block", 6, "llama", 5120, 13824),
        "stablelm-7b": lambda: one_block("StableLM-7B's block", 10, "gpt_neox", 6144, 24576),
    }
    if unknown := set(sys.argv[1:]) - shapes.keys():
        sys.exit(f"There is no shape {unknown.pop()}. Choose from: {', '.join(shapes)}.")
    print(f"On {cpu_info('model name')}")
    results = [shapes[name]() for name in sys.argv[1:] or shapes]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
