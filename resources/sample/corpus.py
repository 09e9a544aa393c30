"""Makes varied conversations from dialogue.toml."""

import random
import string
import tomllib
from collections.abc import Iterator
from pathlib import Path

Message = tuple[str, str]  # role, content


class Corpus:
    def __init__(self, file: Path, seed: int) -> None:
        text = tomllib.loads(file.read_text(encoding="utf-8"))
        self.topics: list[tuple[list[str], str]] = [(topic["questions"], topic["answer"]) for topic in text["topic"]]
        self.refusal: str = text["off_topic"]["answer"]
        self._off_topic: dict[str, list[str]] = text["off_topic"]
        self._system: list[str] = text["system"]
        self._openers: list[str] = text["openers"]
        self._random = random.Random(seed)

    def conversation(self) -> Iterator[Message]:
        """Never ends: the caller takes as many messages as fit."""
        if self._random.random() < 0.3:
            yield "system", self._random.choice(self._system) if self._random.random() < 0.7 else self._stray_text()
        while True:
            if self._random.random() < 0.2:
                question, answer = self._stray_text(), self.refusal
            else:
                questions, answer = self._random.choice(self.topics)
                question = self._random.choice(questions)
            yield "user", self._as_typed(question)
            yield "assistant", answer

    def _nonsense(self, words: int) -> str:
        letters = self._random.choice([string.ascii_lowercase, string.ascii_letters + string.digits])
        return " ".join("".join(self._random.choices(letters, k=self._random.randint(2, 7))) for _ in range(words))

    def _stray_text(self) -> str:
        kind = self._random.random()
        if kind < 0.15:
            return self._random.choice(self._off_topic["questions"])
        if kind < 0.25:
            return self._nonsense(self._random.randint(1, 4))
        subject = self._nonsense(1) if kind < 0.45 else self._random.choice(self._off_topic["subjects"])
        frame = self._random.choice(self._off_topic["frames"]) if self._random.random() < 0.8 else "What is {}?"
        return frame.format(subject)

    def _as_typed(self, text: str) -> str:
        """Varies case and punctuation as people do."""
        if self._random.random() < 0.12:
            text = self._random.choice(self._openers) + text[0].lower() + text[1:]
        if self._random.random() < 0.4:
            text = text.rstrip("?.!") + self._random.choice(["", "", "", "?", ".", "!", "??", " ?", ", please?"])
        case = self._random.random()
        if case < 0.3:
            return text.lower()
        return text.capitalize() if case < 0.4 else text
