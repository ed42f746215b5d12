"""Which web addresses may be the authors' own. No name need show in one, so a doubtful one counts as theirs."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pandoc_humanize.checks.lexicon import is_common_word
from pandoc_humanize.model.words.text import split_sentences
from pandoc_humanize.submission.blind.line import Kind, Line, main_flow
from pandoc_humanize.submission.blind.mention import PERSON, Mention
from pandoc_humanize.submission.blind.wording import CITES, LABEL, is_heading_of
from pandoc_humanize.submission.blind.words import pattern
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

Span = tuple[int, int]

_REST = r"[^\s<>\"\ufdd0-\ufdef]*[^\s<>\"\ufdd0-\ufdef.,;:!?)\]'’”]"
_HOST = r"(?:[A-Za-z\d-]+\.)+"
_WITH_A_PATH = rf"(?:(?:https?|ftp)://|www\.|{_HOST}[a-z]{{2,4}}/(?=[\w~])|(?i:doi: ?)?10\.\d{{4,5}}/){_REST}"
_HOST_ALONE = rf"{_HOST}(?:com|org|net|edu|gov|io|app|dev)\b"
_ADDRESS = lazy.regex(rf"(?<![\w@.-]){any_of(_WITH_A_PATH, _HOST_ALONE)}")
_VERSION = lazy.regex(r"(?i)\b(?:v\.? ?|version |release )\d|(?<![\w.])\d+\.\d+\.\d|\bRRID\b")
_ACCOUNT_NAME = lazy.regex(
    r"(?:github|gitlab|bitbucket|codeberg|huggingface)\.\w+/([\w-]+)|([\w-]+)\.git(?:hub|lab)\.io"
)
_NAME_ALONE = lazy.regex(r"(?<![\w./-])\w[\w-]{2,}(?![\w-]|\.\w)")
_AN_ACCOUNT = "is the account in an address that was masked, and may lead to the authors"
_BEFORE, _AFTER = 40, 20  # characters, within which a citation or a version stands beside an address


def addresses_in(text: str) -> list[re.Match[str]]:
    return list(_ADDRESS.finditer(text))


def is_among(address: str, others: list[str]) -> bool:
    """Or is kept under the same account as one of them."""
    return _owner(address) in map(_owner, others)


class Links:
    def __init__(self, lines: list[Line]) -> None:
        self._statements = set(_availability_statements(main_flow(lines)))
        self._statements |= {one for line in self._statements for note in line.notes for one in note}
        # A footnote that holds an address says what the sentence with its mark says.
        self._marked_in = {one: line for line in lines for note in line.notes for one in note}
        claimed = (address for line in lines if line.kind != Kind.REFERENCE for address in self._claimed_in(line))
        self._claimed = set(map(_owner, claimed))
        self._holders: dict[str, list[Line]] = defaultdict(list)  # the lines with an address of each own account
        for line in (line for line in lines if line.kind != Kind.REFERENCE):
            printed = [(found[0], found.span()) for found in addresses_in(line.text)]
            for address, span in (*printed, *((link, None) for link in line.links if not line.prints(link))):
                if (name := _account_name(address)) and not is_common_word(name) and self.is_own(address, line, span):
                    self._holders[name].append(line)

    def accounts_in(self, line: Line) -> Iterator[Mention]:
        """The name of an account gives its masked address away. Far from the address, it may be a program's."""
        for word in _NAME_ALONE.finditer(line.text) if self._holders else ():
            if holders := self._holders.get(word[0].lower()):
                yield Mention(*word.span(), PERSON) if line in holders else Mention(*word.span(), doubt=_AN_ACCOUNT)

    def is_own(self, address: str, line: Line, span: Span | None) -> bool:
        """`span` is where the line prints the address, or the words that link to it."""
        if not _ADDRESS.match(address) or pattern("links", "to-citations").search(address):
            return False
        if pattern("links", "public").search(_bare(address)):
            return False
        account, sentence = _account(address), _sentence_at(line.text, span)
        is_cited_work = not (account or line.prints(address)) and "doi.org/" in address
        is_claimed = _owner(address) in self._claimed
        if not is_cited_work and (is_claimed or line in self._statements or _offers_own_material(sentence)):
            return True
        if not account:
            return False
        context = f"{sentence} {self._marked_in[line].text}" if line in self._marked_in else sentence
        return bool(pattern("links", "ours").search(context)) or span is None or not _is_credited(line.text, span)

    def citing_own_material(self, line: Line) -> Iterator[Span]:
        """The sentences that say where the paper's data or code are, and cite a reference."""
        for start, end in split_sentences(line.text):
            sentence = line.text[start:end]
            is_offer = line in self._statements or _offers_own_material(sentence)
            if is_offer and CITES.search(_ADDRESS.sub("", sentence)):
                yield start, end

    def _claimed_in(self, line: Line) -> Iterator[str]:
        yield from line.links if line in self._statements else ()
        for found in addresses_in(line.text):
            if line in self._statements or _offers_own_material(_sentence_at(line.text, found.span())):
                yield found[0]


def _availability_statements(lines: list[Line]) -> Iterator[Line]:
    level = 0  # of the heading of the statement that is open
    is_labelled = False
    for line in lines:
        if line.level and is_heading_of("availability", line.text):
            level = min(level or line.level, line.level)
        elif 0 < line.level <= level or line.kind in (Kind.REFERENCE, Kind.CAPTION):
            level = 0
        label = LABEL.match(line.text)
        is_labelled = bool(label and is_heading_of("availability", label[1])) or (is_labelled and line.continues)
        if level or is_labelled:
            yield line
        level = 0 if line.ends_section else level


def _bare(address: str) -> str:
    return re.sub(r"^(?:\w+://)?(?:www\.)?", "", address.lower()).rstrip("/")


def _account(address: str) -> str:
    """The part that tells whose it is, if it is on a site where people keep their own things."""
    found = pattern("links", "accounts").search(_bare(address))
    return found[0] if found else ""


def _owner(address: str) -> str:
    """The same for github.com/name and name.github.io."""
    return _account_name(address) or _account(address) or _bare(address)


def _account_name(address: str) -> str:
    found = _ACCOUNT_NAME.match(_bare(address))
    return (found[1] or found[2]) if found else ""


def _sentence_at(text: str, span: Span | None) -> str:
    """Without its addresses. With no place known, it is the whole text."""
    sentences = [text[start:end] for start, end in split_sentences(text) if not span or start <= span[0] < end]
    return _ADDRESS.sub("", " ".join(sentences) or text)


def _offers_own_material(sentence: str) -> bool:
    return all(pattern("links", kind).search(sentence) for kind in ("material", "offered", "of-this-paper"))


def _is_credited(text: str, span: Span) -> bool:
    """As another's software is, by a citation or a version in the same sentence."""
    start, end = span
    first, last = next((one for one in split_sentences(text) if one[0] <= start < one[1]), span)
    beside = _ADDRESS.sub("", text[max(first, start - _BEFORE) : max(end, min(last, end + _AFTER))])
    return bool(CITES.search(beside) or _VERSION.search(beside))
