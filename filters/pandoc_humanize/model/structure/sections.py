"""Divide blocks into sections, and give each section its role."""

import re
from dataclasses import dataclass
from itertools import takewhile

from pandoc_humanize.model.blocks import Block, Section
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.structure.titles import ONLY_A_COUNT, Titles, title_key
from pandoc_humanize.model.words.text import EMAIL, NOTE, REFERENCE, count_words, cover
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

MAIN_ROLES = (
    Role.INTRODUCTION,
    Role.RELATED_WORK,
    Role.METHODS,
    Role.RESULTS,
    Role.DISCUSSION,
    Role.LIMITATIONS,
    Role.CONCLUSION,
)

_LONGEST_KEYWORD = 8  # words
# A heading that is only typed in bold has no level; it sits below every real one.
_TYPED_KNOWN, _TYPED_UNKNOWN = 50, 51
_LONGEST_ABSTRACT_PART = 300
_START_OF_AN_ADDRESS = 20  # characters
_BARE_HEADING = 20  # words under it, at most
_LEGEND = lazy.regex(
    rf"(?i:(?:supplement(?:ary|al) |extended data |e)?(?:fig(?:ure|\.)?|table)) ?(?:[A-Z]?\d+[A-Za-z]?"
    rf"|[IVX]+|{REFERENCE})"
    r"(?:[.:|](?!\d)| [—–|-]|—| (?=[A-Z(])|$)"
)
_RUN_IN_LABEL = lazy.regex(r"([A-Za-z][A-Za-z' &/-]{3,50}?)(?: \(\d+ words\))? ?(?::|\.(?= )|\n|—)")
_BETWEEN_KEYWORDS = lazy.regex(r"[,;·•|\n]")
_INSTITUTION = lazy.regex(
    r"\b(?:Department|Dept|Division|University|Institute|Hospital|School|Faculty|College|Cent(?:er|re)|Laboratory)\b"
)
_FINITE_VERB = lazy.regex(r"\b(?:is|are|was|were|has|have|had|we|will|can|may|[a-z]+ed)\b", re.IGNORECASE)
_CORRESPONDENCE = lazy.regex(rf"[\W{NOTE}]*(?:corresponding author|to whom correspondence|correspondence to)", re.I)


@dataclass(eq=False, repr=False)
class _Opening:
    """A block that starts a section."""

    block: Block
    title: str
    key: str
    depth: int
    words: int = 0  # up to the next opening
    in_abstract: bool = False
    is_title: bool = False


def divide(blocks: list[Block], titles: Titles, has_chapters: bool = False) -> list[Section]:
    for block in blocks:
        _recognise_typed_structure(block, titles)
    openings = _openings(blocks, titles)
    _find_abstract_labels(openings, titles)
    if not has_chapters:
        _find_paper_title(openings, blocks, titles)
    sections = _Divider(titles).run(blocks, {opening.block: opening for opening in openings})
    _exempt_affiliations(sections)
    return sections


def _is_all_bold(block: Block) -> bool:
    rest = cover(block.text, block.spans(MarkKind.STRONG), " ")
    return bool(block.marks) and not re.search(r"[^\W\d]", rest) and any(c.isalpha() for c in block.text)


def _recognise_typed_structure(block: Block, titles: Titles) -> None:
    """Authors type headings in bold or capitals, and legends as ordinary paragraphs."""
    if block.kind != BlockKind.PARAGRAPH or block.exempt:
        return
    if _LEGEND.match(block.plain):
        block.kind = BlockKind.CAPTION
    elif len(block.text) < 120 and not _is_labelled_list(block, titles):
        key, text = title_key(block.text), block.text.rstrip()
        named = bool(titles.role(key) or key in titles.not_prose) and count_words(key) <= 7
        is_sentence = text.endswith((".", "!", ",", ";"))
        if _is_all_bold(block):
            if named or (count_words(key) <= 14 and not is_sentence):
                block.kind = BlockKind.HEADING
        elif named and not is_sentence and not text[:1].islower():
            block.kind = BlockKind.HEADING


def _is_labelled_list(block: Block, titles: Titles) -> bool:
    """As "Keywords: liver, scans", which is no heading even when all of it is bold."""
    label = _RUN_IN_LABEL.match(block.text)
    return bool(label and title_key(label[1]) in titles.not_prose and block.text[label.end() :].strip())


def _openings(blocks: list[Block], titles: Titles) -> list[_Opening]:
    openings: list[_Opening] = []
    for block in blocks:
        if block.zone or block.is_short_title:
            continue
        if block.kind == BlockKind.HEADING and block.text.strip():
            key = title_key(block.text)
            depth = block.level or (_TYPED_KNOWN if titles.role(key) or key in titles.not_prose else _TYPED_UNKNOWN)
            openings.append(_Opening(block, " ".join(block.quoted().split()), key, depth))
            continue
        if block.kind == BlockKind.PARAGRAPH and (label := _RUN_IN_LABEL.match(block.text)):
            key = title_key(label[1])
            stands_out = not label[0].endswith(".") or any(start == 0 for start, _ in block.spans(MarkKind.STRONG))
            is_count = ONLY_A_COUNT.match(block.text, label.end())
            if stands_out and key in titles.not_prose:
                block.exempt = titles.not_prose[key]
            elif stands_out and not is_count and (key == "abstract" or titles.role(key) == Role.ACKNOWLEDGMENTS):
                openings.append(_Opening(block, label[1], key, _TYPED_KNOWN))
        if block.kind == BlockKind.PARAGRAPH and _is_keywords_after_bold_label(block, titles):
            block.exempt = "keywords"
        if openings:
            openings[-1].words += block.text.count(" ") + 1
    return openings


def _is_keywords_after_bold_label(block: Block, titles: Titles) -> bool:
    """Some journals put no colon after the label."""
    labels = [title_key(block.text[:end]) for start, end in block.spans(MarkKind.STRONG) if start == 0]
    has_label = any(titles.not_prose.get(label) == "keywords" for label in labels)
    return has_label and bool(_BETWEEN_KEYWORDS.search(block.text)) and not _is_running_text(block)


def _is_running_text(block: Block) -> bool:
    return any(len(part.split()) >= _LONGEST_KEYWORD for part in _BETWEEN_KEYWORDS.split(block.text))


def _find_abstract_labels(openings: list[_Opening], titles: Titles) -> None:
    """Mark "Methods" and its kin where they divide an abstract, though they look like the paper's own headings."""
    body_began = False
    for index, opening in enumerate(openings):
        if opening.key in ("abstract", "structured abstract") or (opening.key == "summary" and not body_began):
            labels = _abstract_labels(opening, openings[index + 1 :], titles)
            body_follows = any(titles.role(o.key) in MAIN_ROLES for o in openings[index + 1 + len(labels) :])
            # A "Summary" may be the first section of any text, so only a paper's can have parts.
            is_deeper = [label.depth > opening.depth and (body_follows or opening.key != "summary") for label in labels]
            for label, is_below in zip(labels, is_deeper, strict=True):
                label.in_abstract = is_below or (opening.words <= _BARE_HEADING and body_follows)
        elif titles.role(opening.key) == Role.ABSTRACT:
            _find_key_point_labels(openings[index + 1 :])
        body_began |= titles.role(opening.key) in MAIN_ROLES and not opening.in_abstract


def _abstract_labels(abstract: _Opening, following: list[_Opening], titles: Titles) -> list[_Opening]:
    labels: list[_Opening] = []
    for opening in following:
        roles = [titles.role(label.key) for label in labels]
        is_repeat = any(opening.key == label.key for label in labels)
        restarts = titles.role(opening.key) == Role.INTRODUCTION and (Role.RESULTS in roles or Role.CONCLUSION in roles)
        # Journals have many labels of their own, which stand between the usual ones.
        is_between = abstract.words <= _BARE_HEADING and Role.CONCLUSION not in roles and opening.key != "abstract"
        is_unusual = titles.role(opening.key) in (None, Role.METHODS) and opening.key not in titles.not_prose
        is_label = opening.key in titles.abstract_labels or (is_between and is_unusual)
        starts_body = opening.key == "introduction" and abstract.words > _BARE_HEADING
        if is_repeat or restarts or starts_body or not is_label or opening.words > _LONGEST_ABSTRACT_PART:
            break
        labels.append(opening)
    while labels and labels[-1].key not in titles.abstract_labels:
        labels.pop()
    return labels


def _find_key_point_labels(following: list[_Opening]) -> None:
    """Under key points, "Findings" after "Question" does not start the paper's results."""
    for index, opening in enumerate(following):
        if opening.key not in word_lists("key-points")["labels"] or (opening.key == "findings" and not index):
            return
        opening.in_abstract = True


def is_address(line: str) -> bool:
    """An affiliation or a contact, which is no heading or title however it is set. A title may name a hospital too."""
    opens_with_institution = bool(_INSTITUTION.search(line.partition(",")[0][:_START_OF_AN_ADDRESS]))
    return (opens_with_institution and line.count(",") > 1) or bool(EMAIL.search(line) or _CORRESPONDENCE.match(line))


def _find_paper_title(openings: list[_Opening], blocks: list[Block], titles: Titles) -> None:
    if not openings or titles.role(openings[0].key) or openings[0].key in titles.not_prose:
        return
    if openings[0].block.syntax == "tex":  # there, only \title makes one
        return
    first, rest = openings[0], openings[1:]
    if is_address(first.block.plain):
        return
    stated = [title_key(block.text) for block in blocks if block.zone == Role.TITLE]
    if stated:
        first.is_title = first.key in stated
        return
    roles = [role for opening in rest if (role := titles.role(opening.key))]
    stands_alone = all(opening.depth > first.depth for opening in rest)
    leads_paper = bool(roles) and roles[0] in (Role.ABSTRACT, Role.INTRODUCTION) and first.words < 200
    has_sections = any(role in MAIN_ROLES for role in roles) and not titles.likely_role(first.key)
    first.is_title = leads_paper or (stands_alone and has_sections)


class _Divider:
    def __init__(self, titles: Titles) -> None:
        self.titles = titles
        self.sections: list[Section] = []
        self.open: list[Section] = []
        self.body_began = False

    def run(self, blocks: list[Block], openings: dict[Block, _Opening]) -> list[Section]:
        for block in blocks:
            section = self._section_for(block, openings.get(block))
            if not self.sections or (section is not self.sections[-1] and not section.blocks):
                self.sections.append(section)
            block.section = section
            block.exempt = block.exempt or section.exempt
            section.blocks.append(block)
        for section in self.sections:
            numbered = (
                b for b in section.blocks if b.kind not in (BlockKind.HEADING, BlockKind.CODE, BlockKind.TABLE_CELL)
            )
            for number, block in enumerate(numbered, 1):
                block.number = number
        return self.sections

    def _section_for(self, block: Block, opening: _Opening | None) -> Section:
        if block.zone:
            last = self.sections[-1] if self.sections else None
            if last and last.role == block.zone:
                return last
            exempt = "references" if block.zone == Role.REFERENCES else ""
            return Section(block.zone.capitalize(), block.zone, exempt=exempt)
        if self.open and self._follows_keywords(block, opening):
            self._end_at_keywords(block)
        if opening:
            return self._open(opening)
        if self.open and self.open[-1].role == Role.REFERENCES and block.kind == BlockKind.CAPTION:
            self.open = [Section("Figures and tables", Role.OTHER, depth=_TYPED_KNOWN)]
        elif not self.open or self._is_past_its_list(block):
            self.open = [Section("", Role.OTHER, depth=_TYPED_UNKNOWN + 1)]
        return self.open[-1]

    def _follows_keywords(self, block: Block, opening: _Opening | None) -> bool:
        """Under a heading of their own, keywords may go on for several blocks."""
        if block.exempt == "keywords" or block.kind == BlockKind.CODE:  # a raw page break is code
            return False
        last = next((b for b in reversed(self.open[-1].blocks) if b.kind != BlockKind.CODE), block)
        is_after_list = last.exempt == "keywords" and last.kind != BlockKind.HEADING
        is_under_heading = self.open[-1].exempt == "keywords"
        return is_after_list and (opening is not None or not is_under_heading)

    def _end_at_keywords(self, block: Block) -> None:
        """Keywords end the abstract that they follow, and no typed heading is a part of them."""
        abstract = [b for section in self.sections if section.role == Role.ABSTRACT for b in section.blocks]
        if any(b.is_prose and b.kind != BlockKind.HEADING for b in abstract):
            self.open = list(takewhile(lambda section: section.role != Role.ABSTRACT, self.open))
        if self.open and self.open[-1].exempt == "keywords" and not block.level:
            self.open.pop()

    def _is_past_its_list(self, block: Block) -> bool:
        """Keywords and a generated bibliography end where running text resumes, with or without a heading."""
        last = self.sections[-1].blocks[-1]
        if self.open[-1].role == Role.REFERENCES:
            return last.zone == Role.REFERENCES and last.kind == BlockKind.CODE
        if self.open[-1].exempt != "keywords" or last.kind == BlockKind.HEADING or block.kind != BlockKind.PARAGRAPH:
            return False
        return _is_running_text(block)

    def _open(self, opening: _Opening) -> Section:
        heading = opening.block if opening.block.kind == BlockKind.HEADING else None
        if opening.is_title:
            self.open = []
            return Section(opening.title, Role.TITLE, heading)
        own = self.titles.role(opening.key)
        if opening.in_abstract and any(section.role == Role.ABSTRACT for section in self.open):
            del self.open[self._abstract_depth() + 1 :]
            own = None
        else:
            while self.open and self.open[-1].depth >= opening.depth:
                self.open.pop()
            if own and self.open and self._ends_parent(opening, own, self.open[-1]):
                self.open = []
        parent = self.open[-1] if self.open else None
        role = self._role(opening, own, parent)
        inherited = parent.exempt if parent and not own else ""
        exempt = "references" if role == Role.REFERENCES else self.titles.not_prose.get(opening.key, inherited)
        depth = max(opening.depth, parent.depth + 1) if parent else opening.depth
        self.open.append(Section(opening.title, role, heading, parent, depth, exempt))
        self.body_began |= role in MAIN_ROLES
        return self.open[-1]

    def _abstract_depth(self) -> int:
        """Which of the open sections is the abstract itself, and not one of its parts."""
        return max(
            index
            for index, section in enumerate(self.open)
            if section.role == Role.ABSTRACT and not (section.parent and section.parent.role == Role.ABSTRACT)
        )

    def _ends_parent(self, opening: _Opening, own: Role, parent: Section) -> bool:
        """Whether a named section stands on its own, though its heading is smaller than the last."""
        if parent.role == Role.REFERENCES or parent.exempt:
            return True
        if parent.role == Role.ABSTRACT:
            return own != Role.ABSTRACT
        is_major = opening.key in ("introduction", "methods", "results", "discussion", "materials and methods")
        return parent.role != Role.APPENDIX and not opening.block.level and (is_major or own == Role.ACKNOWLEDGMENTS)

    def _role(self, opening: _Opening, own: Role | None, parent: Section | None) -> Role:
        if opening.key in self.titles.configured:
            return self.titles.configured[opening.key]
        if opening.block.role and own not in (Role.REFERENCES, Role.ACKNOWLEDGMENTS, Role.DECLARATIONS):
            return opening.block.role
        if opening.key == "summary" and not parent and not self.body_began:
            return Role.ABSTRACT
        if parent is None:
            return own or self.titles.likely_role(opening.key) or Role.OTHER
        if own in (Role.REFERENCES, Role.ACKNOWLEDGMENTS) or (
            own and parent.role == Role.OTHER and opening.key != "summary"
        ):
            return own
        if own in (Role.LIMITATIONS, Role.CONCLUSION) and parent.role in (Role.DISCUSSION, Role.CONCLUSION):
            return own
        if (
            own == Role.ABSTRACT
            and parent.role != Role.APPENDIX
            and opening.key.startswith(("key", "summary", "clinical r"))
        ):
            return own
        return parent.role


def _exempt_affiliations(sections: list[Section]) -> None:
    for section in sections:
        if section.role in MAIN_ROLES:
            return
        if section.role not in (Role.TITLE, Role.OTHER):
            continue
        for block in section.blocks:
            if block.is_prose and len(block.text) < 2000:
                lower_case = " ".join(re.findall(r"\b[a-z]\w*", block.plain))
                is_address = (
                    "," in block.text
                    and _INSTITUTION.search(block.text)
                    and lower_case.count(" ") * 2 < (block.text.count(" "))
                )
                if (is_address and not _FINITE_VERB.search(lower_case)) or _CORRESPONDENCE.match(block.plain):
                    block.exempt = "affiliations"
