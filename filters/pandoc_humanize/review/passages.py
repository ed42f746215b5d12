"""The numbered passages that a reader is given, and where a quotation stands in them."""

import re
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind, DocumentKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.words.quotation_marks import STRAIGHT

_SAME = str.maketrans({**STRAIGHT, "\u2010": "-", "\u2011": "-"})


class Passage(NamedTuple):
    number: int | None  # None: a reviewer's comment or a block quotation, which is there only as context
    block: Block

    @property
    def text(self) -> str:
        text = self.block.quoted()
        return text.strip("\n") if self.block.kind == BlockKind.CODE else " ".join(text.split())


def passages(manuscript: Manuscript) -> list[Passage]:
    found, count = [], 0
    for block in manuscript.blocks:
        if block.kind == BlockKind.TABLE_CELL or not block.text.strip():
            continue
        if block.is_authors or (block.language is not None and not block.exempt):
            found.append(Passage(count := count + 1, block))
        elif (
            block.section.role != Role.REFERENCES
            and block.kind != BlockKind.CODE
            and (manuscript.kind == DocumentKind.LETTER or not block.exempt)
        ):
            found.append(Passage(None, block))
    return found


def fingerprint(found: Sequence[Passage]) -> str:
    """Line wrapping and the style of quotation marks are no change."""
    text = "\n".join(passage.text for passage in found).translate(_SAME)
    return sha256(text.encode("utf-8", "replace")).hexdigest()[:12]


class Quotations:
    """Word for word: only spacing, case and the style of quotation marks may differ."""

    def __init__(self, found: Sequence[Passage]) -> None:
        self._texts = {p.number: (p.block, p.block.quoted().translate(_SAME)) for p in found if p.number}

    def find(self, quote: str, number: int | None) -> Span | None:
        """The passage that the reader named is searched first."""
        quote = quote.translate(_SAME).strip()
        named = [self._texts[number]] if number in self._texts else []
        # Accents can be typed two ways.
        forms = [quote, unicodedata.normalize("NFC", quote), unicodedata.normalize("NFD", quote)]
        for wording in dict.fromkeys([*forms, *(form.strip("\"'") for form in forms)]):
            if not re.search(r"\w", wording):
                continue
            # Half of a hyphenated word or of a decimal number is not what was written.
            start = r"(?<!\w)(?<!\w[-'.])" if re.match(r"\w", wording[0]) else ""
            end = r"(?!\w|[-'.]\w)" if re.match(r"\w", wording[-1]) else ""
            body = r"\s+".join(map(re.escape, wording.split()))
            regex = re.compile(start + body + end, re.IGNORECASE)
            for block, text in (*named, *self._texts.values()):
                if match := regex.search(text):
                    offsets = _offsets(block)
                    return Span(block, offsets[match.start()], offsets[match.end() - 1] + 1)
        return None


def _offsets(block: Block) -> list[int]:
    """For each character that is shown, its place in the block."""
    return [offset for offset in range(len(block.text)) for _ in block.quoted(offset, offset + 1)]
