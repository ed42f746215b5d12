"""Decide what becomes of each line of an upload, and keep the account of it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from pandoc_humanize.model.match import Match
from pandoc_humanize.model.source import Position
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.line import Kind, Line
from pandoc_humanize.submission.blind.mention import LINK
from pandoc_humanize.submission.blind.outline import Outline
from pandoc_humanize.submission.blind.running_heads import RunningHeads
from pandoc_humanize.submission.blind.search import Search
from pandoc_humanize.submission.blind.wording import CONTACT
from pandoc_humanize.submission.blind.words import folded
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import BYLINE, Passage, Upload
from pandoc_humanize.support.plurals import counted, listed

_LINKS = "Links taken out of the text"
_AROUND = 40  # characters that a warning shows on each side
_MOST_NAMED = 20  # in one warning on a file


class Blinded(NamedTuple):
    upload: Upload
    removed: list[Passage]
    masks: list[str]  # one line for each distinct mask, with its count
    leaks: list[Match]  # what may name the authors, and is still in the files
    doubt: str  # why the end of its front matter is not sure; that is among the upload's problems too


class Marking:
    def __init__(self, identity: Identity, purpose: Purpose) -> None:
        self.search, self.purpose = Search(identity), purpose
        self._identity = identity
        self._removed: list[Passage] = []
        self._links: list[str] = []
        self._masks = Counter[str]()
        self._doubts: dict[tuple[str, str, str], list[str]] = defaultdict(list)  # by file, words and reason
        self._leaks: list[Match] = []
        self._problems: list[str] = []
        self._unsure_front = ""

    def decide(self, lines: list[Line]) -> None:
        self.take_out(lines)
        self.mask_all(lines)

    def take_out(self, lines: list[Line]) -> None:
        """`lines` are in the order of reading, with those of the notes among them or after them."""
        outline = Outline(lines, self._identity, self.search, self.purpose)
        passages = outline.take_out()
        if outline.doubt:
            self._unsure_front = f"--blind cannot tell where its front matter ends: {outline.doubt}"
            self.stop(self._unsure_front)
        passages.append(RunningHeads(lines, self.search).take_out())
        self._removed += [passage for passage in passages if passage.paragraphs]

    def mask_all(self, lines: list[Line]) -> None:
        for line in lines:
            if not line.leaves and line.kind != Kind.REFERENCE:
                self.mask(line)

    def mask(self, line: Line) -> None:
        taken = [(start, end) for start, end, _ in line.edits]
        for start, end, mask, doubt in self.search.mentions(line.text):
            if any(first < end and start < last for first, last in taken):
                continue
            words = line.shown(start, end)
            if mask:
                line.edits.append((start, end, mask))
                self.record(f'"{words}" became {mask}')
                self._links += [words] if mask == LINK else []
            else:
                self._doubts[line.file, words, doubt].append(_around(line, start, end))

    def drops_link(self, target: str, line: Line) -> bool:
        """A link whose address is printed goes or stays with its text."""
        if line.leaves or line.kind == Kind.REFERENCE:
            return False
        is_contact = bool(CONTACT.search(target))
        is_masked = any(one.mask for one in self.search.mentions(target))
        if not is_masked and (line.prints(target) or not self.search.traces(target)):
            return False
        self.record(f"The link to {target} was taken out")
        self._links += [] if is_contact else [target]
        return True

    def record(self, change: str) -> None:
        self._masks[change] += 1

    def stop(self, problem: str) -> None:
        self._problems.append(problem)

    def warn(self, file: str, message: str) -> None:
        self._leaks.append(_leak(file, message))

    def sweep(self, file: str, text: str, where: str, advice: str) -> None:
        """Warn of the names in what cannot be masked, unless the file's prose has a warning on them already."""
        known = {folded(words) for name, words, _ in self._doubts if name == file}
        names = [f'"{name}"' for name in self.search.names_in(text) if name not in known]
        if names:
            more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
            self.warn(file, f"{where} has {listed(names[:_MOST_NAMED] + more)}, which may name the authors; {advice}")

    def outcome(self, upload: Upload) -> Blinded:
        headings = dict.fromkeys(passage.heading for passage in self._removed)
        masks = [f"Moved to the title page: {'the byline' if one == BYLINE else one}" for one in headings]
        masks += [change + _times(total) for change, total in self._masks.items()]
        doubts = [
            _leak(file, f'"{words}"{_times(len(places))} {doubt}: "{places[0]}"')
            for (file, words, doubt), places in self._doubts.items()
        ]
        links = [Passage(_LINKS, tuple(dict.fromkeys(self._links)))] if self._links else []
        upload = upload._replace(problems=(*upload.problems, *self._problems))
        return Blinded(upload, self._removed + links, masks, doubts + self._leaks, self._unsure_front)


def _leak(file: str, message: str) -> Match:
    return Match(None, message=message, position=Position(file), rule="identity-leak")


def _times(total: int) -> str:
    return f" ({counted(total, 'time')})" if total > 1 else ""


def _around(line: Line, start: int, end: int) -> str:
    first = line.text.rfind(" ", 0, max(0, start - _AROUND)) + 1
    last = line.text.find(" ", end + _AROUND)
    return "…" * bool(first) + line.shown(first, last if last > 0 else None) + "…" * (last > 0)
