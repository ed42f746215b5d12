"""Blind each part of a submission that reviewers see."""

from pandoc_humanize.model.assembly.letters import is_cover_letter
from pandoc_humanize.model.match import Match
from pandoc_humanize.submission import parts
from pandoc_humanize.submission.blind import blind
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.parts import Draft, Purpose
from pandoc_humanize.submission.upload import Passage

_NOBODY = (
    "--blind found no author, so it does not know what to mask. Give your title page with --title-page FILE, or list "
    "the authors in the `authors` setting. If the source names nobody, set `authors: none`"
)


def is_for_reviewers(draft: Draft) -> bool:
    """A cover letter is for the editor, who must know who signs it."""
    letter = draft.document.manuscript if draft.document else None
    return draft.part.purpose != Purpose.LETTER or not is_cover_letter(letter, draft.part.name)


def blind_parts(drafts: list[Draft], identity: Identity) -> list[Passage]:
    """Returns what was taken out. A leak in a file that was not read is reported with the manuscript's."""
    if not identity.is_known:
        drafts[0].part.note(problems=[_NOBODY])
        return []
    removed: list[Passage] = []
    leaks: dict[int, list[Match]] = {}
    for index, draft in enumerate(drafts):
        part = draft.part
        if not is_for_reviewers(draft):
            part.note(remarks=["It was taken for a cover letter, which only the editor reads, and was not blinded."])
            continue
        blinded = blind(part.upload, identity, part.purpose)
        part.upload, part.masks = blinded.upload, list(blinded.masks)
        removed += blinded.removed
        if blinded.leaks:
            leaks.setdefault(index if draft.document else 0, []).extend(blinded.leaks)
    for index, matches in leaks.items():
        part, document = drafts[index]
        assert document
        parts.gate(part, document, matches)
    return removed
