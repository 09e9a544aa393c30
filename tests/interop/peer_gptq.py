"""Usage: peer_gptq.py MODEL TEXT GROUP_SIZE FOLDER. Quantizes with GPTQModel's defaults, on Nibble's 32 windows."""

import os
import sys
from pathlib import Path

SAMPLES, CONTEXT = 32, 512


def main() -> None:
    model, text, group_size, folder = sys.argv[1:]
    result = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # it draws its progress on standard output
    os.environ.setdefault("GPTQMODEL_CPU_WORKERS", "2")  # its default fails to start on two cores
    os.chdir(Path(folder).parent)  # it leaves logs and offloaded tensors where it runs
    import torch
    from gptqmodel import GPTQModel, QuantizeConfig
    from transformers import AutoConfig, AutoTokenizer

    ids = AutoTokenizer.from_pretrained(model).encode(Path(text).read_text(encoding="utf-8"), add_special_tokens=False)
    whole = len(ids) // CONTEXT
    starts = [index * whole // SAMPLES * CONTEXT for index in range(SAMPLES)]
    windows = [{"input_ids": ids[start : start + CONTEXT], "attention_mask": [1] * CONTEXT} for start in starts]
    # It cannot save a GPT-NeoX whose output layer it has offloaded, and float16 crawls on most processors.
    neox = AutoConfig.from_pretrained(model).model_type == "gpt_neox"
    settings = QuantizeConfig(bits=4, group_size=int(group_size), device="cpu", offload_to_disk=not neox)
    loaded = GPTQModel.load(model, settings, dtype=torch.float32 if neox else "auto")
    loaded.quantize(windows)
    loaded.save(folder)
    with result:
        result.write("{}")


if __name__ == "__main__":
    main()
