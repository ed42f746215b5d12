"""Prove the finished upload, as an outsider would."""

from collections.abc import Mapping
from typing import NamedTuple

from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.byline import Byline
from pandoc_humanize.submission.parts import Draft


class Proofs(NamedTuple):
    failures: tuple[str, ...] = ()  # each names its place, and stops the submission
    rendered: Mapping[str, bytes] = {}  # PDFs, by their paths inside proofs/


def prove(drafts: list[Draft], byline: Byline, earlier: Document | None, identity: Identity | None) -> Proofs:
    """`earlier` is the version whose text a marked copy shows as deleted. `identity` is given under --blind."""
    return Proofs()
