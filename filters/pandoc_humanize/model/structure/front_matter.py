"""The title, authors, affiliations and keywords: as the markup states them, or else as they are typed."""

import re
from collections.abc import Sequence
from copy import deepcopy
from itertools import dropwhile, islice
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.markup import Markup
from pandoc_humanize.model.people.byline import CORRESPONDENCE, LEADING_MARK, Author, Byline, is_starred_email
from pandoc_humanize.model.people.composing import composed
from pandoc_humanize.model.people.personal_names import (
    HAS_DEGREE,
    INSTITUTION,
    is_personal,
    may_be_one_person,
    split_names,
    with_plain_marks,
)
from pandoc_humanize.model.people.printed import Line, words_of
from pandoc_humanize.model.words.text import EMAIL, NOTE, PLACEHOLDER, WORD, cover, merged
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of
from pandoc_humanize.support.resources import word_lists

_KEYWORDS = lazy.regex(r"(?i)\s*(?:key ?words?|index terms)\b *(?P<mark>\s*[:.—–\n-])?\s*")
_WRITERS = r"(?:(?:list of|names of(?: the)?|all) )?(?:(?:co-?)?author|contributor|investigator)(?:s|\(s\)|s?['’]s?)?"
_AUTHORS_LABEL = rf"(?:{_WRITERS}(?: (?:list|names?|information|details))?(?: (?:and|&) \w+)?|(?:full )?names?)"
_AUTHORS = lazy.regex(rf"(?i)(?:{_AUTHORS_LABEL} ?(?::|$)|(?:written |prepared )?by\b:?)\s*")
_OF_A_TITLE_PAGE = lazy.regex(rf"(?i)\W*(?:{_AUTHORS_LABEL}|title(?: page)?|.*affiliations?|.*correspond.*)\W*")
TITLE_LABEL = lazy.regex(r"(?i)(?:(?:full|manuscript|article) )?title(?: page)? ?(?::\s*|$)")
_STATED_COUNT = lazy.regex(r"(?i)(?:\w+ ){0,3}(?:count|words|figures|tables|references)\b[^:]{0,40}: *\d")
_AFFILIATIONS = lazy.regex(r"(?i)(?:author )?affiliations?(?::\s*|$)")
_LABEL_OF_A_FIELD = r"(?:(?:article|manuscript|paper|submission|study) )?type|[\w ]*\b(?:date|journal|version)"
_OTHER_LABEL = lazy.regex(rf"(?i)(?:running|short|abbreviated) (?:title|head)|(?:{_LABEL_OF_A_FIELD}) ?:")
_OPENS_A_JOURNAL = r"(?:the )?(?:(?:annals|archives|proceedings) of|frontiers in|plos|bmc|jama|ieee)\b"
_NAMES_A_JOURNAL = lazy.regex(rf"(?i){_OPENS_A_JOURNAL}|(?:the )?journal\b|.*\bjournal(?: of\b|$)")
_SENT_TO = lazy.regex(r"(?i)(?:\w+ ){0,3}(?:submitted|submission) to\b")
_DATE = lazy.regex(r"(?:\w+[ ,./-]+){0,2}\d{4}(?:-\d\d-\d\d)?")
_MOST_ABOVE_NAMES = 5  # blocks
_LONGEST_BARE_NAME = 4  # words
_LONGEST_JOURNAL_NAME = 9  # words
_LONGEST_TITLE = 40  # words
_LONGEST_TITLE_PAGE = 200  # blocks
_MOST_COLUMNS = 6  # of a table of authors, whose heads stand between a label and the first name
_ITEMS = (BlockKind.LIST_ITEM, BlockKind.TABLE_CELL)


class FrontMatter(NamedTuple):
    title: str
    authors: list[Author]
    affiliations: list[str]
    keywords: list[str]
    byline: list[Block]  # those that hold typed names and addresses; the markup's own are in no block
    title_blocks: Sequence[Block] = ()  # with any subtitle
    printed_title: Sequence[Line] = ()  # where the blocks do not have all that it prints
    stated: Sequence[Line] = ()  # the markup's byline: as it is typed, or set from its fields
    typed_blocks: Sequence[Block] = ()  # `byline`, with the lines among them that could not be read
    remarks: Sequence[Line] = ()  # notes on the title and on correspondence
    is_composed: bool = False  # `authors` are stated field by field, so that what they lack is certain

    def with_authors_of(self, other: "FrontMatter") -> "FrontMatter":
        """A note on an author who is overruled may name a funder, so it is kept."""
        if other is self:
            return self
        titled = self if self.title else other
        notes = [list(run.note) for line in self.stated for run in line if run.note and other.stated != self.stated]
        notes = [note for note in notes if not words_of(note).startswith("Corresponding author")]
        return other._replace(
            title=titled.title,
            title_blocks=titled.title_blocks,
            printed_title=titled.printed_title,
            keywords=self.keywords or other.keywords,
            byline=self.byline,
            remarks=list({words_of(line): line for line in (*other.remarks, *self.remarks, *notes)}.values()),
        )


def find_front_matter(blocks: list[Block], markup: Markup) -> FrontMatter:
    byline = Byline()
    for write_down in markup.bylines:
        one = Byline()
        write_down(one)
        byline.fill_from(one)
    page = list(dropwhile(_is_kind_of_article, _title_page(blocks)))
    titles = [b for b in blocks if b.section.role == Role.TITLE and b.kind == BlockKind.HEADING]
    titles = [block for block in titles if block.zone or block is titles[0]]
    is_typed = not titles or TITLE_LABEL.fullmatch(titles[0].text.strip()) or _is_other_heading(titles[0], page, blocks)
    if is_typed:
        titles = [] if byline.title and page and page[0].syntax == "tex" else _typed_title(page, blocks)
    page = [block for block in page if block not in titles and not TITLE_LABEL.fullmatch(block.text.strip())]
    typed = _TypedByline(page)
    _add_typed_keywords(blocks, typed.byline)
    stated = byline.as_typed or _composed(byline)
    is_composed = bool(byline.authors) and not byline.as_typed and not typed.blocks
    byline.fill_from(typed.byline)
    byline.tie()
    title = _words(titles[0]) if titles else words_of(byline.title[0]) if byline.title else ""
    for more in map(_words, titles[1:] if is_typed else ()):
        goes_on = title.endswith((":", "?")) or more[:1].islower()
        title += f" {more}" if goes_on else f": {more}"
    return FrontMatter(
        title or _line_above_names(page, typed),
        byline.authors,
        byline.affiliations,
        byline.keywords,
        typed.blocks,
        title_blocks=titles,
        printed_title=byline.title,
        stated=stated,
        typed_blocks=_among(typed.blocks, page, blocks),
        remarks=byline.remarks,
        is_composed=is_composed,
    )


def _is_other_heading(heading: Block, page: list[Block], blocks: list[Block]) -> bool:
    """The first heading need not be the title, which may be an ordinary paragraph."""
    if heading.zone or heading.level:
        return not heading.zone and _is_kind_of_article(heading)
    if _is_kind_of_article(heading) or _STATED_COUNT.match(heading.text):
        return True
    typed = _typed_title(page, blocks)
    if not typed or heading in typed:
        return False
    if heading.index < typed[0].index:  # a label or a journal's name; but a short title may end in a year
        return not _DATE.fullmatch(heading.text.strip())
    between = [block for block in page if typed[0].index < block.index < heading.index]
    return bool(_TypedByline(between).byline.authors)


def _line_above_names(page: list[Block], typed: "_TypedByline") -> str:
    """Some templates have the title and the names in one paragraph."""
    first, _, rest = _with_superscripts(page[0]).partition("\n") if page else ("", "", "")
    is_title = typed.blocks[:1] == page[:1] and _are_names(rest.strip().partition("\n")[0])
    if not is_title or _are_names(first) or _AUTHORS.match(first):
        return ""
    return page[0].quoted().strip().partition("\n")[0]


def _composed(byline: Byline) -> list[Line]:
    """From what the markup alone states."""
    tied = deepcopy(byline)
    tied.tie()
    return composed(tied.authors, tied.affiliations, " ".join(map(words_of, byline.remarks)))


def _typed_title(page: list[Block], blocks: list[Block]) -> list[Block]:
    """A title that no markup calls one."""
    for block, following in zip(page, [*page[1:], None], strict=False):
        if label := TITLE_LABEL.match(block.text):
            if block.text[label.end() :].strip():
                return [block]
            if following and _may_be_title(following) and not TITLE_LABEL.match(following.text):
                return [following]
    page = list(dropwhile(_is_beside_a_title, page))
    if len(page) > 1 and _is_journal_above(page[0], page[1]):
        page = list(dropwhile(_is_beside_a_title, page[1:]))
    if not page or not _may_be_title(page[0]) or _AUTHORS.fullmatch(page[0].text.strip()):
        return []
    below = _TypedByline(page[1:])
    above_names = page[: page.index(below.blocks[0])] if below.byline.authors else []
    if 0 < len(above_names) <= _MOST_ABOVE_NAMES and not _line_above_names(page, _TypedByline(page)):
        return [page[0], *filter(_may_be_subtitle, above_names[1:2])]
    return page[:1] if page[0].syntax != "tex" and _has_abstract_next(page[0], blocks) else []


def _is_kind_of_article(block: Block) -> bool:
    kinds = any_of(*word_lists("blinding")["headings"]["article-type"])
    return bool(re.fullmatch(kinds, block.text.strip(), re.IGNORECASE))


def _is_beside_a_title(block: Block) -> bool:
    """The kind of article, a running title, a date or a count."""
    text = block.text.strip()
    is_labelled = _OTHER_LABEL.match(text) or _STATED_COUNT.match(text) or _is_keywords(block)
    return bool(_is_kind_of_article(block) or is_labelled or _DATE.fullmatch(text) or TITLE_LABEL.fullmatch(text))


def _is_journal_above(block: Block, following: Block) -> bool:
    """A title may speak of journals too, so a better one must follow."""
    text = block.text.strip()
    is_name = _NAMES_A_JOURNAL.match(text) and _is_mostly_capitals(text) and block.words <= _LONGEST_JOURNAL_NAME
    is_longer = following.words > block.words or _SENT_TO.match(text)
    has_title_next = is_longer and _may_be_subtitle(following) and not _are_listed_names(following)
    return bool(is_name or _SENT_TO.match(text)) and bool(has_title_next or _is_kind_of_article(following))


def _are_listed_names(block: Block) -> bool:
    line = _with_superscripts(block).partition("\n")[0]
    return _are_names(line) and len(split_names(line)) > 1


def _may_be_subtitle(block: Block) -> bool:
    is_of_authors = INSTITUTION.search(block.text) or _OF_A_TITLE_PAGE.fullmatch(block.text)
    is_name = _are_names(block.text) and block.words <= _LONGEST_BARE_NAME
    return _may_be_title(block) and not (is_of_authors or is_name or _is_beside_a_title(block))


def _among(byline: list[Block], page: list[Block], blocks: list[Block]) -> list[Block]:
    """Where the abstract or a named section ends the page, any line above it may be of the byline."""
    if not byline:
        return []
    following = (block for block in blocks[page[-1].index + 1 :] if block.kind != BlockKind.CODE and not block.zone)
    is_closed = any(block.section.role not in (Role.TITLE, Role.OTHER) for block in islice(following, 1))
    end = page.index(byline[-1]) + 1
    while end < len(page) and page[end].kind != BlockKind.HEADING and (is_closed or _is_detail(page[end])):
        end += 1
    around = page[page.index(byline[0]) : end]
    return [block for block in around if not (_is_keywords(block) or _STATED_COUNT.match(block.text))]


def _is_detail(block: Block) -> bool:
    line = _with_superscripts(block)
    return bool(LEADING_MARK.match(line)) or _is_mostly_capitals(line)


def _is_keywords(block: Block) -> bool:
    label = _KEYWORDS.match(block.text)
    return block.exempt == "keywords" or bool(label and (label["mark"] or label.end() == len(block.text)))


def _words(title: Block) -> str:
    """A superscript that ends a title leads to a note, and is left out."""
    label = TITLE_LABEL.match(title.text)
    return " ".join(title.quoted(label.end() if label else 0, len(title.text.rstrip(f"{NOTE} "))).split())


def _may_be_title(block: Block) -> bool:
    is_section = block.syntax == "tex" and block.level
    return not is_section and not block.text.rstrip().endswith((".", ",")) and 0 < block.words <= _LONGEST_TITLE


def _has_abstract_next(block: Block, blocks: list[Block]) -> bool:
    return any(following.section.role == Role.ABSTRACT for following in blocks[block.index + 1 : block.index + 2])


def _title_page(blocks: list[Block]) -> list[Block]:
    """What stands before the first named section, or the first running prose."""
    page = []
    for block in blocks:
        if block.zone or block.kind == BlockKind.CODE:
            continue
        is_running_text = block.words > _LONGEST_TITLE and not block.exempt and not _is_mostly_capitals(block.text)
        is_in_page = block.section.role in (Role.TITLE, Role.OTHER) or _OF_A_TITLE_PAGE.fullmatch(block.section.title)
        if not is_in_page or (is_running_text and block.kind != BlockKind.FOOTNOTE):
            break
        page.append(block)
    return page[:_LONGEST_TITLE_PAGE]


def _is_mostly_capitals(text: str) -> bool:
    words = WORD.findall(text)
    return sum(1 for word in words if word.islower()) * 2 < len(words)


def _is_address(line: str) -> bool:
    if not _is_mostly_capitals(line):
        return False
    return bool(INSTITUTION.search(line) or (line.startswith("^") and "," in line))


def _with_superscripts(block: Block) -> str:
    """HTML's <sup> leaves a mark over its text, where other superscripts are atoms."""
    parts, done = [], 0
    for start, end in merged(block.spans(MarkKind.OPAQUE) + block.spans(MarkKind.CITATION)):
        parts += [block.quoted(done, start), f"^{block.quoted(start, end).strip()}^"]
        done = end
    return with_plain_marks("".join(parts) + block.quoted(done))


def _are_names(line: str) -> bool:
    """A group may stand among the people, where marks show that the line is a byline."""
    names = [] if LEADING_MARK.match(line) else split_names(line.rstrip("."))
    people = [name for name in names if is_personal(name.name)]
    marked = [name for name in people if name.marks]
    return bool(people) and (len(people) == len(names) or (len(marked) > 1 and len(people) * 2 > len(names)))


def _bold_name_end(block: Block) -> int:
    """Where the name ends, in an item that runs on from a name in bold with no comma or line break; else 0."""
    end = next((end for start, end in merged(block.spans(MarkKind.STRONG)) if start == 0), 0)
    if block.kind != BlockKind.LIST_ITEM or not _are_names(block.quoted(0, end)):
        return 0
    rest = block.text[end:].partition("\n")[0].strip(f"{NOTE} ")
    return end if WORD.search(rest) and not rest.startswith(",") else 0


class _TypedByline:
    def __init__(self, page: list[Block]) -> None:
        self.byline = Byline()
        self.blocks: list[Block] = []
        self._latest: list[Author] = []  # those whom an unmarked address below them belongs to
        self._in_one_line: list[Author] = []  # those who are named in a list, and may be named again further down
        self._has_details = False
        self._is_under_label = False
        self._steps = [block for block in page if block.is_step]
        lines = [
            (block, line.strip())
            for block in page
            if block.exempt != "keywords"
            for line in _with_superscripts(block).split("\n")
            if line.strip()
        ]
        for index, (block, line) in enumerate(lines):
            below = [text for _, text in lines[index + 1 :]]
            has_item_next = any(_bold_name_end(item) for item, _ in lines[index + 1 : index + 2])
            if _AUTHORS.fullmatch(line) and (has_item_next or any(map(_are_names, below[:_MOST_COLUMNS]))):
                is_read = self._is_under_label = True
            elif self._is_under_label and _bold_name_end(block):
                is_read = block in self.blocks or self._item(block)
            else:
                is_read = self._names(block, line, below) or self._entry(line) or self._details(block, line)
                self._is_under_label &= is_read or block.kind == BlockKind.TABLE_CELL
            if is_read and block not in self.blocks:
                self.blocks.append(block)

    def _names(self, block: Block, line: str, below: list[str]) -> bool:
        label = _AUTHORS.match(line)
        line = line[label.end() :] if label else line
        if not _are_names(line) or _OF_A_TITLE_PAGE.fullmatch(line):
            return False
        # Any short line in title case looks like a name, so something more must speak for it.
        names = split_names(line.rstrip("."))
        is_heading = block.kind == BlockKind.HEADING
        is_listed = self._is_under_label and not self._has_details
        is_marked = any(marks for _, marks in names) and ("^" in line or "*" in line or len(names) > 1)
        is_list = len(names) > 1 and not is_heading and not self._has_details
        if not is_heading and not self._has_details:  # names may stand one to a line, above their address
            below = list(dropwhile(_are_names, below))
        is_addressed = any(_is_address(text) or EMAIL.fullmatch(text) for text in below[:1])
        is_addressed &= not (self._has_details and self._has_marks())
        starts_item = block.kind in _ITEMS and block.text.strip().startswith(names[0].name)
        is_listed |= starts_item and self._is_under_label
        if not (label or is_listed or is_marked or is_addressed or is_list or HAS_DEGREE.search(line)):
            return False
        if self._has_details:
            self._latest, self._has_details = [], False
        if len(names) == 1 and (known := self._named_before(names[0].name)):
            self._latest.append(known)
            return True
        added = self.byline.add_names(line if re.search(r"\b\w\.$", line) else line.rstrip("."))
        self._latest += added
        self._in_one_line += added if len(added) > 1 else []
        return True

    def _item(self, block: Block) -> bool:
        """A name in bold, then marks, links to profiles and addresses, as Manubot writes them."""
        end = _bold_name_end(block)
        marks = re.match(r" ?\^[^^]*\^", block.quoted(end))
        self._latest = self.byline.add_names(block.quoted(0, end) + (marks[0] if marks else ""))
        self.byline.add_emails(block.quoted(end), self._latest)
        unlinked = PLACEHOLDER.sub("", cover(block.text, block.spans(MarkKind.LINK), "·")[end:])
        for part in re.split(r"[·;\n]", unlinked):
            if _is_address(part):
                self.byline.add_affiliation(part, authors=self._latest)
        self._has_details = True
        return True

    def _named_before(self, name: str) -> Author | None:
        """Below the addresses, a name that is nearly one of the byline's is no further author."""
        if not self.byline.affiliations or any(author.name == name for author in self.byline.authors):
            return None
        return next((author for author in self._in_one_line if may_be_one_person(author.name, name)), None)

    def _has_marks(self) -> bool:
        return any(mark.isalnum() for author in self.byline.authors for mark in author.marks)

    def _entry(self, line: str) -> bool:
        """A name with its address on the same line."""
        name, comma, address = line.partition(",")
        is_entry = comma and _are_names(name) and (INSTITUTION.search(address) or EMAIL.search(address))
        follows_bare_names = self._latest and not self._has_details
        if not is_entry or follows_bare_names or self._has_marks() or not _is_mostly_capitals(line):
            return False
        if self._has_details and not HAS_DEGREE.search(line) and self._latest:  # it goes on with an address
            return False
        self.byline.add_entry(line)
        self._latest, self._has_details = [], True
        return True

    def _details(self, block: Block, line: str) -> bool:
        label = _AFFILIATIONS.match(line)
        if CORRESPONDENCE.search(line[:60]) or is_starred_email(line):
            self.byline.add_note(line)
        elif block in self._steps and _is_address(line):  # the list's own numbers are the marks
            self.byline.add_affiliation(line, str(self._steps.index(block) + 1))
        elif block.kind == BlockKind.TABLE_CELL and not self.byline.authors:
            return False
        elif label or (_is_address(line) and block.kind != BlockKind.HEADING):
            self.byline.add_details([line[label.end() :] if label else line], self._latest)
        elif EMAIL.search(line) and len(line.split()) < 12:
            self.byline.add_emails(line, self._latest)
        else:
            return False
        self._has_details = True
        return True


def _add_typed_keywords(blocks: list[Block], byline: Byline) -> None:
    for block in blocks:
        if block.kind in (BlockKind.HEADING, BlockKind.CODE, BlockKind.TABLE_CELL):
            continue
        label = _KEYWORDS.match(block.text)
        if (label and label["mark"]) or block.exempt == "keywords":
            byline.add_keywords(block.quoted(label.end() if label else 0))
        if byline.keywords and block.kind != BlockKind.LIST_ITEM:
            return
