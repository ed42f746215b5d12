"""Who wrote a submission."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import read_together
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, DocumentKind, MarkKind, Role
from pandoc_humanize.model.people.byline import CORRESPONDENCE, LEADING_MARK
from pandoc_humanize.model.people.personal_names import is_personal, split_names, with_plain_marks
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.model.words.text import EMAIL
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.blind import word_text
from pandoc_humanize.submission.blind.front import Front, is_harmless
from pandoc_humanize.submission.blind.latex_text import Reader
from pandoc_humanize.submission.blind.line import Kind, Line, main_flow
from pandoc_humanize.submission.blind.places import has_institution, institutions_in
from pandoc_humanize.submission.blind.wording import is_address, is_credit, letters
from pandoc_humanize.submission.blind.words import folded, is_mostly_capitals, pattern
from pandoc_humanize.submission.byline import Byline
from pandoc_humanize.support import lazy

_ACCOUNT = lazy.regex(r"(?:github|gitlab|twitter|x)\.com/([\w-]{3,})/?(?![\w/-])")
_CONTACT_LABEL = lazy.regex(r"(?i)\b(?:tel|telephone|phone|fax|e-?mail|orcid)\b.*")
_NOBODY = lazy.regex(r"(?i)anonym|blinded|^(?:the )?authors?$")


class Identity(NamedTuple):
    names: tuple[str, ...] = ()
    affiliations: tuple[str, ...] = ()
    emails: tuple[str, ...] = ()
    accounts: tuple[str, ...] = ()  # on the sites where code is kept
    documents: tuple[Document, ...] = ()  # the manuscript first
    is_known: bool = False  # an author was found, or the source is said to name none

    @classmethod
    def of(cls, documents: list[Document], byline: Byline) -> "Identity":
        papers = [document for document in documents if not _is_letter(document)]
        fronts = [byline.front, *(document.manuscript.front_matter for document in papers)]
        authors = [author for front in fronts for author in front.authors if not _NOBODY.search(author.name)]
        names = [author.name for author in authors]
        lines = [line for document in papers for line in _byline_lines(document, names)]
        lines += [line.for_title_page() for line in _lines_of(byline.own_page)] if byline.own_page else []
        names += [name for line in lines for name in _contact_names(line)]
        places = [place for front in fronts for place in front.affiliations]
        places += [place for author in authors for place in author.affiliations]
        titles = {letters(front.title) for front in fronts}
        places += [place for line in lines if letters(line) not in titles for place in _addresses_in(line, names)]
        places = [place for place in places if not _NOBODY.search(place)]
        text = " ".join([*lines, *(author.email for author in authors)])
        return cls(
            tuple(dict.fromkeys(name for name in names if not _NOBODY.search(name) and not has_institution(name))),
            tuple(dict.fromkeys([*places, *filter(has_institution, names)])),
            tuple(dict.fromkeys(EMAIL.findall(text))),
            tuple(dict.fromkeys(_ACCOUNT.findall(text))),
            tuple(documents),
            bool(authors) or byline.is_anonymous,
        )

    @property
    def titles(self) -> list[str]:
        return [title for document in self.documents if (title := document.manuscript.front_matter.title)]

    @property
    def subtitles(self) -> list[str]:
        return [line for document in self.documents for line in _subtitles(document)]

    @property
    def typed_bylines(self) -> list[str]:
        """Of a letter, the lines above the text may be the editor's."""
        fronts = (document.manuscript.front_matter for document in self.documents if not _is_letter(document))
        return [line for front in fronts for block in front.byline for line in block.shown().split("\n")]

    @property
    def abbreviations(self) -> dict[str, str]:
        return {one.short: one.long for document in self.documents for one in document.manuscript.abbreviations}


def _subtitles(document: Document) -> list[str]:
    return [block.plain for block in document.manuscript.front_matter.title_blocks[1:]]


def _is_letter(document: Document) -> bool:
    return document.manuscript.kind == DocumentKind.LETTER


def _is_in_byline(block: Block) -> bool:
    is_under_heading = pattern("headings", "byline").fullmatch(title_key(block.section.title))
    label = re.match(r"\W*([^:]{5,40}):", block.plain)
    has_label = label and pattern("headings", "byline").fullmatch(title_key(label[1]))
    is_short = block.kind != BlockKind.HEADING and is_mostly_capitals(block.plain)
    return bool(has_label or (is_short and (is_under_heading or block.exempt == "affiliations")))


def _lines_of(document: Document) -> list[Line]:
    if "latex" in document.formats:
        codes = read_together({name: file.text for name, file in document.sources.files.items()})
        return [*Reader(codes, next(iter(codes))).lines]
    if "docx" in document.formats:
        return [*word_text.read(Package(document.sources.encoded(document.job.name)), "")]
    return [
        Line(text, kind=_kind_of(block), level=block.level)
        for block in document.manuscript.blocks
        for text in block.shown().split("\n")
    ]


def _kind_of(block: Block) -> Kind:
    if block.kind == BlockKind.FOOTNOTE:
        return Kind.NOTE
    return Kind.ASIDE if block.zone == Role.ABSTRACT else Kind.TEXT


def _byline_lines(document: Document, names: list[str]) -> Iterator[str]:
    """All that the front matter says of the authors, which is more than their byline keeps, such as a street."""
    manuscript = document.manuscript
    for block in manuscript.blocks:
        if block in manuscript.front_matter.byline or _is_in_byline(block):
            yield from block.shown().split("\n")
            yield from (mark.target for mark in block.marks if mark.kind == MarkKind.LINK)
    lines = _lines_of(document)
    front = Front(main_flow(lines), [manuscript.front_matter.title], names, _subtitles(document))
    private = [*(line for line in lines if line.leaves), *front.private]
    notes = [one for line in (*private, *front.title) for note in line.notes for one in note]
    heads = [line for line in lines if line.kind == Kind.RUNNING_HEAD and is_address(line.shown())]
    yield from (line.for_title_page() for line in (*private, *notes, *heads))


def _contact_names(line: str) -> list[str]:
    """A corresponding author may be named nowhere else."""
    label, colon, rest = line.partition(":")
    if not (colon and CORRESPONDENCE.search(label)):
        return []
    names = [name for name, _ in split_names(rest)[:1] if is_personal(name)]
    return [name for name in names if not re.search(r"[^\w .'’-]", name)]


def _addresses_in(line: str, names: list[str]) -> list[str]:
    """A note may name an institution in the middle of a sentence."""
    if pattern("not-an-address").search(line) or is_harmless(line):
        return []
    if address := _address_in(line, names):
        return [address]
    return [] if is_credit(line) else institutions_in(folded(line))


def _address_in(line: str, names: list[str]) -> str:
    line = _CONTACT_LABEL.sub("", EMAIL.sub("", with_plain_marks(line)))
    line = re.sub(r"\^[^^]*\^", ";", re.sub(r"^[^:,]*:", "", line))
    mark = LEADING_MARK.match(line)
    line = line[mark.end() :] if mark and has_institution(line.partition(",")[0]) else line
    surnames = {name.split()[-1].lower() for name in names if name.split()}
    parts = [
        part
        for part in line.split(",")
        if has_institution(part) or not surnames.intersection(re.findall(r"[\w'-]+", part.lower()))
    ]
    address = ",".join(part for part in parts if not re.fullmatch(r"(?i) *(?:M\.?D|Ph\.?D)\.? *", part))
    is_address = has_institution(folded(address)) or re.search(r"\d+,? [A-Z][a-z]|[a-z] \d+,", address)
    return address.strip(" ,;") if is_address and is_mostly_capitals(address) and "://" not in address else ""
