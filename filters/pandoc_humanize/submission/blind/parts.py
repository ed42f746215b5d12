"""Blind each part of a submission that reviewers see."""

from pandoc_humanize.model.assembly.letters import is_response
from pandoc_humanize.model.match import Match
from pandoc_humanize.submission import parts
from pandoc_humanize.submission.blind import blind
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.parts import Draft, Purpose
from pandoc_humanize.submission.upload import Passage


def is_for_reviewers(draft: Draft) -> bool:
    """A cover letter is for the editor, who must know who signs it."""
    return draft.part.purpose != Purpose.LETTER or draft.document is None or is_response(draft.document.manuscript)


def blind_parts(drafts: list[Draft], identity: Identity) -> list[Passage]:
    """Returns what was taken out. A leak in a file that was not read is reported with the manuscript's."""
    removed: list[Passage] = []
    leaks: dict[int, list[Match]] = {}
    for index, draft in enumerate(drafts):
        part = draft.part
        if not is_for_reviewers(draft):
            part.note(remarks=["It was taken for a cover letter, which only the editor reads, and was not blinded."])
            continue
        blinded = blind(part.upload, identity, part.purpose == Purpose.LETTER)
        part.upload, part.masks = blinded.upload, list(blinded.masks)
        removed += blinded.removed
        if blinded.leaks:
            leaks.setdefault(index if draft.document else 0, []).extend(blinded.leaks)
    for index, matches in leaks.items():
        part, document = drafts[index]
        assert document
        parts.gate(part, document, matches)
    return removed
