"""Which mentions of figures and tables mean the paper's own."""

from typing import NamedTuple

from pandoc_humanize.model.displays.cross_references import CrossReference
from pandoc_humanize.model.displays.names import leading_name
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.words.text import CITATION, CODE, OTHER
from pandoc_humanize.support import lazy

KINDS = (TargetKind.FIGURE, TargetKind.TABLE)

_REACH = 70  # characters
_OF = r"(?: ?\([^()]{1,20}\))?,? (?:of|in|from) "
_SUPPLEMENT = r"(?i:suppl\w*|supporting|appendi\w+|additional (?:data )?files?|online|web|extended data|SI|ESM)\b"
_SUPPLEMENT_AFTER = lazy.regex(
    rf"{_OF}(?:the |our )?(?:electronic |S\d+ |(?:Text|File) (?=S\d))?(?:{_SUPPLEMENT}|S\d)"
    r"|[—–-]+(?:figure supplement|source (?:data|code)|video)"
)
_SUPPLEMENT_BEFORE = lazy.regex(
    rf"\b(?:{_SUPPLEMENT}\.?(?: (?i:materials?|information|data|digital content|resource|methods|results|text))?"
    r"(?: [A-Z]?\d{0,2})?[,:]?|S\d+|[Ss]up\.?|Author response) $"
)
_WORK = r"(?:paper|article|publication|study|report|work|review|book|thesis|manuscript|guidelines?|manual|protocol)"
_AUTHORS = rf"(?:[a-z]{{2,3}} )?[A-Z][\w'-]+(?: et al| (?:and|&) (?:[A-Z]|co)|,? [(\[]?(?:19|20)\d\d| ?{CITATION})"
_DETERMINER = r"(?:(?:the|that|an?) (?!present|current|main)|our (?=previous|earlier|prior|recent))"
_DESCRIBED_WORK = rf"{_DETERMINER}(?:[\w.'-]+ ){{0,3}}{_WORK}\b(?! [a-z]+s\b)"
_WORK_AFTER = lazy.regex(
    rf"{_OF}(?:\(?{CITATION}|\[|[Rr]ef(?:s?\.|erence|s? )|{_AUTHORS}|the original|their\b"
    rf"|{_DESCRIBED_WORK})"
    r"| \(pp?\. ?\d|,? therein"
)
_WORK_BEFORE = lazy.regex(
    rf"(?:\b(?:[Tt]heir|[Hh]is|[Hh]er|original|(?:[A-Z]\w+|{_WORK})'s)|\bal\.(?:'s|,)?) $|\boriginal {_WORK} \($"
)
# "(Author 2020, Table 7)" is that work's table, but "As in [3], Table 7 shows" is the paper's.
_CITED_BEFORE = lazy.regex(rf"(?:{CITATION}|[A-Za-z.],? \(?(?:19|20)\d\d[a-z]?\)?)[,:] $")
_CLOSES = lazy.regex(r" ?[).;,\]]")
_SHAPE = lazy.regex(r"(?<=\ba )figure 8|figure \d+-[a-z]{3}|figure 8 (?:coil|sutur|pattern|shape)")
_CALL_OUT = lazy.regex(r"(?i)\W*(?:(?:insert|place) )?(?:fig|tab)\w*\.? [^.]{1,20}\bhere\W*$")  # to the typesetter
_COMPUTED = lazy.regex(rf"(?i)\b(?:(?P<figure>fig(?:ure)?s?)|tables?)\.? ?[{CODE}{OTHER}]")
_INLINE_CHUNK = ("`r ", "`{")


class Pointers(NamedTuple):
    own: list[CrossReference]
    doubtful: list[CrossReference]  # probably to a supplement or a cited work, so they can excuse but not accuse


def sort_pointers(manuscript: Manuscript, kind: TargetKind) -> Pointers:
    own, to_supplements, to_other_works = [], [], []
    for pointer in manuscript.cross_references:
        if pointer.kind != kind or pointer.block.exempt not in ("", "references"):
            continue
        if pointer.label and pointer.target:
            own.append(pointer)
        elif _is_to_supplement(pointer) or _is_to_linked_document(pointer, manuscript):
            to_supplements.append(pointer)
        elif not pointer.label and _is_to_other_work(pointer):
            to_other_works.append(pointer)
        elif not _is_no_pointer(pointer):
            own.append(pointer)
    if to_other_works and any(pointer.label and pointer.display and pointer.display.is_counted for pointer in own):
        # A paper that goes through another's figures, and has labels for its own, does not name that work each time.
        to_other_works += filter(is_typed, own)
        own = [pointer for pointer in own if not is_typed(pointer)]
    return Pointers(own, to_supplements + to_other_works)


def is_typed(pointer: CrossReference) -> bool:
    """Not a label, and not inside a range of labels."""
    return not pointer.label and bool(leading_name(pointer.block.plain, pointer.start))


def start_of(pointer: CrossReference) -> int:
    """With the word before a marked-up pointer, where that does not print its own."""
    before = pointer.block.plain[max(0, pointer.start - 10) : pointer.start]
    word = before.rstrip().rpartition(" ")[2].lstrip("(")
    is_name = word.lower().rstrip("s.") in ("fig", "figure", "tab", "table")
    return pointer.start - len(before) + before.rindex(word) if is_name else pointer.start


def _before(pointer: CrossReference) -> str:
    return pointer.block.plain[max(0, pointer.start - _REACH) : start_of(pointer)]


def _is_to_other_work(pointer: CrossReference) -> bool:
    text, before = pointer.block.plain, _before(pointer)
    if _WORK_AFTER.match(text, pointer.end) or _WORK_BEFORE.search(before):
        return True
    return bool(_CITED_BEFORE.search(before) and _CLOSES.match(text, pointer.end))


def _is_to_supplement(pointer: CrossReference) -> bool:
    return bool(
        _SUPPLEMENT_AFTER.match(pointer.block.plain, pointer.end) or _SUPPLEMENT_BEFORE.search(_before(pointer))
    )


def _is_to_linked_document(pointer: CrossReference, manuscript: Manuscript) -> bool:
    return bool(pointer.label) and any(document.may_have(pointer.label) for document in manuscript.markup.linked)


def _is_no_pointer(pointer: CrossReference) -> bool:
    text = pointer.block.plain
    return bool(_CALL_OUT.match(text) or _SHAPE.match(text, pointer.start))


def has_unknown_pointers(manuscript: Manuscript, kind: TargetKind, own: list[CrossReference]) -> bool:
    """Whether code or a macro prints some of them, so that we cannot tell where they lead."""
    known = {(pointer.block, pointer.start) for pointer in manuscript.cross_references}
    clue = kind[:3]
    for block in manuscript.blocks:
        if not block.is_prose or not (CODE in block.plain or OTHER in block.plain):
            continue
        for found in _COMPUTED.finditer(block.plain):
            if bool(found["figure"]) == (kind == TargetKind.FIGURE) and (block, found.end() - 1) not in known:
                return True
        chunks = [atom.shown.lower() for atom in block.atoms.values() if atom.shown.startswith(_INLINE_CHUNK)]
        if any(not own or (clue in chunk and "$" not in chunk and "[" not in chunk) for chunk in chunks):
            return True
    return False
