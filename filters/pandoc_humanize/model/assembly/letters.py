"""Tell a letter from a manuscript, and a reviewer's words from the authors'."""

from itertools import groupby, pairwise
from pathlib import PurePath
from typing import TYPE_CHECKING

from pandoc_humanize.model.blocks import REVIEWERS_COMMENT, Block, Mark
from pandoc_humanize.model.kinds import BlockKind, DocumentKind, MarkKind
from pandoc_humanize.model.markup import Markup
from pandoc_humanize.support import lazy

if TYPE_CHECKING:
    from pandoc_humanize.model.manuscript import Manuscript

_RESPONSE = (
    r"(?:authors?'?s? |point-by-point )?(?:responses?|reply|replies|rebuttal) to (?:the )?(?:review|referee|editor)"
    r"|(?:rebuttal|response) letter$|authors?'? response$|dear (?:reviewers?|referees?)\b"
)
_RESPONSE_TITLE = lazy.regex(rf"(?i){_RESPONSE}|(?:authors?'?|point-by-point) responses?$")
_LETTER_OPENING = lazy.regex(
    rf"(?i){_RESPONSE}|(?:dear|to the) (?:editors?|reviewers?|referees?|dr\b|prof|sir|madam|editorial)|cover letter$"
)
_REVIEWER_HEADING = lazy.regex(
    r"(?i)(?:comments? (?:from|of|by) (?:the )?)?(?:(?:reviewer|referee) ?#? ?\d|(?<= )editor\b)"
)
_NAME_OF_A_RESPONSE = lazy.regex(r"(?i)(?<!cor)respon[sd]|repl(?:y|ies)|rebuttal|answer|review|referee")
_ANSWER = lazy.regex(
    r"(?i)\b(?:reviewer|referee)(?: ?#? ?\d|s? (?:\w+ )?(?:ask|request|suggest|note|point|raise|comment)(?:e?d|s)\b)"
)
_OFFER = lazy.regex(r"(?i)\bsubmi(?:t|ssion)|\bconsider(?:ation)?\b|\bfor publication\b|\benclosed?\b")
_REVISION = lazy.regex(r"(?i)\brevis(?:ed|ions?)\b|\bresubmi|\b(?:comments|reviews|criticisms?)\b")
_OPENING_BLOCKS = 12
_LONGEST_OPENING = 150  # characters


def guess_kind(blocks: list[Block]) -> DocumentKind:
    headings = (block for block in blocks[:_OPENING_BLOCKS] if block.kind == BlockKind.HEADING)
    is_letter = any(map(_LETTER_OPENING.match, _opening_lines(blocks)))
    is_letter = is_letter or any(_REVIEWER_HEADING.match(heading.plain) for heading in headings)
    return DocumentKind.LETTER if is_letter else DocumentKind.MANUSCRIPT


def _opening_lines(blocks: list[Block]) -> list[str]:
    return [block.plain.strip() for block in blocks[:_OPENING_BLOCKS] if len(block.text) < _LONGEST_OPENING]


def is_cover_letter(letter: "Manuscript | None", file_name: str) -> bool:
    """Whether it surely is one. `letter` is None for a file that was not read."""
    file_name = PurePath(file_name).stem
    if _NAME_OF_A_RESPONSE.search(file_name):
        return False
    is_named = "cover" in file_name.lower()
    if letter is None:
        return is_named
    text = " ".join(block.plain for block in letter.blocks)
    if _is_response(letter) or _ANSWER.search(text):
        return False
    is_named = is_named or any(line.lower().startswith("cover letter") for line in _opening_lines(letter.blocks))
    return is_named or bool(_OFFER.search(text) and not _REVISION.search(text))


def _is_response(letter: "Manuscript") -> bool:
    """Whether a letter answers reviewers, as a cover letter does not."""
    from pandoc_humanize.model.letters.turns import Part

    if any(map(_RESPONSE_TITLE.match, _opening_lines(letter.blocks))):
        return True
    turns = letter.turns
    is_divided = any(turn.is_labelled or turn.part == Part.REVIEWER for turn in turns)
    answered = sum(one.part == Part.COMMENT and other.part == Part.REPLY for one, other in pairwise(turns))
    # A cover letter may set a title or a passage apart, which looks like one comment.
    return answered >= (1 if is_divided else 2)


def exempt_reviewers(blocks: list[Block], markup: Markup) -> None:
    from pandoc_humanize.model.letters.conversation import turns_in
    from pandoc_humanize.model.letters.turns import Part

    spoken = (turn for turn in turns_in(blocks, markup) if turn.start < turn.end and turn.block.is_authors)
    for block, in_block in groupby(spoken, key=lambda turn: turn.block):
        turns = list(in_block)
        comments = [(turn.start, turn.end) for turn in turns if turn.part == Part.COMMENT]
        if len(comments) == len(turns):
            block.exempt = REVIEWERS_COMMENT
        else:
            block.hidden += comments
            block.marks += [Mark(MarkKind.COMMENT, *span) for span in comments]
