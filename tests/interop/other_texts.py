"""Usage: other_texts.py MODEL FOLDER. Writes chats, code and other languages that no calibration has used."""

import json
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

QUESTIONS = [
    "How do I get a red wine stain out of a tablecloth?",
    "Why do cats purr?",
    "Write a toast for my sister's wedding.",
    "What is inflation, and who is hurt by it?",
    "My laptop will not turn on. What should I try?",
    "Summarise the plot of Hamlet.",
    "How does a refrigerator work?",
    "Suggest five names for a bakery, each with a reason.",
    "What is the best way to learn the guitar as an adult?",
    "Explain recursion to a ten-year-old.",
    "Should I rent or buy a flat?",
    "Tell me about the moons of Jupiter.",
    "A shirt costs 40 dollars after a discount of 20%. What did it cost before?",
    "How do I tell my colleague that he interrupts me too often?",
    "What were the causes of the French Revolution?",
    "Make a packing list for a weekend of camping.",
    "What does git rebase do?",
    "Invent a bedtime story about a snail.",
    "Which plants grow well in a shady garden?",
    "What are the rules of chess, in short?",
    "Write a cover letter for a job in a library.",
    "How are earthquakes measured?",
    "I feel stuck in my career. Where do I begin?",
    "What makes a password strong?",
]
PYTHON_MODULES = ["bisect", "configparser", "difflib", "heapq", "ipaddress", "shutil", "statistics", "tarfile"]
CPP_HEADERS = ["bits/stl_algo.h", "bits/stl_tree.h", "bits/hashtable.h", "bits/regex_compiler.tcc"]
# Debian's collections of quotations, and bytes of each that make about as many tokens.
QUOTATIONS = {
    "fortunes-de": ("de/zitate", 60_000),
    "fortunes-es": ("es/sabiduria.fortunes", 60_000),
    "fortunes-ru": ("ru/knowledge", 50_000),
    "fortunes-zh": ("tang300", 30_000),
}


def chat(model: Path) -> str:
    """The original's own replies."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model, padding_side="left")
    asked = [[{"role": "user", "content": question}] for question in QUESTIONS]
    prompts = tokenizer.apply_chat_template(asked, add_generation_prompt=True, padding=True, return_tensors="pt")
    torch.manual_seed(0)
    original = AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32)
    tokens = original.generate(**prompts, max_new_tokens=200, do_sample=True, temperature=0.7)
    replies = tokenizer.batch_decode(tokens[:, prompts["input_ids"].shape[1] :], skip_special_tokens=True)
    chats = [[*turns, {"role": "assistant", "content": reply}] for turns, reply in zip(asked, replies, strict=True)]
    return "".join(tokenizer.apply_chat_template(chats, tokenize=False))


def code() -> str:
    """From the standard libraries of Python and C++."""
    headers = max(Path("/usr/include/c++").iterdir())
    files = [Path(sysconfig.get_path("stdlib")) / f"{name}.py" for name in PYTHON_MODULES]
    return "".join(file.read_text(encoding="utf-8") for file in [*files, *(headers / name for name in CPP_HEADERS)])


def languages() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", "-qq", *QUOTATIONS], cwd=scratch, check=True)
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, scratch], check=True)
        folder = Path(scratch) / "usr/share/games/fortunes"
        parts = [(folder / name).read_bytes()[:size].decode(errors="ignore") for name, size in QUOTATIONS.values()]
    return re.sub(r"\x1b\[[0-9;]*m", "", "".join(parts))  # less the colours for a terminal


def main() -> None:
    model, folder = map(Path, sys.argv[1:])
    texts = {"chat": chat(model), "code": code(), "other languages": languages()}
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    json.dump({name: str(folder / f"{name}.txt") for name in texts}, sys.stdout)


if __name__ == "__main__":
    main()
