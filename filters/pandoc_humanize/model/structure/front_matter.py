"""The title, authors, affiliations and keywords: as the markup states them, or else as they are typed."""

from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.markup import Markup
from pandoc_humanize.model.people.byline import CORRESPONDENCE, LEADING_MARK, Author, Byline
from pandoc_humanize.model.people.personal_names import INSTITUTION, is_personal, split_names, with_plain_marks
from pandoc_humanize.model.words.text import EMAIL, NOTE, WORD, merged
from pandoc_humanize.support import lazy

_KEYWORDS = lazy.regex(r"(?i)\s*(?:key ?words?|index terms)\b *(?P<mark>\s*[:.—–\n-])?\s*")
_AUTHORS = lazy.regex(r"(?i)(?:authors?(?:\(s\))?:|by\b:?)\s*")
_AFFILIATIONS = lazy.regex(r"(?i)(?:author )?affiliations?(?::\s*|$)")
_LONGEST_TITLE = 40  # words
_LONGEST_TITLE_PAGE = 60  # blocks


class FrontMatter(NamedTuple):
    title: str
    authors: list[Author]
    affiliations: list[str]
    keywords: list[str]
    byline: list[Block]  # those that hold typed names and addresses; the markup's own are in no block

    def with_authors_of(self, other: "FrontMatter") -> "FrontMatter":
        return other._replace(
            title=self.title or other.title, keywords=self.keywords or other.keywords, byline=self.byline
        )


def find_front_matter(blocks: list[Block], markup: Markup) -> FrontMatter:
    byline = Byline()
    for write_down in markup.bylines:
        stated = Byline()
        write_down(stated)
        byline.fill_from(stated)
    page = _title_page(blocks)
    title = next((b for b in blocks if b.section.role == Role.TITLE and b.kind == BlockKind.HEADING), None)
    if title is None and page and _may_be_title(page[0]):
        below = _TypedByline(page[1:])
        has_authors_next = below.byline.authors and below.blocks[0] is page[1]
        if has_authors_next or _has_abstract_next(page[0], blocks):
            title = page[0]
    typed = _TypedByline([block for block in page if block is not title])
    _add_typed_keywords(blocks, typed.byline)
    byline.fill_from(typed.byline)
    byline.tie()
    return FrontMatter(
        _words(title) if title else "", byline.authors, byline.affiliations, byline.keywords, typed.blocks
    )


def _words(title: Block) -> str:
    """A superscript that ends a title leads to a note, and is left out."""
    return " ".join(title.quoted(0, len(title.text.rstrip(f"{NOTE} "))).split())


def _may_be_title(block: Block) -> bool:
    return block.syntax != "tex" and not block.text.rstrip().endswith((".", ",")) and 0 < block.words <= _LONGEST_TITLE


def _has_abstract_next(block: Block, blocks: list[Block]) -> bool:
    return any(following.section.role == Role.ABSTRACT for following in blocks[block.index + 1 : block.index + 2])


def _title_page(blocks: list[Block]) -> list[Block]:
    """What stands before the first named section, or the first running prose."""
    page = []
    for block in blocks:
        if block.zone or block.kind == BlockKind.CODE:
            continue
        is_running_text = block.words > _LONGEST_TITLE and not block.exempt and not _is_mostly_capitals(block.text)
        if block.section.role not in (Role.TITLE, Role.OTHER) or is_running_text:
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


class _TypedByline:
    def __init__(self, page: list[Block]) -> None:
        self.byline = Byline()
        self.blocks: list[Block] = []
        self._latest: list[Author] = []  # those whom an unmarked address below them belongs to
        self._has_details = False
        self._steps = [block for block in page if block.is_step]
        lines = [
            (block, line.strip())
            for block in page
            if block.kind != BlockKind.TABLE_CELL and block.exempt != "keywords"
            for line in _with_superscripts(block).split("\n")
            if line.strip()
        ]
        for index, (block, line) in enumerate(lines):
            following = lines[index + 1][1] if index + 1 < len(lines) else ""
            is_read = self._names(block, line, following) or self._details(block, line)
            if is_read and block not in self.blocks:
                self.blocks.append(block)

    def _names(self, block: Block, line: str, following: str) -> bool:
        label = _AUTHORS.match(line)
        line = line[label.end() :] if label else line
        names = [] if LEADING_MARK.match(line) else split_names(line.rstrip("."))
        if not names or not all(is_personal(name) for name, _ in names):
            return False
        # Any short line in title case looks like a name, so something more must speak for it.
        is_listed = block.section.title.lower().strip(":") in ("author", "authors") and block.kind != BlockKind.HEADING
        is_marked = any(marks for _, marks in names) and ("^" in line or "*" in line or len(names) > 1)
        is_addressed = _is_address(following) or bool(EMAIL.fullmatch(following))
        is_list = len(names) > 1 and block.kind != BlockKind.HEADING and not self._has_details
        if not (label or is_listed or is_marked or is_addressed or is_list):
            return False
        if self._has_details:
            self._latest, self._has_details = [], False
        self._latest += self.byline.add_names(line.rstrip("."))
        return True

    def _details(self, block: Block, line: str) -> bool:
        label = _AFFILIATIONS.match(line)
        if CORRESPONDENCE.search(line[:60]):
            self.byline.add_note(line)
        elif block in self._steps and _is_address(line):  # the list's own numbers are the marks
            self.byline.add_affiliation(line, str(self._steps.index(block) + 1))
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
