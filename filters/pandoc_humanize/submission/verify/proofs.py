"""Prove the finished upload: nothing is lost, nothing is added, it opens, and it is blind if that was asked for.

The proofs read its bytes as an outsider would, beside the source. They know nothing of how it was made.
"""

import shutil
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from pandoc_humanize.model.assembly.letters import is_cover_letter
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.byline import Byline
from pandoc_humanize.submission.parts import Draft, Purpose
from pandoc_humanize.submission.verify import anonymous, nothing_added, nothing_lost, opens, rendering
from pandoc_humanize.submission.verify.sent import Sent

_MOST_SHOWN = 10  # failures of one proof
_UNOPENED, _LOST, _ADDED, _NAMED = "it does not open", "something is lost", "something is added", "it is not blind"
_REMEDIES = {
    _UNOPENED: "in Word, save your file under a new name; in LaTeX or Typst, mend the line that the error names",
    _LOST: "retype each passage in your source as plain text, or delete it there if it is not meant to be printed",
    _ADDED: "delete those words from your source, or export the figure or file that holds them again without them",
    _NAMED: "in a copy of your source, put [blinded] for each name, or remove the link or rename the file that has it",
}


class Proofs(NamedTuple):
    failures: tuple[str, ...] = ()  # each names its place, and stops the submission
    not_run: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # for the author to judge
    rendered: Mapping[str, bytes] = {}  # PDFs, by their paths inside proofs/


def prove(drafts: list[Draft], byline: Byline, earlier: Document | None, identity: Identity | None) -> Proofs:
    """`earlier` is the version whose text a marked copy shows as deleted. `identity` is given under --blind."""
    parts = [Sent(draft, earlier) for draft in drafts]
    opening = opens.opened(parts)
    can_read_pages = bool(shutil.which("pdftotext"))

    @cache
    def pages(name: str) -> str:
        return rendering.text_of(opening.pages[name]) if can_read_pages and name in opening.pages else ""

    documents = [document for document in (*(sent.source for sent in parts), byline.own_page) if document]
    unreadable = [error for sent in parts if sent.texts and sent.source for error in sent.unreadable]
    if unreadable:
        return Proofs(_stops(_UNOPENED, opening.failures or unreadable))
    losses = [loss for sent in parts for loss in nothing_lost.losses(sent, parts[0])]
    lost = (loss.said for loss in losses if loss.is_sure)
    doubts = (loss.said for loss in losses if not loss.is_sure)
    opening.remarks += _listed("Confirm that your own filters or template leave this out too", doubts)
    added = (failure for sent in parts for failure in nothing_added.failures(sent, documents, byline.front, pages))
    failures = _stops(_UNOPENED, opening.failures)
    failures += _stops(_LOST, lost) + _stops(_ADDED, added)
    held = [
        "Nothing is lost: each printed passage, number, note and figure of your source is in the upload.",
        "Nothing is added: no uploaded document or figure holds words that your source does not print.",
        *opening.held,
    ]
    if identity is not None:
        search = anonymous.Search(identity.names, identity.affiliations, identity.emails)
        named = (one for sent in filter(_is_for_reviewers, parts) for one in anonymous.failures(sent, search, pages))
        failures += _stops(_NAMED, named)
        held.append("It is blind: no known name, address or institution is in a reviewer's file, but in references.")
        if opening.pages and not can_read_pages:
            opening.not_run.append("The pages were not searched for names: pdftotext, of Poppler, is not installed.")
    return Proofs(failures, tuple(opening.not_run), tuple(held), tuple(opening.remarks), _named(opening.pages))


def _stops(kind: str, failures: Iterable[str]) -> tuple[str, ...]:
    lines = _listed(kind, failures)
    return (*lines, f"what to do: {_REMEDIES[kind]}") if lines else ()


def _listed(label: str, failures: Iterable[str]) -> tuple[str, ...]:
    found = list(dict.fromkeys(failures))
    more = [f"and {len(found) - _MOST_SHOWN} more"] if len(found) > _MOST_SHOWN else []
    return tuple(f"{label}: {failure}" for failure in (*found[:_MOST_SHOWN], *more))


def _is_for_reviewers(sent: Sent) -> bool:
    letter = sent.source.manuscript if sent.source else None
    return sent.part.purpose != Purpose.LETTER or not is_cover_letter(letter, sent.part.name)


def _named(pages: Mapping[str, bytes]) -> dict[str, bytes]:
    """Of p.tex and p.docx, the second keeps its ending."""
    named: dict[str, bytes] = {}
    for name, pdf in pages.items():
        short = str(PurePosixPath(name).with_suffix(".pdf"))
        named[f"{name}.pdf" if short in named else short] = pdf
    return named
