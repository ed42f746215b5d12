"""Comments that a response letter leaves without a reply."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.letters.labels import ASKS
from pandoc_humanize.model.letters.turns import Part, Turn
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_POINTS = r"(?:comments|concerns|points|questions|suggestions|issues|corrections|typos|errors|requests|edits|items)"
_SEVERAL = "(?:these|those|both|all|each of the|the above|the following|the two|the three)"
_SEVERAL_POINTS = rf"\b{_SEVERAL} (?:[\w']+ ){{0,3}}{_POINTS}"
_ALL_ARE_DONE = r"\b(?:both|all)(?: of (?:these|them|the above))?(?:\.| (?:are|were|have been|done|fixed|corrected)\b)"
_WITH_ANOTHER_POINT = r"\b(?:together|jointly)\b|\b(?:previous|preceding|above) (?:comment|point)"
_COVERS_SEVERAL = lazy.regex(any_of(_SEVERAL_POINTS, _ALL_ARE_DONE, _WITH_ANOTHER_POINT), re.IGNORECASE)
_DEALT_WITH = "addressed|made|corrected|fixed"
_WE_DEALT_WITH_THEM = (
    rf"\b(?:{_DEALT_WITH}|accepted|adopted|incorporated) (?:all|each)\b[^.]{{0,30}}"
    rf"\b(?:following|minor|{_POINTS} below)"
)
_THEY_WERE_DEALT_WITH = (
    rf"\b(?:following|minor) (?:\w+ )?{_POINTS}[^.]{{0,30}}\b(?:have|were) (?:all )?(?:been )?(?:{_DEALT_WITH})"
)
_COVERS_WHAT_FOLLOWS = lazy.regex(any_of(_WE_DEALT_WITH_THEM, _THEY_WERE_DEALT_WITH), re.IGNORECASE)
_NAMES_COMMENTS = lazy.regex(
    r"(?i)\b(?:comment|point|question|response)s?(?: to)? #?(?P<numbers>[\d.]*\d(?:(?:, |,? and | & | to "
    r"|[–-])[\d.]*\d)*)"
)
_LISTS_POINTS = lazy.regex(r"(?i)\b(?:major|minor|specific|detailed|essential)\b")
_PLACEHOLDER_REPLY = lazy.regex(r"(?i)[\W_]*(?:(?:todo|tbd|tbc|fixme)\b.{0,80}|x{2,}|to do|to be written)?[\W_]*$")
_PRAISE = any_of(
    "well[- ](?:written|done|conducted|designed|organi[sz]ed|presented)|clearly written",
    any_word(
        r"interesting excellent nice(?:ly)? great timely enjoyed commend\w* congratul\w+ thank valuable important"
    ),
)
_NOTHING_TO_ASK = r"no (?:\w+ )?(?:comments?|concerns)|none|satisf\w+|accept\w*|addressed"
_THE_PAPER = r"authors?|paper|manuscript|study|work|et al\.?,?"
_REPORTS = any_word(
    "present describe report investigate stud examine propose introduce evaluate compare explore assess show aim sought"
)
_SUMMARY = rf"overall|in summary|in general|(?:{_THE_PAPER}) {_REPORTS}\w*"
_PRAISE_OR_SUMMARY = lazy.regex(rf"(?i)\b{any_of(_PRAISE, _NOTHING_TO_ASK, _SUMMARY)}\b")
_ADDS = r"Also|And|Or|Moreover|Furthermore|In addition|Additionally|Similarly|Likewise|Related\w*|Second\w*"
_ARGUES = "But|However|Hence|Thus|Therefore|If so"
_NARROWS = "For (?:example|instance)|In particular|Specifically"
_POINTS_BACK = "This|That|These|Such"
_CONTINUES = lazy.regex(rf"[a-z]|{any_of(_ADDS, _ARGUES, _NARROWS, _POINTS_BACK)}\b")
_COMMON_STEMS = frozenset(
    "about added agree autho befor being below chang comme could first furth manus other paper pleas point resul revie"
    " revis secti shoul since study sugge thank their there these those under using where which while would".split()
)
_SAME_SUBJECT = 0.25  # the share of the shorter text's words that the other has too
_ONE_TO_ONE = 0.7  # the share of replies that follow a single paragraph, in a letter that answers each by itself


@dataclass
class _Exchange:
    """Comments in a row, and all that the authors say before the next."""

    reviewer: int
    comments: list[Turn] = field(default_factory=list)
    replies: list[Turn] = field(default_factory=list)
    is_excused: bool = False  # the authors have said beforehand that they dealt with all of these
    opens_report: bool = False  # so it may only sum up the paper, or the points that follow

    @property
    def reply(self) -> str:
        return " ".join(turn.text for turn in self.replies if not _PLACEHOLDER_REPLY.match(turn.text))

    @property
    def points(self) -> list[list[Turn]]:
        """Its paragraphs, by the comment that they belong to."""
        has_labels = any(turn.is_labelled for turn in self.comments)
        points: list[list[Turn]] = []
        for turn in self.comments:
            if has_labels:
                is_new = turn.is_labelled
            elif points and points[-1][0].is_numbered:
                is_new = turn.is_numbered
            else:
                is_new = turn.is_numbered or not _CONTINUES.match(turn.text)
            if is_new or not points:
                points.append([])
            points[-1].append(turn)
        return points


def unanswered(scan: Scan, rule: Rule) -> Iterator[Match]:
    exchanges = _exchanges(scan.manuscript.turns)
    if not any(exchange.replies for exchange in exchanges) and not any(
        t.is_labelled for e in exchanges for t in e.comments
    ):
        return  # a cover letter that quotes something
    for exchange in exchanges:
        for point in [] if exchange.is_excused else _passed_over(exchange, exchanges):
            if _needs_reply(point) and not _is_answered_elsewhere(point, exchange, exchanges):
                turn = next((turn for turn in point if turn.text), point[0])
                end = turn.block.sentence_around(min(turn.end - 1, turn.start + len(turn.label) + 5))[1]
                yield Match(turn.block, turn.start, min(end, turn.end))


def _exchanges(turns: list[Turn]) -> list[_Exchange]:
    exchanges: list[_Exchange] = []
    current: _Exchange | None = None
    reviewer, is_excused, is_opening = 0, False, True
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        if turn.part in (Part.REVIEWER, Part.FRAME):
            current, reviewer, is_excused, is_opening = None, reviewer + 1, False, True
        elif turn.part == Part.TOPIC:
            if not following or following.part != Part.REPLY:  # a reply may have a title of its own
                current, is_excused = None, False
                is_opening = is_opening and not _LISTS_POINTS.search(turn.text)
        elif turn.part == Part.COMMENT:
            if current is None or current.replies:
                current = _Exchange(reviewer, is_excused=is_excused, opens_report=is_opening)
                exchanges.append(current)
            current.comments.append(turn)
        else:
            is_excused = bool(reviewer or exchanges) and bool(_COVERS_WHAT_FOLLOWS.search(turn.text))
            if current:
                current.replies.append(turn)
                is_opening = False
    return exchanges


def _passed_over(exchange: _Exchange, exchanges: list[_Exchange]) -> list[list[Turn]]:
    """The comments that the reply, if there is one, is not meant for."""
    points, reply = exchange.points, exchange.reply
    if not reply:
        has_more = any(other.reviewer == exchange.reviewer and other.replies for other in exchanges)
        is_overview = exchange.opens_report and has_more and not exchange.replies
        return [point for point in points if not is_overview or point[0].is_labelled or point[0].is_numbered]
    if _COVERS_SEVERAL.search(reply):
        return []
    *earlier, last = points
    if last[0].is_labelled:
        return [point for point in earlier if point[0].is_labelled and not _has_most_of(reply, point, last)]
    numbered = [point for point in earlier if point[0].is_numbered]
    if numbered:
        # A whole list that stands together is answered as a whole.
        return numbered if len(numbered) == 1 and not _has_most_of(reply, numbered[0], last) else []
    # With no label or number, only the letter's habit and the subject tell two comments from one of two paragraphs.
    others = [len(other.points) == 1 for other in exchanges if other is not exchange and other.replies]
    if len(earlier) != 1 or last[0].is_numbered or not others or sum(others) < _ONE_TO_ONE * len(others):
        return []
    first = _text(earlier[0])
    if first.endswith(":") or max(_shared(first, _text(last)), _shared(first, reply)) >= _SAME_SUBJECT:
        return []
    is_overview = exchange.opens_report and bool(_PRAISE_OR_SUMMARY.search(first))
    return earlier if ASKS.search(_text(last)) and not is_overview else []


def _has_most_of(reply: str, point: list[Turn], last: list[Turn]) -> bool:
    """Whether a reply takes up the words that this comment has and the last one lacks."""
    own = _stems(_text(point)) - _stems(_text(last))
    return len(own & _stems(reply)) >= max(2, len(own) / 2)


def _needs_reply(point: list[Turn]) -> bool:
    text = _text(point)
    if ASKS.search(text):
        return True
    is_itemised = point[0].is_numbered or any(character.isdigit() for character in point[0].label)
    return bool(text) and is_itemised and not _PRAISE_OR_SUMMARY.search(text)


def _is_answered_elsewhere(point: list[Turn], exchange: _Exchange, exchanges: list[_Exchange]) -> bool:
    """A reply may name it ("Response to comments 2 and 3"), or the replies may all follow the comments."""
    numbers = re.findall(r"\d+(?:\.\d+)*", point[0].label or point[0].text[:6])
    replies = [turn for other in exchanges if other.reviewer == exchange.reviewer for turn in other.replies]
    for turn in replies if numbers else ():
        if turn.block.index < point[0].block.index and "below" not in turn.text and "next" not in turn.text:
            continue
        for named in _NAMES_COMMENTS.finditer(turn.block.plain, turn.start, turn.end):
            is_pointer = "see " in turn.block.plain[max(0, named.start() - 30) : named.start()].lower()
            if not is_pointer and numbers[-1] in _spelled_out(named["numbers"]):
                return True
    return False


def _spelled_out(numbers: str) -> set[str]:
    ranges = re.findall(r"((?:\d+\.)*)(\d{1,2})(?: to |[–-])(?:\d+\.)*(\d{1,2})", numbers)
    within = {f"{prefix}{number}" for prefix, low, high in ranges for number in range(int(low), int(high))}
    return {*re.findall(r"\d+(?:\.\d+)*", numbers), *within}


def _text(point: list[Turn]) -> str:
    return " ".join(turn.text for turn in point).strip()


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d]{5,}", text.lower())} - _COMMON_STEMS


def _shared(one: str, other: str) -> float:
    ours, theirs = _stems(one), _stems(other)
    return len(ours & theirs) / max(1, min(len(ours), len(theirs)))
