"""Measures Nibble and llama.cpp in turns, so that both meet the same noise. It reports, and never fails on speed."""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

from llama_cpp import VERSION, Peer
from suite import ROOT, cpu_info, nibble, run_json

ROUNDS = 3
PROMPT, REPLY = 512, 64
WORK = ["-p", PROMPT, "-n", REPLY, "-d", 0, "-r", 1]


class Speed(NamedTuple):
    prompt: float
    reply: float

    def row(self, label: str) -> str:
        return f"{label:<28}{self.prompt:>14.2f}{self.reply:>14.2f}"


def measure_peer(program: Path, model: Path, threads: int) -> Speed:
    """With flash attention and without: the peer gets the better of each."""
    rows = run_json(program, "-m", model, "-t", threads, *WORK, "-fa", "0,1", "-o", "json").output
    return Speed(*(max(row["avg_ts"] for row in rows if row[kind]) for kind in ("n_prompt", "n_gen")))


def measure_nibble(model: Path, threads: int) -> Speed:
    result = nibble("bench", model, "--device", "cpu", "--threads", threads, *WORK).output
    return Speed(result["prompt_tokens_per_second"], result["decode_tokens_per_second"])


def physical_cores() -> int:
    cpus = Path("/sys/devices/system/cpu")
    siblings = [cpus / f"cpu{cpu}" / "topology" / "thread_siblings_list" for cpu in os.sched_getaffinity(0)]
    return len({file.read_text() if file.exists() else file for file in siblings})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--threads", type=int, default=physical_cores())
    arguments = parser.parse_args()

    peer = Peer(arguments.cache)
    program, gguf = peer.tool("llama-bench"), peer.q4_0(arguments.model)
    quantized = ROOT / "build" / "bench" / arguments.model.name
    if not quantized.exists():  # speed does not depend on the codes' values, so plain rounding will do
        quantized.parent.mkdir(exist_ok=True)
        nibble("quantize", arguments.model, "--method", "rtn", "-o", quantized)

    print(f"{arguments.model.name} on {cpu_info('model name')}, {arguments.threads} threads")
    print(f"llama.cpp is from llama-cpp-python {VERSION}. Load average before: {os.getloadavg()[0]:.2f}")
    print(f"{'Tokens a second':<28}{f'Prompt, {PROMPT}':>14}{f'Reply, {REPLY}':>14}")
    theirs, ours = [], []
    for number in range(1, ROUNDS + 1):
        theirs.append(measure_peer(program, gguf, arguments.threads))
        print(theirs[-1].row(f"Round {number}: llama.cpp Q4_0"))
        ours.append(measure_nibble(quantized, arguments.threads))
        print(ours[-1].row(f"Round {number}: Nibble"))

    their_best, our_best = (Speed(*map(max, zip(*rounds, strict=True))) for rounds in (theirs, ours))
    print(their_best.row("Best: llama.cpp Q4_0"))
    print(our_best.row("Best: Nibble"))
    print(Speed(our_best.prompt / their_best.prompt, our_best.reply / their_best.reply).row("Ratio"))


if __name__ == "__main__":
    main()
