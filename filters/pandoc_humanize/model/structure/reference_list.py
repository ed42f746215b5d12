"""The length of the reference list."""

import re
from collections.abc import Collection

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.markup import Markup
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.support import lazy

_BIBITEM = lazy.regex(r"(?m)\\bibitem\b|(?<!\\)%.*")
_ENTRY_NUMBER = lazy.regex(r"(?<!\S)(?:\[(\d{1,4})\]|(\d{1,4})[.)])(?=\s)")
_PUBLISHED = lazy.regex(r"\b(?:1[6-9]|20)\d\d[a-z]?\b|https?://|\bdoi\b|\bn\.d\.|[Ii]n press")


def count_references(blocks: list[Block], markup: Markup, labels: Collection[str]) -> int | None:
    listed = [block for block in blocks if block.section.role == Role.REFERENCES]
    return markup.reference_count or _bibitems(blocks) or _typed_entries(listed) or _cited_keys(blocks, labels) or None


def _bibitems(blocks: list[Block]) -> int:
    raw = (block.text for block in blocks if block.kind == BlockKind.CODE and block.language is None)
    return sum(_BIBITEM.findall(text).count("\\bibitem") for text in raw)


def _typed_entries(listed: list[Block]) -> int:
    entries = [
        block for block in listed if block.kind in (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.QUOTATION)
    ]
    entries = [block for block in entries if not block.text.startswith(f"{CITATION}:")]  # Manubot's key aliases
    texts = [block.shown().replace("\u200b", "") for block in entries]
    # In plain text, numbered entries run together in one paragraph, or break across several.
    if texts and _ENTRY_NUMBER.match(texts[0]):
        count = 0
        for found in _ENTRY_NUMBER.finditer(" ".join(texts)):
            if int(found[1] or found[2]) == count + 1:
                count += 1
        return max(count, sum(1 for text in texts if _ENTRY_NUMBER.match(text)))
    pairs = zip(entries, texts, strict=True)
    return sum(1 for block, text in pairs if block.zone or block.kind == BlockKind.LIST_ITEM or _PUBLISHED.search(text))


def _cited_keys(blocks: list[Block], labels: Collection[str]) -> int:
    targets = [atom.target for block in blocks for at, atom in block.atoms.items() if block.text[at] == CITATION]
    keys = {key.strip() for target in targets for key in re.sub(r"%.*\n", "", target).split(",")}
    return sum(1 for key in keys if key and key not in labels)
