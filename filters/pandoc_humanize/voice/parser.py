"""Parts of speech and dependencies, from spaCy."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from statistics import fmean
from typing import Any

from pandoc_humanize.model.words import text as prose
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.voice.texts import VoicedSentence

VARIABLE, MODEL = "HUMANIZE_SPACY_MODEL", "en_core_web_sm"

_UNSPOKEN = re.compile(f" ?[{prose.CITATION}{prose.NOTE}]+")
_THING = re.compile(f"[{prose.PLACEHOLDERS}]+")
_LONGEST = 5000  # characters; the parser's memory grows with a sentence

Watch = Callable[[Iterable[Any], int], Iterable[Any]]


class Parser:
    def __init__(self) -> None:
        """`lacking` says why there is no parser, if there is none."""
        self._model: Any = None
        self.name = self.lacking = ""
        chosen = os.environ.get(VARIABLE)
        if find_spec("spacy") is None:
            self.lacking = 'needs the nlp extra: in a clone, run `pip install ".[nlp]"`'
        elif not chosen and find_spec(MODEL) is None:
            self.lacking = f"needs an English model: run `python -m spacy download {MODEL}`, or set {VARIABLE}"
        else:
            self._load(chosen or MODEL)

    def _load(self, name: str) -> None:
        import spacy

        try:
            self._model = spacy.load(name, exclude=["ner", "lemmatizer"])
        except (OSError, ValueError, ImportError):
            raise HumanizeError(f"{VARIABLE}: {name} is not a spaCy model that can be loaded") from None
        if self._model.lang != "en" or "parser" not in self._model.pipe_names:
            raise HumanizeError(f"{VARIABLE}: {name} is not an English model with a parser")
        self.name = "{lang}_{name} {version}".format(**self._model.meta)

    def annotate(self, sentences: Sequence[VoicedSentence], watch: Watch = lambda steps, _: steps) -> None:
        if self._model is None:
            return
        parsed = self._model.pipe(_THING.sub("X", _UNSPOKEN.sub("", s.text))[:_LONGEST] for s in sentences)
        for tokens, sentence in zip(watch(parsed, len(sentences)), sentences, strict=True):
            # Punctuation counts toward distance: without it, nine published papers in ten are under the limit.
            words = [token for token in tokens if not token.is_space]
            order = {token.i: index for index, token in enumerate(words)}
            distances = [abs(order[t.i] - order[t.head.i]) for t in words if t.head.i != t.i and t.head.i in order]
            sentence.tags = [token.pos_ for token in words if not token.is_punct]
            sentence.dependency_distance = fmean(distances) if distances else None
