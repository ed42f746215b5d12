"""Decide which lines leave a document, and which are its reference list."""

import re
from collections.abc import Iterator

from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.numbers.dates import CITED_YEAR, YEAR
from pandoc_humanize.model.structure.titles import Titles, title_key
from pandoc_humanize.model.words.text import split_sentences
from pandoc_humanize.submission.blind.front import Front
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line, main_flow
from pandoc_humanize.submission.blind.places import has_institution
from pandoc_humanize.submission.blind.search import Search
from pandoc_humanize.submission.blind.wording import (
    AUTHOR_NOTE,
    CONTACT,
    LABEL,
    is_credit,
    is_heading_of,
    is_movable,
    is_prose,
    letters,
    names_nothing,
    without_count,
)
from pandoc_humanize.submission.blind.words import is_mostly_capitals, pattern
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import BYLINE, Passage
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_SIGNATURE, _NOTES, _CREDIT = "Signature of the letter", "Notes", "Funding and thanks"

_LEGEND = lazy.regex(r"(?i)(?:supplement\w+ |e)?(?:fig(?:ure|\.)?|table) ?[A-Z]?\d+[a-z]?(?:[.:|]| [—–A-Z-]|$)")
_FIRST_REFERENCE = lazy.regex(rf"(?:\[1\]|1\.)\s.*\b{YEAR}\b")
_YEAR = lazy.regex(rf"\b{CITED_YEAR}\b|https?://|\bdoi\b|(?i:\bin press\b|\bforthcoming\b)")
_NOT_AN_ADDRESS = lazy.regex(r"(?i):|\b(?:editor|words?|figures?|tables?|supplement\w*|manuscript|20\d\d)\b")
_CLOSING_WORDS = any_of(
    "(?:yours|very truly) (?:sincerely|faithfully|truly|yours)",
    "(?:sincerely|respectfully|cordially)(?: yours| submitted)?",
    "(?:with )?(?:(?:best|kind|kindest|warm) )?(?:regards|wishes)",
    r"(?:best|yours|thank you|thanks)(?=,\s*$)",
)
_SIGN_OFF = lazy.regex(rf"(?i)\s*{_CLOSING_WORDS}(?:[,.!]\s*|\s*$)")
_NEXT_IN_A_LETTER = lazy.regex(r"(?i)\W*(?:reviewer|referee|editor|comment|response|reply|p\.? ?s\b|encl)")
_RESULTS = (Role.RESULTS, Role.DISCUSSION, Role.INTRODUCTION)


class Outline:
    def __init__(self, lines: list[Line], identity: Identity, search: Search, purpose: Purpose) -> None:
        self.doubt = ""  # why the end of the front matter is not sure
        self.lost_title = ""  # a line that left, and may be the only title
        self._all, self._lines = lines, main_flow(lines)
        self._identity, self._search, self._titles = identity, search, Titles()
        self._is_letter, self._is_manuscript = purpose == Purpose.LETTER, purpose == Purpose.MANUSCRIPT
        self._typed = {own for line in identity.typed_bylines if len(own := letters(line)) > 5}

    def take_out(self) -> list[Passage]:
        """Mark the lines, and return the text of those that leave."""
        stated = _taken(BYLINE, [line for line in self._lines if line.leaves])  # the markup calls them a byline
        self._find_typed_structure()
        self._find_references()
        sections = list(self._sections())
        signatures = list(self._signatures()) if self._is_letter else []
        front = Front(self._lines, self._identity.titles, self._identity.names, self._identity.subtitles)
        self.doubt = front.doubt if self._is_manuscript and self._identity.names else ""
        # A supplement may open with a table, and a letter with the editor's address.
        has_title_page = self._is_manuscript and not front.doubt
        private = front.private if has_title_page else list(self._known_byline(front.private))
        sections += self._statements_among(private)
        typed = _taken(BYLINE, [line for line in private if not line.leaves])
        self.lost_title = front.lost_title() if has_title_page else ""
        credits, notes = _taken(_CREDIT, self._credits()), _taken(_NOTES, self._notes(front.title))
        return [stated, typed, *sections, *signatures, credits, Passage(_CREDIT, tuple(self._cut_funding())), notes]

    def _statements_among(self, private: list[Line]) -> Iterator[Passage]:
        """What leaves the front matter under a heading of its own keeps that heading."""
        for line in private:
            heading = line.shown().strip(" :.")
            if (
                not line.level
                or line.leaves
                or is_heading_of("byline", heading)
                or is_heading_of("title-page", heading)
            ):
                continue
            below = self._lines[self._lines.index(line) + 1 :]
            body: list[Line] = []
            for one in below:
                is_next_heading = 0 < one.level < TYPED_HEADING or (one.level and (body or line.level == one.level))
                if one not in private or one.leaves or is_next_heading:
                    break
                body.append(one)
            is_listed = any(is_heading_of(kind, heading) for kind in ("availability", "declarations", "statement"))
            is_statement = is_listed or self._role(line) or is_movable(heading)
            if body and (is_statement or (names_nothing(heading) and body[0].text.rstrip().endswith("."))):
                passage = _taken(heading, [line, *body])
                yield passage._replace(paragraphs=passage.paragraphs[1:])

    def _cut_funding(self) -> Iterator[str]:
        """Among the declarations, a sentence on funding may share its paragraph with others."""
        is_declaration = False
        for line in self._lines:
            if line.level:
                is_declaration = self._role(line) == Role.DECLARATIONS or is_heading_of("declarations", line.text)
            elif is_declaration and line.kind == Kind.TEXT and not (line.leaves or self._is_letter):
                for start, end in split_sentences(line.text):
                    if pattern("credit").search(line.text[start:end]):
                        line.edits.append((start, len(line.text) - len(line.text[end:].lstrip()), ""))
                        yield line.shown(start, end)

    def _credits(self) -> list[Line]:
        """Paragraphs under no such heading that say nothing else. A letter thanks its reviewers."""
        paragraphs = (line for line in self._lines if line.kind == Kind.TEXT and not (line.leaves or self._is_letter))
        return [
            line
            for line in paragraphs
            if (pattern("credit").search(line.text) or pattern("thanks").match(line.text))
            and all(is_credit(line.text[slice(*span)]) for span in split_sentences(line.text))
        ]

    def _notes(self, title: list[Line]) -> list[Line]:
        """Footnotes that are about the authors, wherever their marks are."""
        found: list[Line] = []
        for line in (line for line in self._all if not line.leaves):
            for note in line.notes:
                text = " ".join(one.text for one in note).strip()
                first = text[: next(split_sentences(text), (0, 0))[1]]
                is_on_title = line.kind == Kind.TITLE or line in title
                if is_on_title or AUTHOR_NOTE.search(first) or (is_credit(first) and not self._is_letter):
                    found += note
        return found

    def _role(self, line: Line) -> Role | None:
        return self._titles.role(title_key(without_count(line.text))) if line.level else None

    def _find_typed_structure(self) -> None:
        for line in self._lines:
            text = line.text.strip()
            if line.kind == Kind.TEXT and _LEGEND.match(text):
                line.kind = Kind.CAPTION
            elif line.kind == Kind.TEXT and not line.level and len(text) < 80 and not text[0].islower():
                is_named = self._titles.role(title_key(without_count(text))) or is_movable(text)
                line.level = TYPED_HEADING if is_named and not LABEL.fullmatch(text[:-1] + " ") else 0

    def _find_references(self) -> None:
        is_in_list = False
        for line in self._lines:
            label = LABEL.match(line.text)
            if line.level or line.kind in (Kind.CAPTION, Kind.CELL) or (label and is_movable(label[1])):
                is_in_list = self._role(line) == Role.REFERENCES
            elif is_in_list and self._is_letter and not _YEAR.search(line.text):
                is_in_list = False
            elif is_in_list and _YEAR.search(line.text):
                line.kind = Kind.REFERENCE

    def _sections(self) -> Iterator[Passage]:
        parent: Line | None = None
        for index, line in enumerate(self._lines):
            if line.level and (parent is None or line.level <= parent.level or self._role(line) in _RESULTS):
                parent = line
            label = None if line.level else LABEL.match(line.text)
            heading = line.text.strip() if line.level else label[1] if label else ""
            if line.leaves or line.kind not in (Kind.TEXT, Kind.AUTHOR, Kind.ABSTRACT) or not is_movable(heading):
                continue
            body = self._under_heading(index) if line.level else self._under_label(index)
            lines = [line, *body]
            is_named = any(map(self._names_an_author, lines))
            # "Funding" may be what a study is about, and what a reviewer asks about.
            is_in_results = parent is not None and parent is not line and self._role(parent) in _RESULTS
            is_topic = self._is_letter or (is_in_results and line.level and "acknowledg" not in heading.lower())
            has_credit = any(pattern("credit").search(one.text) for one in lines)
            if is_heading_of("byline", heading):
                has_address = any(has_institution(one.text) or CONTACT.search(one.text) for one in lines)
                body = [one for one in body if not is_prose(one.text) or self._names_an_author(one)]
                is_reply = self._is_letter and any(not is_mostly_capitals(one.text) for one in lines)
                if (is_named or has_address) and not is_reply:
                    line.leaves = True
                    yield _taken(BYLINE, body if line.level else [line, *body])
            elif self._is_letter and not (line.level and is_heading_of("always", heading) and has_credit):
                continue
            elif (is_heading_of("always", heading) and not is_topic) or is_named or has_credit:
                passage = _taken(heading.strip(" :."), lines)
                first = [line.for_title_page(label.end())] if label else []
                yield passage._replace(paragraphs=(*filter(None, first), *passage.paragraphs[1:]))

    def _names_an_author(self, line: Line) -> bool:
        """Or may do so by initials. In a disclosure, MR is more likely a person than a scan."""
        return any(one.mask or "citation" not in one.doubt for one in self._search.mentions(line.text)) or (
            self._search.has_initials(line.text)
        )

    def _under_heading(self, index: int) -> list[Line]:
        heading, body = self._lines[index], list[Line]()
        for line in self._lines[index + 1 :]:
            if (body or [heading])[-1].ends_section:
                break
            is_other = self._role(line) is not None and not is_heading_of("always", line.text)
            is_typed = line.level == TYPED_HEADING and not self._is_name_line(line)
            label = LABEL.match(line.text)
            has_other_label = label and self._is_other_label(label[1])
            is_higher = 0 < line.level < TYPED_HEADING and line.level <= heading.level
            is_foreign_table = line.kind == Kind.CELL and not (
                (body and body[-1].kind == Kind.CELL)
                or "contribut" in heading.text.lower()
                or is_heading_of("byline", heading.text)
            )
            if is_higher or is_other or (is_typed and (body or is_movable(line.text))) or has_other_label:
                break
            if line.kind in (Kind.CAPTION, Kind.REFERENCE, Kind.TITLE) or is_foreign_table:
                break
            if _FIRST_REFERENCE.match(line.text) and not has_institution(line.text):
                break
            body.append(line)
        return body

    def _is_other_label(self, label: str) -> bool:
        key = title_key(label)
        is_known = self._titles.role(key) or key in self._titles.not_prose or key.startswith("word count")
        # "Methodology: J.K." is a line of the contributions.
        is_contribution = self._titles.role(key) in (Role.METHODS, Role.RESULTS, Role.DISCUSSION)
        return bool(is_known and not is_contribution)

    def _under_label(self, index: int) -> list[Line]:
        """The rest of its paragraph."""
        body = []
        for line in self._lines[index + 1 :]:
            label = LABEL.match(line.text)
            if not line.continues or line.level or (label and (self._is_other_label(label[1]) or is_movable(label[1]))):
                break
            body.append(line)
        return body

    def _is_name_line(self, line: Line) -> bool:
        """Names and addresses, and little else."""
        mentions = self._search.mentions(line.text)
        covered = sum(len(letters(line.text[one.start : one.end])) for one in mentions)
        is_sure = any(one.mask for one in mentions)
        return is_sure and is_mostly_capitals(line.text) and covered * 2 >= len(letters(line.text))

    def _known_byline(self, lines: list[Line]) -> Iterator[Line]:
        is_below_byline = False
        for line in lines:
            text = line.text.strip()
            is_note = AUTHOR_NOTE.search(text) or CONTACT.search(text)
            is_own_note = is_note and (not self._is_letter or any(one.mask for one in self._search.mentions(text)))
            is_known = line.kind == Kind.AUTHOR or letters(text) in self._typed or self._is_name_line(line)
            is_place = line.continues or has_institution(text) or re.search(r"\d|,", text)
            is_address = is_place and is_mostly_capitals(text) and not (line.level or _NOT_AN_ADDRESS.search(text))
            is_below_byline = bool(is_known or is_own_note or (is_below_byline and is_address))
            if is_below_byline:
                yield line

    def _signatures(self) -> Iterator[Passage]:
        for index, line in enumerate(self._lines):
            if line.leaves or not (sign_off := _SIGN_OFF.match(line.text)):
                continue
            rest = line.text[sign_off.end() :].strip()
            if rest and not self._is_signature(Line(rest)):
                continue
            line.edits += [(len(sign_off[0].rstrip()), len(line.text), "")] if rest else []
            block = []
            for following in self._lines[index + 1 :]:
                if not self._is_signature(following):
                    break
                block.append(following)
            yield Passage(_SIGNATURE, (*filter(None, [rest]), *_taken(_SIGNATURE, block).paragraphs))

    def _is_signature(self, line: Line) -> bool:
        if _NEXT_IN_A_LETTER.match(line.text) or 0 < line.level < TYPED_HEADING or self._role(line):
            return False
        if line.kind in (Kind.CAPTION, Kind.REFERENCE) or is_prose(line.text):
            return False
        if re.fullmatch(r"(?i)\W*the authors\W*", line.text):
            return False
        is_short = len(line.text.split()) <= 6 and not line.text.rstrip().endswith((".", ":", "?"))
        return bool(is_short or is_mostly_capitals(line.text) or AUTHOR_NOTE.search(line.text))


def _taken(heading: str, lines: list[Line]) -> Passage:
    """A line takes its footnotes with it."""
    notes = [one for line in lines for note in line.notes for one in note if not one.leaves]
    for line in (*lines, *notes):
        line.leaves = True
    printed = Line.for_byline if heading == BYLINE else Line.for_title_page
    return Passage(heading, tuple(printed(line) for line in (*lines, *notes) if line.text.strip()))
