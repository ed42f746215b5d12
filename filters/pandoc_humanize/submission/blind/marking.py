"""Decide what becomes of each line of an upload, and keep the account of it."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from pandoc_humanize.model.match import Match
from pandoc_humanize.model.source import Position
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.line import Kind, Line
from pandoc_humanize.submission.blind.links import Links, Span, addresses_in, is_among
from pandoc_humanize.submission.blind.mention import LINK, Mention
from pandoc_humanize.submission.blind.outline import Outline
from pandoc_humanize.submission.blind.running_heads import RunningHeads
from pandoc_humanize.submission.blind.search import Search, record_numbers
from pandoc_humanize.submission.blind.wording import CONTACT, letters
from pandoc_humanize.submission.blind.words import folded, pattern
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import BYLINE, Passage, Upload
from pandoc_humanize.support.plurals import counted, listed

_LINKS = "Links taken out of the text"
_AROUND = 40  # characters that a warning shows on each side
_MOST_NAMED = 20  # in one warning on a file
_SHORTEST_TITLE = 25  # letters; a shorter one is also a part of other titles
_STAYING = "These addresses stay: {}. Take out any that leads to the authors"
_ON_RECORD = "A registry or an archive may name the authors under {}; see whether the journal wants such numbers hidden"
_NO_TITLE = (
    '--blind would leave it with no title: "{}" was taken for a part of the byline. '
    "Mark the title as one: with the style Title, `title:` or \\title"
)
_IN_REFERENCES = "The references still have {}, which the text masks as the authors' own. If so, cite it after review"
_CITES_OWN = "A reference cited here may be the authors' own data or code, and name them: {}. If so, cite it later"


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
        self._owners = Links([])
        self._to_judge: dict[tuple[str, str], list[str]] = defaultdict(list)  # by file and warning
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
        self._owners = Links(lines)
        if outline.doubt:
            self._unsure_front = f"--blind cannot tell where its front matter ends: {outline.doubt}"
            self.stop(self._unsure_front)
        if outline.lost_title:
            self.stop(_NO_TITLE.format(outline.lost_title))
        passages.append(RunningHeads(lines, self.search).take_out())
        self._removed += [passage for passage in passages if passage.paragraphs]

    def mask_all(self, lines: list[Line]) -> None:
        for line in lines:
            if not line.leaves and line.kind != Kind.REFERENCE:
                self.mask(line)
        for line in lines:
            if line.kind == Kind.REFERENCE:
                self.look_for_own_title(line.file, line.text)
                addresses = [*line.links, *(one[0] for one in addresses_in(line.text))]
                self._to_judge[line.file, _IN_REFERENCES] += [one for one in addresses if is_among(one, self._links)]

    def look_for_own_title(self, file: str, references: str) -> None:
        for title in dict.fromkeys(self._identity.titles):
            if len(letters(title)) >= _SHORTEST_TITLE and letters(title) in letters(references):
                advice = "it may be its preprint, data or code, and name the authors. If so, cite it after review"
                self.warn(file, f'A reference has this paper\'s title, "{title}": {advice}')

    def mask(self, line: Line) -> None:
        taken = [(start, end) for start, end, _ in line.edits]
        addresses = addresses_in(line.text)
        own = [Mention(*one.span(), LINK) for one in addresses if self._owners.is_own(one[0], line, one.span())]
        for start, end, mask, doubt in (*own, *self.search.mentions(line.text), *self._owners.accounts_in(line)):
            if _overlaps((start, end), taken):
                continue
            taken.append((start, end))
            words = line.shown(start, end)
            if mask:
                line.edits.append((start, end, mask))
                self.record(f'"{words}" became {mask}')
                self._links += [words] if mask == LINK else []
            else:
                self._doubts[line.file, words, doubt].append(_around(line, start, end))
        line.edits.sort()
        self._to_judge[line.file, _STAYING] += [one[0] for one in addresses if not _overlaps(one.span(), taken)]
        self._to_judge[line.file, _ON_RECORD] += record_numbers(splice(line.text, line.edits))
        self._to_judge[line.file, _CITES_OWN] += [line.shown(*span) for span in self._owners.citing_own_material(line)]

    def drops_link(self, target: str, line: Line, span: Span | None = None) -> bool:
        """`span` is that of the words that link. A link whose address is printed goes or stays with its text."""
        if line.leaves or line.kind == Kind.REFERENCE:
            return False
        is_contact = bool(CONTACT.search(target))
        is_masked = any(one.mask for one in self.search.mentions(target))
        is_printed = line.prints(target)
        if is_printed:
            is_own = not replace(line, text=splice(line.text, line.edits)).prints(target)
            is_own = is_own or any(mask == LINK and line.text[start:end] in target for start, end, mask in line.edits)
        else:
            is_own = self._owners.is_own(target, line, span) or bool(self.search.traces(target))
        if not (is_masked or is_own):
            if not is_printed and not pattern("links", "to-citations").search(target):
                self._to_judge[line.file, _STAYING] += [one[0] for one in addresses_in(target)]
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
        names = [name for name in self.search.names_in(text) if name not in known]
        if names:
            self.warn(file, f"{where} has {_quoted(names)}, which may name the authors; {advice}")

    def outcome(self, upload: Upload) -> Blinded:
        headings = dict.fromkeys(passage.heading for passage in self._removed)
        masks = [f"Moved to the title page: {'the byline' if one == BYLINE else one}" for one in headings]
        masks += [change + _times(total) for change, total in self._masks.items()]
        doubts = [
            _leak(file, f'"{words}"{_times(len(places))} {doubt}: "{places[0]}"')
            for (file, words, doubt), places in self._doubts.items()
        ]
        doubts += [_leak(file, said.format(_quoted(found))) for (file, said), found in self._to_judge.items() if found]
        links = [Passage(_LINKS, tuple(dict.fromkeys(self._links)))] if self._links else []
        upload = upload._replace(problems=(*upload.problems, *self._problems))
        return Blinded(upload, self._removed + links, masks, doubts + self._leaks, self._unsure_front)


def _leak(file: str, message: str) -> Match:
    return Match(None, message=message, position=Position(file), rule="identity-leak")


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(first < span[1] and span[0] < last for first, last in others)


def _quoted(items: list[str]) -> str:
    distinct = [f'"{item}"' for item in dict.fromkeys(items)]
    more = [f"{len(distinct) - _MOST_NAMED} more"] if len(distinct) > _MOST_NAMED else []
    return listed(distinct[:_MOST_NAMED] + more)


def _times(total: int) -> str:
    return f" ({counted(total, 'time')})" if total > 1 else ""


def _around(line: Line, start: int, end: int) -> str:
    first = line.text.rfind(" ", 0, max(0, start - _AROUND)) + 1
    last = line.text.find(" ", end + _AROUND)
    return "…" * bool(first) + line.shown(first, last if last > 0 else None) + "…" * (last > 0)
