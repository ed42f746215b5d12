"""Each printed passage, number, note, statement and figure of the source is in some uploaded file."""

import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

import yaml

from pandoc_humanize.formats.latex import typesetting
from pandoc_humanize.formats.markdown import yaml_metadata
from pandoc_humanize.formats.word.elements import every
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.model.blocks import ELSEWHERE, SHORT_FORM, Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.words.text import OTHER, PLACEHOLDER, cover
from pandoc_humanize.readers.dispatch import MARKDOWN_KINDS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.pandoc.ast_reader import RAW_MARKUP
from pandoc_humanize.submission.verify import original, rendering, second_reading
from pandoc_humanize.submission.verify.contents.text import Showing, Text
from pandoc_humanize.submission.verify.masks import LONGEST_MASKED, MASK, Masks
from pandoc_humanize.submission.verify.sent import Sent
from pandoc_humanize.submission.verify.wording import PHRASE, Phrases, quoted, tokens, words
from pandoc_humanize.support.plurals import counted

_MARKUP = re.compile(r"\]\([^()]*\)|\\\w+|\S*@\S+|<[^<>]*>|\$[^$]*\$|\{\{.*?\}\}")
# Whether the prose under any other key of the metadata is printed depends on a template.
_PRINTED_KEY = re.compile(r"(?i)^(?:(?:sub)?title|abstract|thanks)$|funding|acknowledg|interest|disclosure")
_NOT_PRINTED_HERE = (ELSEWHERE, SHORT_FORM, RAW_MARKUP)
_PICTURES = "a:blip v:imagedata c:chart"


class Loss(NamedTuple):
    said: str
    is_sure: bool = True  # if not, the author's own build may leave it out too


class Printed:
    """What some uploaded files print."""

    def __init__(self, passages: list[str]) -> None:
        split = [tokens(passage) for passage in passages]
        self._phrases = Phrases([[token for passage in split for token in passage]])
        self._letters = "".join(token for passage in split for token in passage)
        self._numbers = Counter(token for passage in split for token in passage if token.isdecimal())
        between_masks = [list(map(tokens, MASK.split(passage))) for passage in passages if MASK.search(passage)]
        self._has_masks = bool(between_masks)
        before = {tuple(piece[-2:]) for pieces in between_masks for piece in pieces[:-1]}
        after = {tuple(piece[:2]) for pieces in between_masks for piece in pieces[1:]}
        self._beside_masks = {f" {' '.join(context)} " for context in before | after if context}

    def lacks(self, text: str, is_rearranged: bool, is_masked: Callable[[list[str]], bool] = lambda _: False) -> str:
        """The first words or number of a text that are gone. A byline is rearranged for the title page."""
        if is_rearranged:
            gone = [word for word in words(text) if [word] not in self._phrases and word not in self._letters]
            return " ".join(gone) if len(gone) >= PHRASE and not is_masked(gone) else ""
        pieces = [tokens(piece) for piece in PLACEHOLDER.split(text)]
        for piece in (piece for piece in pieces if not self._has_joined(piece)):
            for gap in self._phrases.gaps(piece):
                gone = piece[gap]
                matters = len(gone) >= min(PHRASE, sum(map(len, pieces))) or any(map(str.isdecimal, gone))
                if matters and not self._is_beside_a_mask(piece, gap) and not is_masked(gone):
                    return " ".join(gone)
        return ""

    def uses_up(self, cell: str) -> str:
        """One number in a table is much like another, so they are counted. Returns one that is too few."""
        for number in filter(str.isdecimal, tokens(cell)):
            self._numbers[number] -= 1
            if self._numbers[number] < 0:
                return number
        return ""

    def _has_joined(self, piece: list[str]) -> bool:
        """Two readers may differ on where a word ends."""
        return not all(map(str.isdecimal, piece)) and "".join(piece) in self._letters

    def _is_beside_a_mask(self, piece: list[str], gap: slice) -> bool:
        if not self._has_masks or gap.stop - gap.start > LONGEST_MASKED:
            return False
        if all(len(token) <= 3 and token.isalpha() for token in piece):  # initials, alone in a cell
            return True
        around = f" {' '.join(piece[max(0, gap.start - 2) : gap.stop + 2])} "
        return any(context in around for context in self._beside_masks)


def losses(sent: Sent, manuscript: Sent) -> Iterator[Loss]:
    """`manuscript` has the title page, which takes what blinding moves."""
    if sent.source is None:
        return
    own = [texts for name, texts in sent.texts.items() if name != sent.marked_copy and not sent.is_title_page(name)]
    title_page = _passages([texts for name, texts in manuscript.texts.items() if manuscript.is_title_page(name)])
    passages = _passages(own) + title_page
    printed, byline = Printed(passages), sent.source.manuscript.front_matter.byline
    blocks = list(filter(_is_printed, sent.source.manuscript.blocks))
    second_opinion = SecondOpinion(sent, sent.source, passages)
    for block, gone in _gone(blocks, byline, passages):
        if not _heads_moved_text(block, blocks, byline, title_page) and second_opinion.may_print(gone):
            said = f"{_place(block, sent.source)}: no uploaded file has {quoted(gone)}, from {quoted(block.quoted())}"
            key = getattr(block.origin, "key", "")
            yield Loss(said, not sent.filters and (not key or bool(_PRINTED_KEY.search(key))))
    for note in _title_notes(sent.source):
        if gone := printed.lacks(note, False):
            yield Loss(f"{sent.source.job.title}, its thanks: no uploaded file has {quoted(gone)}")
    yield from (Loss(said, not sent.filters) for said in _lost_figures(sent, sent.source))


def _passages(files: list[list[Text]]) -> list[str]:
    return [text.words for texts in files for text in texts if text.showing in (Showing.PRINTED, Showing.REFERENCE)]


def _gone(blocks: list[Block], byline: Sequence[Block], passages: list[str]) -> Iterator[tuple[Block, str]]:
    texts = list(map(_sure_text, blocks))
    printed, masks = Printed(passages), Masks(texts, passages)
    for index, (block, text) in enumerate(zip(blocks, texts, strict=True)):
        is_byline = block in byline or block.exempt in ("affiliations", "keywords")
        is_masked = partial(masks.account_for, index)
        gone = printed.lacks(text, is_byline, is_masked)
        if block.kind == BlockKind.TABLE_CELL and not (gone or is_byline or words(text)):
            number = printed.uses_up(text)
            gone = "" if number and is_masked([number]) else number
        if gone:
            yield block, gone


def _heads_moved_text(block: Block, blocks: list[Block], byline: Sequence[Block], title_page: list[str]) -> bool:
    """The title page prints a statement once, under a heading of its own or none."""
    if block.kind != BlockKind.HEADING or not title_page:
        return False
    following = blocks[blocks.index(block) :]
    first = next((one for one in following if one.kind != BlockKind.HEADING and words(one.text)), None)
    return first is not None and first not in byline and not Printed(title_page).lacks(_sure_text(first), False)


class SecondOpinion:
    """The reader does not follow every macro of LaTeX, so the source may not print what seems lost."""

    def __init__(self, sent: Sent, source: Document, passages: list[str]) -> None:
        self._sent, self._source, self._passages = sent, source, passages

    def may_print(self, gone: str) -> bool:
        """TeX has the last word, but a word or two may be on its pages by chance."""
        if not self._sent.main.endswith(".tex"):
            return True
        split = gone.split()
        phrases = ("".join(split[start : start + PHRASE]) for start in range(max(1, len(split) - PHRASE + 1)))
        if self._pages and not any(phrase in self._pages for phrase in phrases):
            return False
        if self._pages and len(split) >= PHRASE:
            return True
        return self._still_gone is None or not self._still_gone.isdisjoint(split)

    @cached_property
    def _pages(self) -> str:
        return _typeset_source(self._sent, self._source)

    @cached_property
    def _still_gone(self) -> set[str] | None:
        if (blocks := second_reading.blocks_of(self._source)) is None:
            return None
        found = _gone(list(filter(_is_printed, blocks)), (), self._passages)
        return {token for _, gone in found for token in gone.split()}


def _typeset_source(sent: Sent, source: Document) -> str:
    """The letters and digits on the pages of the author's own LaTeX; none if there are no such pages to read."""
    if not shutil.which("pdftotext"):
        return ""
    engine = next(filter(shutil.which, typesetting.engines(sent.main, sent.files)), None)
    own = original.compiled(Path(source.job.name), sent.part.upload.needed, engine) if engine else None
    return "".join(tokens(rendering.text_of(own.pdf))) if own and own.pdf else ""


def _title_notes(source: Document) -> Iterator[str]:
    """The readers make no block of a `thanks` in the metadata."""
    if source.formats[0] in MARKDOWN_KINDS:
        for block in yaml_metadata.yaml_blocks(source.sources.files[source.job.name].text):
            with suppress(yaml.YAMLError, AttributeError):
                stated = yaml.safe_load(block).get("thanks")
                notes = stated if isinstance(stated, list) else [stated]
                yield from (_MARKUP.sub(OTHER, note) for note in notes if isinstance(note, str))


def _is_printed(block: Block) -> bool:
    is_code_to_run = block.kind == BlockKind.CODE and block.language is None
    return block.exempt not in _NOT_PRINTED_HERE and not is_code_to_run


def _sure_text(block: Block) -> str:
    """Without what a build spells in its own way, or may rightly leave out."""
    return cover(block.plain, [(one.start, one.end) for one in block.alternatives], OTHER)


def _place(block: Block, source: Document) -> str:
    position = block.position(0, 1)
    if position and position.line:
        return f"{position.file}, line {position.line}"
    return ", ".join(filter(None, (source.job.title, block.section.title)))


def _lost_figures(sent: Sent, source: Document) -> Iterator[str]:
    """TeX and Typst stop at a picture that is missing. Word does not."""
    if not sent.main.endswith(".docx") or sent.unreadable:
        return
    manuscript = source.manuscript
    if "docx" in source.formats:
        expected = min(len(manuscript.figures), _pictures_in(source.sources.data(source.job.name)))
    else:
        floats = [one for one in manuscript.markup.floats if one.kind == TargetKind.FIGURE]
        named = sum(len(re.findall(r"!\[|\\includegraphics", file.text)) for file in source.sources.files.values())
        expected = min(named, sum(not any(block.alternatives for block in one.caption) for one in floats))
    in_word = sum(
        _pictures_in(data) for name, data in sent.files.items() if name.endswith(".docx") and name != sent.marked_copy
    )
    apart = sum(name.startswith("figures/") for name in sent.files)
    if (found := max(in_word, apart)) < expected:
        pictures = counted(found, "picture")
        yield f"{source.job.title}: it has {counted(expected, 'figure')}, and {sent.main} has {pictures}"


def _pictures_in(data: bytes) -> int:
    package = Package(data, text_only=True)
    return len(every(package.tree(package.main), _PICTURES))
