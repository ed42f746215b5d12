"""Decide which lines leave a document, and which are its reference list."""

import re
from collections.abc import Iterator

from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.numbers.dates import CITED_YEAR, YEAR
from pandoc_humanize.model.people.byline import CORRESPONDENCE
from pandoc_humanize.model.structure.titles import Titles, title_key
from pandoc_humanize.model.words.text import split_sentences
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line
from pandoc_humanize.submission.blind.places import has_institution
from pandoc_humanize.submission.blind.search import CONTACT, Search
from pandoc_humanize.submission.blind.words import folded, is_mostly_capitals, pattern, words_of
from pandoc_humanize.submission.upload import BYLINE, Passage
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_SIGNATURE, _NOTES, _CREDIT = "Signature of the letter", "Notes", "Funding and thanks"

_LABEL = lazy.regex(r"[\W\d]*?([^\W\d][\w'’ &/,()-]{2,70}?) ?(?::|\.(?= )|—|--)\s*")
_LEGEND = lazy.regex(r"(?i)(?:supplement\w+ |e)?(?:fig(?:ure|\.)?|table) ?[A-Z]?\d+[a-z]?(?:[.:|]| [—–A-Z-]|$)")
_FIRST_REFERENCE = lazy.regex(rf"(?:\[1\]|1\.)\s.*\b{YEAR}\b")
_YEAR = lazy.regex(rf"\b{CITED_YEAR}\b|https?://|\bdoi\b|(?i:\bin press\b|\bforthcoming\b)")
_SHARED_CREDIT = "contributed equally|equal(?:ly)? contribut|(?:joint|co-?) ?(?:first|senior|last) author"
_CONTACT_LABEL = r"^\W*(?:tel|telephone|phone|fax|e-?mail|orcid|address)\b\.?:"
_AUTHOR_NOTE = lazy.regex(rf"(?i){_SHARED_CREDIT}|\bon behalf of\b|{_CONTACT_LABEL}")
_CORRESPONDING = lazy.regex(r"(?i)corresponding author|to whom correspond|correspondence (?:to|should)")
_NOT_AN_ADDRESS = lazy.regex(r"(?i):|\b(?:editor|words?|figures?|tables?|supplement\w*|manuscript|20\d\d)\b")
_GREETING = lazy.regex(r"(?i)dear\b|to the editor")
_CLOSING_WORDS = any_of(
    "(?:yours|very truly) (?:sincerely|faithfully|truly|yours)",
    "(?:sincerely|respectfully|cordially)(?: yours| submitted)?",
    "(?:with )?(?:(?:best|kind|kindest|warm) )?(?:regards|wishes)",
    r"(?:best|yours|thank you|thanks)(?=,\s*$)",
)
_SIGN_OFF = lazy.regex(rf"(?i)\s*{_CLOSING_WORDS}(?:[,.!]\s*|\s*$)")
_NEXT_IN_A_LETTER = lazy.regex(r"(?i)\W*(?:reviewer|referee|editor|comment|response|reply|p\.? ?s\b|encl)")
_ORDINARY_PARAGRAPH = 40  # words
_LONGEST_TITLE_PAGE = 200  # lines
_OUTSIDE = (Kind.ASIDE, Kind.NOTE, Kind.RUNNING_HEAD)
_RESULTS = (Role.RESULTS, Role.DISCUSSION, Role.INTRODUCTION)


def _letters(text: str) -> str:
    return "".join(words_of(folded(text))).lower()


def _is(kind: str, heading: str) -> bool:
    return bool(pattern("headings", kind).fullmatch(title_key(heading).lstrip("*†‡✉ ")))


def _is_movable(heading: str) -> bool:
    return any(_is(kind, heading) for kind in ("always", "byline", "if-named"))


class Outline:
    def __init__(self, lines: list[Line], identity: Identity, search: Search, is_letter: bool) -> None:
        self._all = lines
        self._lines = [line for line in lines if line.kind not in _OUTSIDE and line.text.strip()]
        self._search, self._is_letter, self._titles = search, is_letter, Titles()
        self._paper_titles = {_letters(title) for title in identity.titles}
        self._typed = {letters for line in identity.typed_bylines if len(letters := _letters(line)) > 5}

    def take_out(self) -> list[Passage]:
        """Mark the lines, and return the text of those that leave."""
        stated = _taken(BYLINE, [line for line in self._lines if line.leaves])  # the markup calls them a byline
        self._find_typed_structure()
        self._find_references()
        sections = list(self._sections())
        signatures = list(self._signatures()) if self._is_letter else []
        typed = _taken(BYLINE, self._byline())
        return [stated, typed, *sections, *signatures, _taken(_CREDIT, self._credits()), _taken(_NOTES, self._notes())]

    def _credits(self) -> list[Line]:
        """Paragraphs under no such heading that say nothing else. A letter thanks its reviewers."""
        paragraphs = (line for line in self._lines if line.kind == Kind.TEXT and not (line.leaves or self._is_letter))
        return [
            line
            for line in paragraphs
            if (pattern("credit").search(line.text) or pattern("thanks").match(line.text))
            and all(_is_credit(line.text[slice(*span)]) for span in split_sentences(line.text))
        ]

    def _notes(self) -> list[Line]:
        """Footnotes that are about the authors, wherever their marks are."""
        found: list[Line] = []
        for line in (line for line in self._all if not line.leaves):
            is_title = line.kind == Kind.TITLE or _letters(line.text) in self._paper_titles
            for note in line.notes:
                text = " ".join(one.text for one in note).strip()
                first = text[: next(split_sentences(text), (0, 0))[1]]
                is_personal = _AUTHOR_NOTE.search(first) or _CORRESPONDING.search(first)
                if is_title or is_personal or (_is_credit(first) and not self._is_letter):
                    found += note
        return found

    def _role(self, line: Line) -> Role | None:
        return self._titles.role(title_key(line.text)) if line.level else None

    def _find_typed_structure(self) -> None:
        for line in self._lines:
            text = line.text.strip()
            if line.kind == Kind.TEXT and _LEGEND.match(text):
                line.kind = Kind.CAPTION
            elif line.kind == Kind.TEXT and not line.level and len(text) < 80 and not text[0].islower():
                is_named = self._titles.role(title_key(text)) or _is_movable(text)
                line.level = TYPED_HEADING if is_named and not _LABEL.fullmatch(text[:-1] + " ") else 0

    def _find_references(self) -> None:
        is_in_list = False
        for line in self._lines:
            label = _LABEL.match(line.text)
            if line.level or line.kind in (Kind.CAPTION, Kind.CELL) or (label and _is_movable(label[1])):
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
            label = None if line.level else _LABEL.match(line.text)
            heading = line.text.strip() if line.level else label[1] if label else ""
            if line.leaves or line.kind not in (Kind.TEXT, Kind.AUTHOR, Kind.ABSTRACT) or not _is_movable(heading):
                continue
            body = self._under_heading(index) if line.level else self._under_label(index)
            lines = [line, *body]
            is_named = any(map(self._names_an_author, lines))
            # "Funding" may be what a study is about, and what a reviewer asks about.
            is_in_results = parent is not None and parent is not line and self._role(parent) in _RESULTS
            is_topic = self._is_letter or (is_in_results and line.level and "acknowledg" not in heading.lower())
            is_credit = any(pattern("credit").search(one.text) for one in lines)
            if _is("byline", heading):
                has_address = any(has_institution(one.text) or CONTACT.search(one.text) for one in lines)
                body = [one for one in body if not _is_prose(one) or self._names_an_author(one)]
                is_reply = self._is_letter and any(not is_mostly_capitals(one.text) for one in lines)
                if (is_named or has_address) and not is_reply:
                    line.leaves = True
                    yield _taken(BYLINE, body if line.level else [line, *body])
            elif self._is_letter and not (line.level and _is("always", heading) and is_credit):
                continue
            elif (_is("always", heading) and not is_topic) or is_named or is_credit:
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
            is_other = self._role(line) is not None and not _is("always", line.text)
            is_typed = line.level == TYPED_HEADING and not self._is_name_line(line)
            label = _LABEL.match(line.text)
            has_other_label = label and self._is_other_label(label[1])
            is_higher = 0 < line.level < TYPED_HEADING and line.level <= heading.level
            is_foreign_table = line.kind == Kind.CELL and not (
                (body and body[-1].kind == Kind.CELL)
                or "contribut" in heading.text.lower()
                or _is("byline", heading.text)
            )
            if is_higher or is_other or (is_typed and (body or _is_movable(line.text))) or has_other_label:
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
            label = _LABEL.match(line.text)
            if (
                not line.continues
                or line.level
                or (label and (self._is_other_label(label[1]) or _is_movable(label[1])))
            ):
                break
            body.append(line)
        return body

    def _is_name_line(self, line: Line) -> bool:
        """Names and addresses, and little else."""
        mentions = self._search.mentions(line.text)
        covered = sum(len(_letters(line.text[one.start : one.end])) for one in mentions)
        is_sure = any(one.mask for one in mentions)
        return is_sure and is_mostly_capitals(line.text) and covered * 2 >= len(_letters(line.text))

    def _byline(self) -> list[Line]:
        found: list[Line] = []
        is_below_byline = False
        for line in self._lines[:_LONGEST_TITLE_PAGE]:
            if line.kind == Kind.TITLE or _letters(line.text) in self._paper_titles or line.leaves:
                is_below_byline = line.leaves and not _is_prose(line)
                continue
            is_byline = self._is_byline(line, is_below_byline)
            starts_text = self._role(line) not in (None, Role.APPENDIX, Role.OTHER, Role.DECLARATIONS)
            is_text = line.kind in (Kind.ABSTRACT, Kind.CAPTION) or _is_prose(line) or _GREETING.match(line.text)
            if starts_text or (is_text and not is_byline):
                break
            found += [line] * is_byline
            is_below_byline = is_byline
        return found

    def _is_byline(self, line: Line, is_below_byline: bool) -> bool:
        text = line.text.strip()
        if line.kind == Kind.AUTHOR or _letters(text) in self._typed or self._is_name_line(line):
            return not _GREETING.match(text)
        if line.kind == Kind.ABSTRACT or _is_prose(line):
            return False
        if _AUTHOR_NOTE.search(text) or CONTACT.search(text) or _CORRESPONDING.search(text):
            return not self._is_letter or any(one.mask for one in self._search.mentions(text))
        if CORRESPONDENCE.search(text[:60]) and self._names_an_author(line):
            return True
        if not is_mostly_capitals(text) or 0 < line.level < TYPED_HEADING:
            return False
        if is_below_byline and self._names_an_author(line) and not re.match(r"(?i)(?:running|short) |key ?words", text):
            return True
        is_address = line.continues or has_institution(text) or re.search(r"\d|,", text)
        return bool(is_below_byline and is_address and not _NOT_AN_ADDRESS.search(text) and not line.level)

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
        if line.kind in (Kind.CAPTION, Kind.REFERENCE) or _is_prose(line):
            return False
        if re.fullmatch(r"(?i)\W*the authors\W*", line.text):
            return False
        is_short = len(line.text.split()) <= 6 and not line.text.rstrip().endswith((".", ":", "?"))
        return bool(is_short or is_mostly_capitals(line.text) or _AUTHOR_NOTE.search(line.text))


def _is_prose(line: Line) -> bool:
    return len(line.text.split()) > _ORDINARY_PARAGRAPH and not is_mostly_capitals(line.text)


def _taken(heading: str, lines: list[Line]) -> Passage:
    """A line takes its footnotes with it."""
    notes = [one for line in lines for note in line.notes for one in note if not one.leaves]
    for line in (*lines, *notes):
        line.leaves = True
    return Passage(heading, tuple(line.for_title_page() for line in (*lines, *notes) if line.text.strip()))


def _is_credit(sentence: str) -> bool:
    return any(pattern(kind).search(sentence) for kind in ("credit", "thanks", "beside-credit"))
