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
    from gptqmodel import GPTQModel, QuantizeConfig
    from transformers import AutoTokenizer

    ids = AutoTokenizer.from_pretrained(model).encode(Path(text).read_text(encoding="utf-8"), add_special_tokens=False)
    whole = len(ids) // CONTEXT
    starts = [index * whole // SAMPLES * CONTEXT for index in range(SAMPLES)]
    windows = [{"input_ids": ids[start : start + CONTEXT], "attention_mask": [1] * CONTEXT} for start in starts]
    loaded = GPTQModel.load(model, QuantizeConfig(bits=4, group_size=int(group_size), device="cpu"))
    loaded.quantize(windows)
    loaded.save(folder)
    with result:
        result.write("{}")


if __name__ == "__main__":
    main()
