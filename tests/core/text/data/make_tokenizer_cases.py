"""Writes tokenizer_cases.json: tiny tokenizers, and what `tokenizers` and `sentencepiece` make of some texts."""

import base64
import io
import json
import struct
from pathlib import Path
from typing import Any

import sentencepiece
import tokenizers
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, processors, trainers
from tokenizers import pre_tokenizers as pre

CORPUS = [
    "the small model reads the text and then the model writes more text",
    "a nibble is four bits, and 12 nibbles are 48 bits; it's that simple",
    "the café serves tea in the morning -- aaaa, that's better",
]
TEXTS = [
    "",
    "the model",
    " the  model   reads\n\n\ttext ",
    "it's 1248 bits--- or ½, isn't it?",
    "cafe\u0301 café ﬁne 🦙 語 \u180e\u180ea\u00a0\u2003 b",
    "aaaaaaaaa",
    "<s>the</s> the </s> <s>\u0338 end",
    "a  <gap>  b tea teas <think>more <s <<s>>",
]


def trained(pre_tokenizer: pre.PreTokenizer, alphabet: list[str], reserved: list[str]) -> dict[str, Any]:
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizer
    trainer = trainers.BpeTrainer(initial_alphabet=alphabet, special_tokens=reserved, show_progress=False)
    tokenizer.train_from_iterator(CORPUS, trainer)
    model = json.loads(tokenizer.to_str())["model"]
    return {"vocab": model["vocab"], "merges": model["merges"]}


VOCABULARIES = {
    "bytes": trained(pre.ByteLevel(add_prefix_space=False), pre.ByteLevel.alphabet(), []),
    "letters": trained(pre.Metaspace(), [], ["<unk>"] + [f"<0x{byte:02X}>" for byte in range(256)]),
}
VOCABULARIES["bytes"]["vocab"]["Ġisn"] = len(VOCABULARIES["bytes"]["vocab"])  # no merge leads to it


def case(tokenizer: Tokenizer, text: str) -> dict[str, Any]:
    tokenizer.encode_special_tokens = True
    plain = tokenizer.encode(text, add_special_tokens=False).ids
    tokenizer.encode_special_tokens = False
    ids = tokenizer.encode(text, add_special_tokens=False).ids
    result = {"text": text, "ids": ids, "decoded": tokenizer.decode(ids, skip_special_tokens=False)}
    return result if plain == ids else result | {"ids_plain": plain}


def bpe(vocabulary: str, options: dict[str, Any], normalized: bool = False, **parts: Any) -> dict[str, Any]:
    source = VOCABULARIES[vocabulary]
    tokenizer = Tokenizer(models.BPE(source["vocab"], [tuple(pair) for pair in source["merges"]], **options))
    for name, part in parts.items():
        setattr(tokenizer, name, part)
    tokenizer.add_special_tokens([AddedToken(text, normalized=normalized) for text in ("<s>", "</s>")])
    gap = AddedToken("<gap>", lstrip=True, rstrip=True, normalized=False)
    tea = AddedToken("tea", single_word=True, normalized=False)
    tokenizer.add_tokens([gap, tea, AddedToken("<think>", normalized=False)])
    if vocabulary == "letters":
        bos = ("<s>", tokenizer.token_to_id("<s>"))
        tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[bos])
    file = json.loads(tokenizer.to_str())
    del file["model"]["vocab"], file["model"]["merges"]
    cases = [case(tokenizer, text) for text in TEXTS]
    return {"vocabulary": vocabulary, "file": file, "prefix_ids": tokenizer.encode("").ids, "cases": cases}


def byte_level(*splits: pre.PreTokenizer, normalizer: Any = None, **options: Any) -> dict[str, Any]:
    steps = pre.Sequence([*splits, pre.ByteLevel(add_prefix_space=False, use_regex=not splits)])
    return bpe("bytes", options, normalizer=normalizer, pre_tokenizer=steps, decoder=decoders.ByteLevel())


def sentence_piece(**options: Any) -> dict[str, Any]:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(CORPUS),
        model_writer=model,
        hard_vocab_limit=False,
        normalization_rule_name="identity",
        minloglevel=2,
        **options,
    )
    library = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    cases = [{"text": text, "ids": (ids := library.encode(text)), "decoded": library.decode(ids)} for text in TEXTS]
    return {"model": base64.b64encode(model.getvalue()).decode(), "prefix_ids": [library.bos_id()], "cases": cases}


def scored_pieces(source: dict[str, Any], bytes_as_characters: bool) -> dict[str, Any]:
    """The same tokenizer as a tokenizer.bin. llama2.c spells a byte <0xC5>, and llama2.rs as U+00C5."""
    library = sentencepiece.SentencePieceProcessor(model_proto=base64.b64decode(source["model"]))
    pieces = [library.id_to_piece(token).replace("▁", " ") for token in range(library.get_piece_size())]
    pieces[1:3] = ["\n<s>\n", "\n</s>\n"]
    if bytes_as_characters:
        pieces[3:259] = map(chr, range(256))
    encoded = [piece.encode() for piece in pieces]
    entries = [struct.pack("<fI", library.get_score(token), len(piece)) + piece for token, piece in enumerate(encoded)]
    content = struct.pack("<I", max(map(len, encoded))) + b"".join(entries)
    return source | {"model": base64.b64encode(content).decode()}


def all_tokenizers() -> dict[str, Any]:
    fallback = {"unk_token": "<unk>", "byte_fallback": True, "fuse_unk": True}
    spaces = decoders.Sequence(
        [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    )
    prepend = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    squeeze = normalizers.Sequence([normalizers.NFKD(), normalizers.Replace(Regex(r"\s+"), " ")])
    first = pre.Metaspace(prepend_scheme="first", split=False)
    never = pre.Metaspace(prepend_scheme="never")
    pieces = {"model_type": "bpe", "vocab_size": 320, "byte_fallback": True, "remove_extra_whitespaces": False}
    result = {
        "byte level": byte_level(),
        "whole words": byte_level(ignore_merges=True, normalizer=normalizers.NFC()),
        "squeezed": byte_level(normalizer=squeeze),
        "single digits": byte_level(pre.Digits(individual_digits=True)),
        "numbers": byte_level(pre.Digits()),
        "inverted": byte_level(pre.Split(Regex(r"\p{L}+"), "removed", invert=True)),
        "prefix space": bpe("bytes", {}, pre_tokenizer=pre.ByteLevel(), decoder=decoders.ByteLevel()),
        "prepend": bpe("letters", fallback, normalized=True, normalizer=prepend, decoder=spaces),
        "metaspace first": bpe("letters", fallback, pre_tokenizer=first, decoder=spaces),
        "metaspace always": bpe(
            "letters", fallback | {"byte_fallback": False}, pre_tokenizer=pre.Metaspace(), decoder=decoders.Metaspace()
        ),
        "no decoder": bpe("letters", {"unk_token": "<unk>"}, pre_tokenizer=never),
        "no unknown token": bpe("letters", {}, pre_tokenizer=never),
        "sentencepiece": sentence_piece(**pieces),
        "sentencepiece without prefix": sentence_piece(**pieces, add_dummy_prefix=False),
        "sentencepiece unigram": sentence_piece(vocab_size=50),
        "sentencepiece with a marker": sentence_piece(**pieces, user_defined_symbols=["<think>"]),
    }
    result["scored pieces"] = scored_pieces(result["sentencepiece"], bytes_as_characters=False)
    result["scored pieces of llama2.rs"] = scored_pieces(result["sentencepiece"], bytes_as_characters=True)
    for behavior in ("removed", "isolated", "merged_with_previous", "merged_with_next", "contiguous"):
        result[behavior] = byte_level(pre.Split(Regex(r"[\sae-]"), behavior))
    return result


if __name__ == "__main__":
    made_by = f"tokenizers {tokenizers.__version__}, sentencepiece {sentencepiece.__version__}"
    document = {"made_by": made_by, "vocabularies": VOCABULARIES, "tokenizers": all_tokenizers()}
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    Path(__file__).with_name("tokenizer_cases.json").write_text(text + "\n", encoding="utf-8")
