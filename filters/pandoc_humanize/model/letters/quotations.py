"""What a response letter's replies quote, and whose words they say those are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.kinds import MarkKind
from pandoc_humanize.model.letters.turns import Part, Turn
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.support import lazy
from pandoc_humanize.support.named import Named
from pandoc_humanize.support.regex_parts import any_of, any_word

_FEWEST_ITALIC_WORDS = 5  # fewer are stress, or a species
_SAYS = (
    r"(?:states?|stated|says?|said|writes?|wrote|reads?|notes?|noted|reports?|reported|defines?|recommends?|puts? it)"
)
_TAKEN_OUT = r"(?:removed|deleted|dropped|omitted|cut|struck|withdrawn)"
_ALTERED = (
    r"(?:changed|replaced|revised|reworded|rephrased|rewritten|rewrote|corrected|amended|renamed|softened|modified)"
)

_FORMERLY = "(?:previously|originally|formerly|used to|had|no longer|not|never)"
_EARLIER = "original|previous|old|earlier"
_KIND_OF_TEXT = any_word("version text wording sentence manuscript draft title statement phrase claim submission")
_OLD_TEXT_FOLLOWS = any_of(
    rf"{_FORMERLY} (?:\w+ )?(?:{_SAYS}|written|added|claim\w*|use\w*)",
    rf"(?:{_EARLIER}|former|submitted)(?: {_KIND_OF_TEXT}|(?=:))(?:,? (?:\w+ )?{_SAYS})?",
    rf"{_TAKEN_OUT}(?:[^.;]{{0,60}}(?:that|which) {_SAYS})?",
    "instead of|rather than|in place of",
    "(?:before|was|from):",
    rf'{_ALTERED}[^.;"]{{0,60}} from(?= *$)',
)
_SOMEONE_ELSE = any_word(
    r"reviewers? referees? editors? you they guidelines? checklist documentation policy al\. colleagues"
)
_REMARKS = rf"(?:{_SAYS}|suggest\w*|ask\w*|mention\w*|point\w* out)"
_NOT_BACK_TO_US = r'(?![^.;"]*\b(?:we|now)\b)'
_OTHERS_WORDS_FOLLOW = any_of(
    rf"{_SOMEONE_ELSE}(?: #?\d)?[^.;,\w]*(?:(?!we)\w+ )?{_REMARKS}{_NOT_BACK_TO_US}",
    f"{prose.CITATION}+,? {_SAYS}",
    "according to(?! (?:the reviewer|your|this))",
    "(?:reviewer's|referee's|your) (?:comment|statement|concern|question|remark|point)(?: that)?(?=[,:]? *$)",
)
_PART_OF_THE_PAPER = any_word(
    "manuscript text paper section legend caption abstract introduction methods results discussion"
)
_NEW_TEXT_FOLLOWS = any_of(
    rf"now (?:\w+ )?(?:{_SAYS}|explain\w*|use|includes?|titled|called|begins?|ends?|concludes?)",
    "(?:is|are) now(?=:? *$)",
    "reads?|as follows|add(?:ed)?|inserted",
    "(?:new|revised|following) (?:text|sentences?|paragraph|wording|title)",
    f"{_PART_OF_THE_PAPER} (?:states?|says?)",
    "we (?:state|write|say)",
    "(?:new|now|after|revised|text|manuscript)(?=:)",
)
# The last of these before a quotation says whose it is.
_CUE = lazy.regex(rf"(?i)\b(?:{_OLD_TEXT_FOLLOWS}|{_OTHERS_WORDS_FOLLOW}|(?P<new>{_NEW_TEXT_FOLLOWS}))(?!\w)")

_NEW_FORM = lazy.regex(rf"(?i)\b(?:{_ALTERED}|updated|edited|{_TAKEN_OUT}.* and)\b.*\b(?:to|with|by|as|into)[:,]? *$")
_ALTERED_LAST = lazy.regex(rf"(?i)\b(?:{_ALTERED}|updated|clarified|expanded)\b[^\"]*: *$")
_SHOWN_TO_BE_OLD = any_of(
    "(?:to|with|by|into|→|->):? [\"']",  # its new form follows
    f"(?:has|have|was|were|is|are) (?:now |since )?(?:been )?(?:{_TAKEN_OUT}|{_ALTERED}|gone|no longer)",
    "now reads|no longer",
    f"(?:in|from) the (?:{_EARLIER})",
)
_OLD_AFTER = lazy.regex(rf"(?i)\W*(?:\([^()]*\) )?{_SHOWN_TO_BE_OLD}|\W*(?:→|->)")
_NEW_AFTER = lazy.regex(r"(?i)\W*(?:(?:has been|was|is now) (?:added|inserted)|now appears)")
_TITLE_BEFORE = lazy.regex(r"(?i)section(?: \w+){0,3}?(?: titled| entitled| called| headed)?,? *$")
_TITLE_AFTER = lazy.regex(r"(?i)\W* (?:sub-?)?section")
_READS = lazy.regex(
    r"(?i)\b(?:reads?(?: as follows)?|now (?:states?|says?)|(?:revised|new|added) text)(?: \([^()]*\))?: *"
)


class Source(Named):
    """Whose words a reply says that it quotes."""

    MANUSCRIPT = "manuscript"
    ELSEWHERE = "elsewhere"  # an earlier version's, a reviewer's or another work's
    UNSAID = "unsaid"


class Quotation(NamedTuple):
    span: Span
    source: Source
    is_open_ended: bool = False  # nothing marks its end, so only its first sentence is surely quoted


def quotations_in(turns: list[Turn]) -> Iterator[Quotation]:
    lead = ""  # the words that hand over to this paragraph
    open_source: Source | None = None  # of a quotation that an earlier paragraph left open
    for turn in turns:
        if turn.part not in (Part.REPLY, Part.EXCERPT):
            lead, open_source = "", None
            continue
        whole = Span(turn.block, turn.start, turn.end)
        is_handed_over = turn.part == Part.EXCERPT and not (turn.text.startswith('"') and _marked(turn))
        if open_source and not turn.is_labelled:
            closing = turn.block.plain.rfind('"', turn.start + 1, turn.end)
            yield Quotation(whole._replace(end=closing) if closing > 0 else whole, open_source, closing < 0)
            open_source = None if closing > 0 or not turn.text.startswith('"') else open_source
        elif is_handed_over:
            yield Quotation(whole, _source(lead, ""))
        else:
            found = list(_in_reply(turn, lead))
            yield from found
            is_open = found and found[-1].span.end == turn.end and turn.block.plain[found[-1].span.start - 1] == '"'
            open_source = found[-1].source if is_open else None
        if turn.part == Part.REPLY:
            lead = _lead(turn, turn.end) if turn.leads_in or turn.text.endswith("below.") else ""


def _marked(turn: Turn) -> list[tuple[int, int]]:
    """The spans in quotation marks or italics. An opening mark with no partner runs to the paragraph's end."""
    block = turn.block
    spans = [span for span in block.quotations if turn.start <= span[0] < turn.end]
    if unclosed := re.search(r'(?:^|(?<=[:,] ))"(?=[^"]+$)', prose.cover(block.plain, spans)[turn.start : turn.end]):
        spans.append((turn.start + unclosed.end(), turn.end))
    for start, end in prose.merged(block.spans(MarkKind.EMPHASIS)):
        is_long = prose.count_words(block.plain[start:end]) >= _FEWEST_ITALIC_WORDS
        if (
            is_long
            and turn.start + len(turn.label) < start < turn.end
            and not any(a < end and start < b for a, b in spans)
        ):
            spans.append((start, end))
    return sorted(spans)


def _in_reply(turn: Turn, handed_over: str) -> Iterator[Quotation]:
    plain, spans = turn.block.plain, _marked(turn)
    last: Quotation | None = None
    for start, end in spans:
        lead, after = _lead(turn, start), plain[end : turn.end]
        if last and prose.count_words(re.sub(r"\band\b|\([^()]*\)", "", plain[last.span.end : start])) == 0:
            is_pair = re.search("→|->", plain[last.span.end : start])
            source = Source.MANUSCRIPT if is_pair else _source("", after, last.source)
        else:
            source = _source(lead if prose.count_words(lead) else handed_over, after)
        yield (last := Quotation(Span(turn.block, start, end), source))
    if spans:
        return
    # Colour inside a paragraph is not read, so the words that hand over must do.
    if reads := _READS.search(plain, turn.start, turn.end):
        if reads.end() < turn.end:
            yield Quotation(Span(turn.block, reads.end(), turn.end), _source(_lead(turn, reads.end()), ""), True)
    elif _READS.search(handed_over) and not turn.label:
        yield Quotation(Span(turn.block, turn.start, turn.end), _source(handed_over, ""), True)


def _lead(turn: Turn, offset: int) -> str:
    """The sentence up to here, with a row of masks for each thing that it has quoted."""
    text = prose.cover(turn.block.plain, turn.block.quotations)[turn.start : offset].rstrip("\"'«„ ")
    sentences = list(prose.split_sentences(text))
    return text[sentences[-1][0] :] if sentences else ""


def _source(lead: str, after: str, otherwise: Source = Source.UNSAID) -> Source:
    if _OLD_AFTER.match(after) or _TITLE_AFTER.match(after) or _TITLE_BEFORE.search(lead):
        return Source.ELSEWHERE  # the title of a section is a pointer
    if _NEW_FORM.search(lead) or _NEW_AFTER.match(after):
        return Source.MANUSCRIPT
    cues = list(_CUE.finditer(lead))
    if not cues:
        return Source.MANUSCRIPT if _ALTERED_LAST.search(lead) else otherwise
    if not cues[-1]["new"]:
        return Source.ELSEWHERE
    # In "we added a note on what we mean by 'agreement'", the cue is about something else.
    between = re.sub(r"\([^()]*\)", "", lead[cues[-1].end() :])
    return Source.MANUSCRIPT if lead.rstrip().endswith(":") or prose.count_words(between) <= 5 else Source.UNSAID
