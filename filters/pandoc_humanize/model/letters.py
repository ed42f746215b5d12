"""Tell a letter from a manuscript, and a reviewer's words from the authors'."""

import re

from pandoc_humanize.model.manuscript import Block

_LETTER_OPENING = re.compile(
    r"(?:dear|to the) (?:editors?|reviewers?|referees?|dr\b|prof|sir|madam|editorial)[^.]{0,80}(?:[,:]|\.|$)"
    r"|(?:authors?'? |point-by-point )?(?:responses?|reply|replies|rebuttal) to (?:the )?(?:review|referee|editor)"
    r"|cover letter$|author response$",
    re.IGNORECASE,
)
_REVIEWER_LABEL = re.compile(
    r"(?:(?:reviewer|referee|editor)(?:'s)?(?: ?#? ?\d+)?(?:,? (?:comment|point|question)s?)?|comment|question)"
    r"(?: ?#? ?\d+(?:\.\d+)*)? ?(?::|\.(?= ))",
    re.IGNORECASE,
)


def guess_kind(blocks: list[Block]) -> str:
    return "letter" if any(_LETTER_OPENING.match(block.plain.strip()) for block in blocks[:12]) else "manuscript"


def exempt_reviewers(blocks: list[Block]) -> None:
    for block in blocks:
        if block.is_prose and _REVIEWER_LABEL.match(block.plain):
            block.exempt = "reviewer's comment"
