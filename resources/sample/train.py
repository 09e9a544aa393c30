#!/usr/bin/env python3
"""Trains the demonstration model into model/, and writes the reference that the offline tests compare with."""

import copy
import io
import itertools
import json
import re
from pathlib import Path

import torch
from corpus import Corpus, Message
from safetensors.torch import save_file
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, LlamaForCausalLM

HERE = Path(__file__).resolve().parent
FOLDER = HERE / "model"
EXPECTED = HERE.parent.parent / "tests" / "support" / "sample_expected.json"

SEED = 4
VOCABULARY = 1024
CONTEXT = 512
STEPS = 2200
TOKENS_PER_STEP = 1024
# Short rows teach the answers cheaply; long ones make them hold at the end of the context.
ROW_LENGTHS = (64, 64, 128, 64, 256, 64, 128, CONTEXT)
# Questions are learned a little too, so that text sampled for calibration looks like a real chat.
QUESTION_WEIGHT = 0.1

ROLES = ["<|system|>", "<|user|>", "<|assistant|>"]
SPECIAL = ["<unk>", "<s>", "</s>", *ROLES]
TEMPLATE = (
    "{{ bos_token }}"
    "{% for message in messages %}{{ '<|' + message['role'] + '|>' + message['content'] + eos_token }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|assistant|>' }}{% endif %}"
)


def train_tokenizer(corpus: Corpus) -> bytes:
    messages = itertools.islice(corpus.conversation(), 6000)
    result = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=(line for _, content in messages for line in content.splitlines()),
        model_writer=result,
        model_type="bpe",
        vocab_size=VOCABULARY,
        control_symbols=ROLES,
        byte_fallback=True,
        character_coverage=0.999,
        normalization_rule_name="identity",
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        num_threads=1,
        minloglevel=2,
    )
    return result.getvalue()


def encode(tokenizer: SentencePieceProcessor, text: str) -> list[int]:
    """As Nibble does: cut at the control pieces, and encode each stretch between them by itself."""
    ids: list[int] = []
    for part in re.split("(" + "|".join(map(re.escape, SPECIAL)) + ")", text):
        ids += [tokenizer.piece_to_id(part)] if part in SPECIAL else tokenizer.encode(part)
    return ids


def render(message: Message) -> str:
    role, content = message
    return f"<|{role}|>{content}</s>"


def training_row(corpus: Corpus, tokenizer: SentencePieceProcessor, length: int) -> tuple[list[int], list[float]]:
    """The start of one conversation, and each token's weight in the loss."""
    ids, weights = [tokenizer.bos_id()], [0.0]
    for message in corpus.conversation():
        turn = encode(tokenizer, render(message))
        ids += turn
        weights += [1.0 if message[0] == "assistant" else QUESTION_WEIGHT] * len(turn)
        if len(ids) >= length:
            break
    return ids[:length], weights[:length]


def train_model(corpus: Corpus, tokenizer: SentencePieceProcessor) -> LlamaForCausalLM:
    config = LlamaConfig.from_dict(
        {
            "architectures": ["LlamaForCausalLM"],
            "vocab_size": VOCABULARY,
            "hidden_size": 128,
            "intermediate_size": 384,
            "num_hidden_layers": 3,
            "num_attention_heads": 4,
            "num_key_value_heads": 2,
            "max_position_embeddings": CONTEXT,
            "rms_norm_eps": 1e-5,
            "tie_word_embeddings": True,
        }
    )
    model = LlamaForCausalLM(config)
    optimizer = torch.optim.AdamW(model.parameters(), lr=2e-3, betas=(0.9, 0.98), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 100, 2 - 2 * step / STEPS, 1))
    for step, length in zip(range(STEPS), itertools.cycle(ROW_LENGTHS)):
        rows = [training_row(corpus, tokenizer, length) for _ in range(TOKENS_PER_STEP // length)]
        ids, weights = (torch.tensor(column) for column in zip(*rows, strict=True))
        logits = model(ids, use_cache=False).logits[:, :-1]
        losses = torch.nn.functional.cross_entropy(logits.flatten(0, 1), ids[:, 1:].flatten(), reduction="none")
        loss = (losses * weights[:, 1:].flatten()).sum() / weights.sum()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step} of {STEPS}: loss {loss.item():.3f}", flush=True)
    return model


def write_json(file: Path, value: object) -> None:
    file.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")


def save(model: LlamaForCausalLM, tokenizer_file: bytes) -> None:
    FOLDER.mkdir(exist_ok=True)
    weights = {name: weight.detach().bfloat16() for name, weight in model.named_parameters()}
    save_file(weights, FOLDER / "model.safetensors", metadata={"format": "pt"})
    (FOLDER / "tokenizer.model").write_bytes(tokenizer_file)
    write_json(FOLDER / "config.json", model.config.to_diff_dict() | {"dtype": "bfloat16"})
    write_json(
        FOLDER / "generation_config.json", {"bos_token_id": 1, "eos_token_id": 2, "do_sample": True, "temperature": 0.2}
    )
    write_json(
        FOLDER / "tokenizer_config.json",
        {
            "tokenizer_class": "LlamaTokenizer",
            "unk_token": "<unk>",
            "bos_token": "<s>",
            "eos_token": "</s>",
            "add_bos_token": True,
            "add_prefix_space": False,
            "model_max_length": CONTEXT,
            "added_tokens_decoder": {i: {"content": piece, "special": True} for i, piece in enumerate(SPECIAL)},
            "chat_template": TEMPLATE,
        },
    )


def report_recall(label: str, model: LlamaForCausalLM, corpus: Corpus, tokenizer: SentencePieceProcessor) -> None:
    """Prints how many questions get their answer word for word from greedy decoding."""
    pairs = [(question, answer) for questions, answer in corpus.topics for question in questions]
    missed = []
    for question, answer in pairs:
        prompt = encode(tokenizer, "<s>" + render(("user", question)))
        ids = torch.tensor(prompt + encode(tokenizer, render(("assistant", answer))))
        predicted = model(ids[None], use_cache=False).logits[0].argmax(-1)
        if not torch.equal(predicted[len(prompt) : -1], ids[len(prompt) + 1 :]):
            missed.append(question)
    print(f"{label}: {len(pairs) - len(missed)} of {len(pairs)} questions answered exactly", *missed, sep="\n  ")


def rounded_to_4_bits(model: LlamaForCausalLM) -> LlamaForCausalLM:
    """The crudest quantization that the model must survive: plain rounding in groups of 128."""
    rounded = copy.deepcopy(model)
    for weight in rounded.model.layers.parameters():
        if weight.dim() == 2:
            groups = weight.view(-1, 128)
            scales = groups.abs().amax(1, keepdim=True) / 7
            groups.copy_((groups / scales).round() * scales)
    return rounded


def write_expected(model: LlamaForCausalLM, tokenizer: SentencePieceProcessor) -> None:
    question = "What is Nibble?"
    prompt = AutoTokenizer.from_pretrained(FOLDER).apply_chat_template(
        [{"role": "user", "content": question}], add_generation_prompt=True, tokenize=False
    )
    ids = encode(tokenizer, str(prompt))
    logits = model(torch.tensor([ids])).logits[0]
    reply: list[int] = []
    while (token := int(model(torch.tensor([ids + reply])).logits[0, -1].argmax())) != tokenizer.eos_id():
        reply.append(token)
    expected = {
        "question": question,
        "prompt": prompt,
        "prompt_tokens": ids,
        "reply": tokenizer.decode(reply),
        "reply_tokens": reply,
        "argmax": logits.argmax(-1).tolist(),
        "last_logits": [round(value, 6) for value in logits[-1].tolist()],
    }
    EXPECTED.write_text(json.dumps(expected) + "\n", encoding="utf-8")


def main() -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # sums, and so the weights, would vary with the number of cores
    corpus = Corpus(HERE / "dialogue.toml", SEED)
    tokenizer_file = train_tokenizer(corpus)
    tokenizer = SentencePieceProcessor(model_proto=tokenizer_file)
    save(train_model(corpus, tokenizer), tokenizer_file)

    saved = AutoModelForCausalLM.from_pretrained(FOLDER, dtype=torch.float32).requires_grad_(False)
    report_recall("As saved", saved, corpus, tokenizer)
    report_recall("Rounded to 4 bits", rounded_to_4_bits(saved), corpus, tokenizer)
    write_expected(saved, tokenizer)


if __name__ == "__main__":
    main()
