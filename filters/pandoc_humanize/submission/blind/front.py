"""Where the front matter ends, and which of its lines are known to be harmless."""

import re
from collections.abc import Iterable, Iterator

from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.people.personal_names import INSTITUTION, person_named
from pandoc_humanize.model.structure.titles import Titles, title_key
from pandoc_humanize.model.words.text import PLACEHOLDER, split_sentences
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line
from pandoc_humanize.submission.blind.people import is_group
from pandoc_humanize.submission.blind.wording import (
    AUTHOR_NOTE,
    CONTACT,
    LABEL,
    is_address,
    is_credit,
    is_heading_of,
    is_movable,
    is_prose,
    letters,
    names_nothing,
    proper_names,
    without_count,
)
from pandoc_humanize.submission.blind.words import folded, is_mostly_capitals, pattern, words_of
from pandoc_humanize.support import lazy

_GREETING = lazy.regex(r"(?i)dear\b|to the editor")
_ABBREVIATION = lazy.regex(r"[a-z]?[A-Z][\w-]*[A-Z\d]s?(?:$|[\s:=,;–—])")
_MORE_THAN_LAYOUT = lazy.regex(r"[A-Z][A-Za-z]|[^\x00-\x7f]|@|\w\.[a-z]{2}|\d[\d -]{4}")
_NOT_OF_THE_TEXT = (None, Role.ABSTRACT, Role.APPENDIX, Role.OTHER, Role.DECLARATIONS, Role.ACKNOWLEDGMENTS)
_LONGEST_FRONT = 200  # lines
_LINES_ON_A_PAGE = 30
_LONGEST_FIELD = 12  # words, as in "Study design: retrospective cohort"
_SHORTEST_PIECE = 8  # letters, of a title that is typed on several lines
_SHORTEST_TITLE = 4  # words
_NO_END = "it has no abstract, section or running prose. Put a heading, such as Abstract, where the text starts"
_STRAY_TEXT = (
    '"{}" may be a note on the authors or a part of the text. '
    "Give it a heading, such as Acknowledgments or Abstract, or move it under one"
)


class Front:
    def __init__(
        self, lines: list[Line], titles: Iterable[str], names: Iterable[str], subtitles: Iterable[str] = ()
    ) -> None:
        """`lines` are those of the main flow, and `names` those of the authors who are known."""
        self.private: list[Line] = []  # all that is not known to be harmless
        self.doubt = ""  # why its end is not sure, and what to do
        self._lines = lines[:_LONGEST_FRONT]
        self._titles = {letters(title) for title in titles if title}
        self._subtitles = set(map(letters, subtitles))
        self._surnames = {person_named(folded(name)).surname.lower() for name in names if not is_group(name)}
        self._roles = Titles()
        limit = next((at for at, line in enumerate(self._lines) if self._opens_text(line)), len(self._lines))
        self._page = self._lines[:limit]
        self._has_abstract = any(map(_opens_abstract, self._lines[limit : limit + 1]))
        self.title = self._title_lines()
        end = self._sort()
        if end == len(self._lines) and self.private:
            self.doubt = _NO_END
        self.private += self._below(end)

    def lost_title(self) -> str:
        """Once the lines are marked: the first one, if it reads like a title and leaves, and no title stays."""
        titles = (*self.title, *(line for line in self._lines if line.kind == Kind.TITLE))
        first = next((line for line in self._page if not (_is_layout(line) or is_harmless(line.shown()))), None)
        if not (first and first.leaves) or not all(line.leaves or is_harmless(line.shown()) for line in titles):
            return ""
        text = first.shown()
        words = [word for word in words_of(text) if len(word) > 2]
        is_worded = len(words) >= _SHORTEST_TITLE and len(proper_names(text)) * 3 <= len(words)
        is_note = first.kind == Kind.AUTHOR or CONTACT.search(text) or AUTHOR_NOTE.search(text) or is_credit(text)
        return text if is_worded and not (is_note or is_movable(text)) else ""

    def _sort(self) -> int:
        """Returns where the text starts."""
        heading: Line | None = None  # a harmless one, that the lines stand under
        for at, line in enumerate(self._page):
            text = line.shown()
            if line.leaves or line in self.title:
                heading = None
            elif _is_layout(line):
                continue
            elif is_harmless(text):
                heading = line if _is_bare_label(text) or self._heads_text(at) else None
            elif self._is_about_authors(line) and not (heading and _is_sentence(text) and not CONTACT.search(text)):
                heading = None
                self.private.append(line)
            elif heading and _belongs_under(line, heading, is_first=self._page[at - 1] is heading):
                continue
            elif self._starts_section(at):
                if not self._has_abstract:
                    return at
                heading = line
            elif line.kind == Kind.CAPTION or _is_paragraph(text) or self._is_last_sentence(at):
                is_sure = line.kind == Kind.CAPTION or _is_paragraph(text) or names_nothing(text)
                if self._has_abstract or not is_sure:
                    self.doubt = self.doubt or _STRAY_TEXT.format(" ".join(text.split()[:8]) + "…")
                return at
            else:
                heading = None
                self.private.append(line)
        return len(self._page)

    def _opens_text(self, line: Line) -> bool:
        text = line.shown()
        if _is_count_of_a_part(text):
            return False
        if line.leaves or _opens_abstract(line) or _GREETING.match(text):
            return not line.leaves
        label = LABEL.match(text)
        is_labelled = label and len(text.split()) > _LONGEST_FIELD and not is_mostly_capitals(text)
        heading = label[1] if label and is_labelled else text
        return self._roles.role(title_key(without_count(heading))) not in _NOT_OF_THE_TEXT

    def _title_lines(self) -> list[Line]:
        found = [line for line in self._page if not line.leaves and self._is_stated_title(line)]
        if not found:
            unknown = (line for line in self._page if not (_is_layout(line) or is_harmless(line.shown())))
            first = next(unknown, None)
            is_title = first and not (first.leaves or self._is_about_authors(first) or _is_paragraph(first.shown()))
            found = [first] if first and is_title else []
        for above, line in zip(self._page, self._page[1:], strict=False):
            is_alike = line.kind == Kind.TITLE or line.continues or 0 < line.level == above.level
            is_more = above in found and is_alike and not (line.leaves or self._is_about_authors(line))
            is_plain = names_nothing(line.shown()) or not is_mostly_capitals(line.text)
            is_subtitle = letters(line.text) in self._subtitles and not (line.leaves or self._is_about_authors(line))
            if line not in found and (is_subtitle or (is_more and is_plain and not is_prose(line.text))):
                found.append(line)
        return found

    def _is_stated_title(self, line: Line) -> bool:
        """A byline may be typed in the title's own paragraph or style."""
        text = re.sub(r"(?i)^(?:full |manuscript |article )?title:", "", line.shown())
        own = letters(PLACEHOLDER.sub("", line.text) if text == line.shown() else text) or letters(text)
        if own in self._titles and not line.continues:
            return True
        is_piece = len(own) > _SHORTEST_PIECE and any(own in title for title in self._titles)
        is_first = line.kind == Kind.TITLE and not any(
            other.kind == Kind.TITLE for other in self._page[: self._page.index(line)]
        )
        return is_first or text != line.shown() or (is_piece and not self._is_about_authors(line))

    def _is_about_authors(self, line: Line) -> bool:
        text = line.shown()
        first = text[: next(split_sentences(text), (0, 0))[1]]
        if line.kind == Kind.AUTHOR or AUTHOR_NOTE.search(first) or is_credit(first) or is_address(first):
            return True
        if is_prose(text):
            return False
        has_name = any(word.lower() in self._surnames and word[0].isupper() for word in words_of(folded(line.text)))
        is_institution = INSTITUTION.search(text) and is_mostly_capitals(text) and proper_names(text)
        is_labelled = is_movable(text) or is_heading_of("title-page", text)
        return bool(CONTACT.search(text) or is_labelled or is_institution or (has_name and not _is_paragraph(text)))

    def _starts_section(self, at: int) -> bool:
        line, following = self._page[at], self._page[at + 1 : at + 2]
        if not line.level or any(map(self._is_about_authors, following)):
            return False
        if line.level < TYPED_HEADING and not self._has_abstract:
            return True
        if line.level < TYPED_HEADING and any(_is_paragraph(below.shown()) for below in following):
            return True
        return names_nothing(line.shown()) and any(_is_sentence(below.shown()) for below in following)

    def _heads_text(self, at: int) -> bool:
        """Whether a line with a count is a heading, and not an item in a list of counts."""
        line, following = self._page[at], self._page[at + 1 : at + 2]
        words = without_count(line.shown())
        is_heading = words != line.shown() and (line.level or _is_bare_label(words))
        return bool(is_heading) and any(_is_sentence(below.shown()) for below in following)

    def _is_last_sentence(self, at: int) -> bool:
        """With neither a byline nor an abstract after it to show that it is front matter."""
        if self._has_abstract or not _is_sentence(self._page[at].shown()):
            return False
        for line in self._page[at + 1 :]:
            if self._is_about_authors(line) or _is_paragraph(line.shown()):
                return not self._is_about_authors(line)
        return True

    def _below(self, end: int) -> Iterator[Line]:
        """Some journals set the addresses under the abstract, or in a box at the foot of the first page."""
        is_below_another = False
        for line in self._lines[end : end + _LINES_ON_A_PAGE]:
            text = line.shown()
            is_note = bool(AUTHOR_NOTE.search(text) or CONTACT.search(text)) and (
                is_mostly_capitals(text) or len(text.split()) <= _LONGEST_FIELD
            )
            is_marked = is_below_another or bool(PLACEHOLDER.match(line.text))
            is_below_another = line.kind == Kind.AUTHOR or (
                line.kind == Kind.TEXT and (is_note or (is_marked and is_address(text)))
            )
            if is_below_another and not line.leaves and not _GREETING.match(self._lines[end].text):
                yield line


def _opens_abstract(line: Line) -> bool:
    label = LABEL.match(line.shown())
    words = [without_count(line.text), *([label[1]] if label else [])]
    is_named = any(pattern("abstract").fullmatch(letters(one)) for one in words)
    has_number = re.search(r"\d", line.text) and len(line.text.split()) <= _LONGEST_FIELD
    is_count = has_number and label and not 0 < line.level < TYPED_HEADING
    runs_in = re.match(r"(?i)abstract\b", line.text) and is_prose(line.text)
    return line.kind == Kind.ABSTRACT or (is_named and not is_count) or bool(runs_in)


def _is_layout(line: Line) -> bool:
    """A rule, a page number, or the name of a font that a macro sets."""
    is_short = len(words_of(line.text)) <= 2 or not line.text.strip()
    return is_short and not line.continues and not _MORE_THAN_LAYOUT.search(line.shown())


def _is_count_of_a_part(text: str) -> bool:
    """As "Abstract: 180" is."""
    count = re.fullmatch(r"([\w ]+?) ?[:=] ?\d[\d,/]{0,8}\.?", text)
    return bool(count and pattern("counted-parts").fullmatch(count[1]))


def is_harmless(text: str) -> bool:
    if _is_count_of_a_part(text):
        return True
    label = LABEL.match(f"{text} ")
    is_count = pattern("count").search(text) and re.search(r"\d", text) and names_nothing(text)
    is_labelled = is_heading_of("harmless", text) or (label and is_heading_of("harmless", label[1]))
    return bool((is_labelled and not CONTACT.search(text)) or (is_count and len(text.split()) <= 2 * _LONGEST_FIELD))


def _is_bare_label(text: str) -> bool:
    has_count = without_count(text) != text
    return is_heading_of("harmless", text) and not (has_count or is_heading_of("article-type", text))


def _belongs_under(line: Line, heading: Line, is_first: bool) -> bool:
    text = line.shown()
    if line.level and not is_first and not _ABBREVIATION.match(text):
        return False
    # Nothing shows where a typed heading's lines end, so there a line of names may be the byline's.
    is_sure = 0 < heading.level < TYPED_HEADING or not is_mostly_capitals(text) or len(text.split()) == 1
    if is_sure and is_harmless(heading.shown()):
        return True
    return is_first or _is_sentence(text) or names_nothing(text) or bool(_ABBREVIATION.match(text))


def _is_sentence(text: str) -> bool:
    return is_prose(text) or (text.endswith((".", "?", "!")) and len(text.split()) > 3 and not is_mostly_capitals(text))


def _is_paragraph(text: str) -> bool:
    return is_prose(text) or (_is_sentence(text) and len(list(split_sentences(text))) > 2)
