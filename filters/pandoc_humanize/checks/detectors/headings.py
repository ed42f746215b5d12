"""Heading case, in both directions. A heading is recased whole, or left alone with a note."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.headings.cases import Verdict, sentence_case, title_case
from pandoc_humanize.checks.headings.words import Body, Word, heading_words
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block, write_out
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import plurals
from pandoc_humanize.support.resources import word_lists

_LONGEST_HEADING = 14  # words


def heading_case(scan: Scan, rule: Rule) -> Iterator[Match]:
    case = scan.settings.heading_case
    if case == "keep":
        return
    body, blocks = Body(scan), scan.manuscript.blocks
    phrases = (*scan.settings.names, *word_lists("headings")["phrases"])
    names = {name: max(re.split(r"[\s'’-]", name.lower()), key=len) for name in phrases}  # each with its longest word
    for heading in blocks:
        if heading.kind != BlockKind.HEADING or not heading.level or heading.section.role == Role.TITLE:
            continue
        if _is_running_text(heading):
            continue
        forms = [heading, *(block for block in blocks[heading.index + 1 : heading.index + 2] if block.is_short_title)]
        verdicts = {form: _verdicts(form, case, names, body) for form in forms}
        unsure = [word.text for found in verdicts.values() for word, verdict in found if verdict is Verdict.UNSURE]
        for form, found in verdicts.items():
            if changes := [word for word, verdict in found if verdict is Verdict.CHANGE]:
                yield _left_alone(form, case, unsure) if unsure else _recased(form, case, changes)


def _is_running_text(heading: Block) -> bool:
    """Authors give a legend or an abstract a heading's style. "Figure 1. Dose by Age" is still a heading."""
    sentences = len(heading.sentence_spans)
    return sentences > 2 or (
        sentences == 2 and heading.plain.rstrip().endswith(".") and heading.words > _LONGEST_HEADING
    )


def _verdicts(block: Block, case: str, names: dict[str, str], body: Body) -> list[tuple[Word, Verdict]]:
    if not any(c.islower() for c in block.plain) or (case == "sentence" and block.plain[1:].islower()):
        return []
    words = heading_words(block, names)
    return list(zip(words, (sentence_case if case == "sentence" else title_case)(words, body), strict=True))


def _whole(block: Block) -> tuple[Block, int, int]:
    return block, block.sentence_spans[0][0], block.sentence_spans[-1][1]


def _recased(block: Block, case: str, changes: list[Word]) -> Match:
    edits = tuple(Edit(word.start, word.start + 1, word.text[0].swapcase()) for word in changes)
    suggestion = write_out(splice(block.text, edits), block.atoms, 0, None).strip()
    return Match(*_whole(block), f"Heading is not in {case} case", suggestion, edits=edits)


def _left_alone(block: Block, case: str, unsure: list[str]) -> Match:
    quoted = plurals.listed([f'"{word}"' for word in dict.fromkeys(unsure)])
    obstacle = f"{quoted} may be a name. Recase the heading yourself, or list the name under `names`"
    return Match(*_whole(block), f"Heading is not in {case} case, and is left alone: {obstacle}", obstacle=obstacle)
