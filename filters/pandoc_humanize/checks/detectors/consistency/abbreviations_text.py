"""What the rules on abbreviations share: the parts of a paper that each need their own definitions."""

from functools import lru_cache

from pandoc_humanize.model.blocks import Block, Section
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.structure.sections import MAIN_ROLES
from pandoc_humanize.support import lazy
from pandoc_humanize.support.named import Named

_OUTSIDE = (Role.TITLE, Role.ACKNOWLEDGMENTS, Role.DECLARATIONS, Role.REFERENCES, Role.APPENDIX)
_SUMMARIES = ("importance", "significance", "significance statement", "research in context")
_BACK_MATTER = lazy.regex(
    r"(?i)(?:author|conflict|competing|grant|funding|supplementary|supporting)\w*'? (?:co|of i|in|m)"
)


class Part(Named):
    ABSTRACT = "abstract"
    BODY = "body"
    DISPLAY = "display"  # a caption, a cell or a table's note


@lru_cache(maxsize=1)  # three rules read them
def parts_of(manuscript: Manuscript) -> dict[Block, Part]:
    """In reading order. Headings, the title page, declarations and appendices are in no part."""
    in_displays = {block for display in manuscript.displays for block in (*display.caption, *display.notes)}
    byline = set(manuscript.front_matter.byline)
    aside = _sections_aside(manuscript)
    parts = {}
    for block in manuscript.blocks:
        if not block.is_authors or block.kind == BlockKind.HEADING or block.section in aside or block in byline:
            continue
        if block.kind in (BlockKind.CAPTION, BlockKind.TABLE_CELL) or block in in_displays:
            parts[block] = Part.DISPLAY
        elif block.kind != BlockKind.FOOTNOTE:
            is_abstract = block.section.role == Role.ABSTRACT or block.text.startswith("ABSTRACT ")
            parts[block] = Part.ABSTRACT if is_abstract else Part.BODY
    return parts


def _sections_aside(manuscript: Manuscript) -> set[Section]:
    """What comes before the introduction under some other title, such as a lay summary, stands alone too."""
    sections = manuscript.sections
    opening = next((index for index, section in enumerate(sections) if section.role in MAIN_ROLES), 0)
    has_introduction = bool(sections) and sections[opening].role == Role.INTRODUCTION
    front = {section for section in sections[:opening] if has_introduction and section.role == Role.OTHER}
    front |= {section for section in sections if section.role != Role.ABSTRACT and section.title.lower() in _SUMMARIES}
    return front | {section for section in sections if section.role in _OUTSIDE or _BACK_MATTER.match(section.title)}


def singular(short: str) -> str:
    return short[:-1] if short.endswith("s") and len(short) > 2 and not short[-2].islower() else short


def has_capitals(short: str) -> bool:
    """Two or more, which a symbol, a unit or a label seldom has."""
    return sum(map(str.isupper, short)) > 1


def is_proper_name(long: str) -> bool:
    """Readers may know a body, a scale or a program best by its initials."""
    later_words = long.split()[1:]
    return bool(later_words) and 2 * sum(word[0].isupper() for word in later_words) >= len(later_words)
