"""A document's prose as plain data, which can pass between processes."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import crc32

from pandoc_humanize.checks.detectors.habits import voiced_blocks
from pandoc_humanize.checks.detectors.language import is_english
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.model.words.secrets import masked
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers.document import Document
from pandoc_humanize.reports.outline import unread_lines
from pandoc_humanize.settings.job import Job
from pandoc_humanize.support.errors import HumanizeError

FEWEST_WORDS, RELIABLE_WORDS = 50, 200
_TELLING = 8  # words; a shorter sentence may be anyone's


class Place(NamedTuple):
    file: str | None
    line: int | None
    section: str
    paragraph: int | None


def where(place: Mapping[str, Any]) -> str:
    if place["line"]:
        return f"{place['file']}:{place['line']}"
    return f"{place['section'] or place['file']}, paragraph {place['paragraph']}"


def place_of(block: Block, start: int = 0) -> Place:
    position = block.position(start, start + 1)
    return Place(
        position.file if position else None, position.line if position else None, block.section.title, block.number
    )


@dataclass(eq=False)
class VoicedSentence:
    text: str  # with what is not the author's covered
    words: list[str]  # in lower case, without numbers
    length: int  # as every other count has it
    tags: list[str] = field(default_factory=list)  # these two come from the parser, if there is one
    dependency_distance: float | None = None


class Paragraph(NamedTuple):
    sentences: list[VoicedSentence]
    chapter: str
    place: Place


class Text(NamedTuple):
    name: str
    files: list[str]  # real paths, with its includes
    paragraphs: list[Paragraph]
    heading_words: set[str]
    notices: list[str]

    @property
    def sentences(self) -> list[VoicedSentence]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph.sentences]


def words_in(sentences: Iterable[VoicedSentence]) -> list[str]:
    return [word for sentence in sentences for word in sentence.words]


def length_of(sentences: Iterable[VoicedSentence]) -> int:
    return sum(sentence.length for sentence in sentences)


def fingerprints(sentences: Iterable[VoicedSentence]) -> set[int]:
    return {crc32(" ".join(s.words).encode("utf-8", "replace")) for s in sentences if len(s.words) >= _TELLING}


def of(loaded: Document, name: str) -> Text:
    manuscript, paragraphs = loaded.manuscript, []
    for block in voiced_blocks(manuscript):
        sentences = [
            VoicedSentence(text, words, length)
            for text, length in ((masked(s.text, block.secrets), s.words) for s in block.sentences)
            if (words := [word for word in prose.WORD.findall(text.lower()) if word[0].isalpha()])
        ]
        if sentences:
            paragraphs.append(Paragraph(sentences, block.section.lineage[0].title, place_of(block)))
    headings = " ".join(block.plain for block in manuscript.blocks if block.kind == BlockKind.HEADING)
    notices = unread_lines(manuscript)
    if not is_english(manuscript):
        notices.append(f"{name} does not seem to be in English, and these measures are made for it.")
    return Text(
        name,
        [os.path.realpath(file) for file in loaded.sources.files],
        paragraphs,
        set(prose.WORD.findall(headings.lower())),
        notices,
    )


def read(job: Job) -> Text:
    return of(load(job), job.name)


def check_length(texts: list[Text]) -> list[str]:
    """Returns the warning, if there is one."""
    words = sum(length_of(text.sentences) for text in texts)
    if words < FEWEST_WORDS:
        names = ", ".join(text.name for text in texts)
        raise HumanizeError(f"{names}: is too short, with {words} words in paragraphs; {FEWEST_WORDS} are needed")
    return [f"With only {words} words, these figures are unreliable."] if words < RELIABLE_WORDS else []
