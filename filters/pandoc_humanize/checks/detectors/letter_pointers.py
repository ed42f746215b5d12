"""Figures, tables and sections that a response letter points to, and that the manuscript lacks."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.section_numbers import by_counted_number, by_typed_number
from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.displays.cross_references import CrossReference
from pandoc_humanize.model.displays.labels import kind_by_prefix
from pandoc_humanize.model.displays.names import arabic
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.letters.quotations import Source, quotations_in
from pandoc_humanize.model.letters.turns import Part
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.structure.titles import Titles, title_key
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_of, any_word

_GONE = r"(?:removed|deleted|dropped|omitted|merged|combined|moved|replaced|renumbered|renamed|eliminated|cut|folded)"
_EARLIER = r"(?:old|original|former|previous|earlier|submitted|first)"
_CITED_AUTHORS = rf"[A-Z][\w'-]+ (?:et al|and [A-Z]\w+,? \(?\d|and colleagues|\(?{YEAR})"
_WORK = any_of(CITATION, r"[Rr]ef(?:erence|\.)? ?\d", _CITED_AUTHORS)

# What stands before a name that is the letter's own, another work's, or an earlier version's.
_FORMER = f"{_EARLIER}|formerly|previously|originally|what was"
_OTHER_OWNER = "their|its|response|rebuttal|reviewer(?:-only)?|letter"
_TAKEN_OUT = rf"{_GONE}(?: \S+ \S+ and)?|remove|delete|instead of"  # "merged Table 2 and Table 3"
_NEVER_ADDED = r"not (?:\w+ ){0,2}(?:add|include)\w*(?: an?)?(?: new| separate)?|no"
_DISOWNING_WORDS = any_case(
    rf"\b{any_of(_FORMER, _OTHER_OWNER, _TAKEN_OUT, _NEVER_ADDED)} (?:the |both )?[\"']?|\(was "
)
_WORK_BEFORE = rf"{_WORK}[^ ]*(?: \(?\d{{4}}\)?)?(?:'s|,|;)? \(?(?:see |in )?"
_NOT_OURS_BEFORE = lazy.regex(f"{any_of(_DISOWNING_WORDS, _WORK_BEFORE)}$")

# What stands after such a name.
_REST_OF_THE_NAME = r"[\"']?(?: (?:sub)?section)?(?: \([^()]*\))?(?: and \S+ \S+)?,?"
_IS_GONE = f"(?:has|have|was|were|is|are) (?:now |been |therefore )*(?:{_GONE}|gone|no longer)"
_IS_RENAMED = r"(?:is |are |\()now (?:[A-Z]|fig|tab|sec)|(?:has )?(?:became|become)"
_OTHER_DOCUMENT = any_of(
    _WORK,
    "their",
    "that (?:paper|study|article)",
    f"the (?:{_EARLIER}|cited)",
    r"the [A-Z]\S+ (?:\w+ )?(?:guideline|statement|checklist|paper|report|trial)",
    "(?:this|the|our) (?:letter|response|reply|rebuttal)",
)
_IS_ELSEWHERE = f"(?:of|in|from) {_OTHER_DOCUMENT}|for (?:the )?review"
_NOT_OURS_AFTER = lazy.regex(f"{_REST_OF_THE_NAME} {any_of(_IS_GONE, _IS_RENAMED, _IS_ELSEWHERE)}")

_IN_SUPPLEMENT_AFTER = lazy.regex(
    r"(?i)[\"']? ?(?:[—–-]+ ?(?:figure supplement|source data)|(?:of|in) the (?:online )?(?:supplement|appendix))"
)
_IN_SUPPLEMENT_BEFORE = lazy.regex(
    r"(?i)(?:supplement\w*|appendix|supporting information)(?: materials?| \w)?(?:'s|,)? [\"(]?$"
)

_NAME = r"[A-Z][\w-]+(?: (?:and |of )?[A-Z][\w-]+| [a-z]+(?<! the)(?<! a)(?<! new)(?= (?:sub)?section))*"
_TITLE = r'[A-Z][^"]{2,80}?'
_BY_NUMBER = r"(?:\b(?:[Ss]ub)?[Ss]ec(?:tion|\.) |§ ?)(?P<number>\d{1,2}(?:\.\d{1,2})*)(?![\w%])"
_BY_TITLE_BEFORE = rf"(?<=[\"'])(?P<quoted>{_TITLE})(?=[,.]?[\"'] (?:sub-?)?section)"
_BY_TITLE_AFTER = rf'(?i:section)(?:(?: \w+){{0,3}}? (?:titled|entitled|called|headed))?,? "(?P<titled>{_TITLE})[,.]?"'
_BY_NAME = rf"\b(?:[Tt]he|[Aa]|new|revised|our) (?P<named>{_NAME}) (?:sub-?)?section"
_USUAL_NAME = any_word("Methods Results Discussion Conclusions? Limitations")
_BY_USUAL_NAME = rf"\b(?:in|to|see) the (?P<usual>{_USUAL_NAME})\b(?! [A-Z]| and [A-Z])"
_SECTION = lazy.regex(any_of(_BY_NUMBER, _BY_TITLE_BEFORE, _BY_TITLE_AFTER, _BY_NAME, _BY_USUAL_NAME))
_MAY_HAVE_NO_HEADING = (Role.INTRODUCTION, Role.ABSTRACT, Role.APPENDIX, Role.REFERENCES, Role.TITLE)


def pointers(scan: Scan, rule: Rule) -> Iterator[Match]:
    letter = scan.manuscript
    if (paper := letter.against) is None:
        return
    turns = letter.turns
    others = [q.span for q in quotations_in(turns) if q.source == Source.ELSEWHERE]
    spoken = [Span(t.block, t.start, t.end) for t in turns if t.part in (Part.REPLY, Part.EXCERPT)]
    for reference in letter.cross_references:
        span = Span(*reference[:3])
        if reference.target or not _is_within(span, spoken) or _is_within(span, others) or not _is_ours(span):
            continue
        if message := _missing_display(reference, paper) if reference.number else _missing_label(reference, paper):
            yield Match(*span, message)
    titles = Titles(scan.settings.section_titles)
    for block, start, end in spoken:
        for found in _SECTION.finditer(block.plain, start, end):
            group = found.lastgroup or ""
            span = Span(block, *found.span(0 if group == "number" else group))
            is_quoted_text = group not in ("quoted", "titled") and _is_within(span, others)
            in_supplement = _is_in_supplement(span) or _is_in_supplement(Span(block, *found.span()))
            if is_quoted_text or (in_supplement and not paper.supplements):
                continue
            if _is_ours(span) and _is_ours(Span(block, *found.span())):
                parts = [paper, *paper.supplements]
                if group == "number" and not any(found[group] in _section_numbers(part) for part in parts):
                    yield Match(*span, f"The manuscript has no Section {found[group]}")
                elif group != "number" and not any(_has_section(part, found[group], titles) for part in parts):
                    yield Match(*span, 'The manuscript has no section called "{text}"')


def _is_within(span: Span, spans: list[Span]) -> bool:
    return any(block is span.block and start <= span.start < end for block, start, end in spans)


def _is_ours(span: Span) -> bool:
    block, start, end = span
    before = block.plain[max(block.sentence_around(start)[0], start - 80) : start]
    return not (_NOT_OURS_BEFORE.search(before) or _NOT_OURS_AFTER.match(block.plain, end))


def _is_in_supplement(span: Span) -> bool:
    block, start, end = span
    before = _IN_SUPPLEMENT_BEFORE.search(block.plain, max(0, start - 40), start)
    return bool(before or _IN_SUPPLEMENT_AFTER.match(block.plain, end) or block.plain.startswith("Supp", start))


def _missing_display(reference: CrossReference, paper: Manuscript) -> str:
    number, kind = arabic(reference.number), reference.kind
    if number.startswith("R"):
        return ""  # the letter's own
    if number[0].isdigit() and not _is_in_supplement(Span(*reference[:3])):
        numbers = _numbers(paper, kind)
        if number in numbers:
            return ""
        own = sorted((n for n in numbers if n.isdigit()), key=int)
        return f"The manuscript has no {kind.capitalize()} {reference.number}" + (
            f"; its last is {own[-1]}" if own else ""
        )
    if not paper.supplements or reference.block.plain.startswith("—", reference.end):
        return ""
    # A supplement often counts from 1, and leaves the "S" to its template.
    count = re.sub(r"^\D+", "", number)
    theirs = {re.sub(r"^\D+", "", n) for part in paper.supplements for n in _numbers(part, kind)}
    if count in theirs or (count != number and number in _numbers(paper, kind)):
        return ""
    return f"The supplement has no {kind.capitalize()} {reference.number}"


def _numbers(paper: Manuscript, kind: TargetKind) -> set[str]:
    """Where figures or tables are sent apart from the text, its mentions of them must do."""
    displays = [display for display in paper.displays if display.kind == kind and display.number]
    numbers = [display.number for display in displays]
    if all(display.is_supplementary for display in displays):
        numbers += [reference.number for reference in paper.cross_references if reference.kind == kind]
    return {re.sub(r"(?<=\d)[A-Za-z]$", "", arabic(number)) for number in numbers if number}


def _missing_label(reference: CrossReference, paper: Manuscript) -> str:
    """LaTeX's xr package puts a prefix on another file's labels, and that file may be a supplement."""
    label = reference.label
    prefix = re.match(r"\w+-(?=\w+:)", label)
    bare = label[prefix.end() :] if prefix else label
    known = {name.lower() for part in (paper, *paper.supplements) for name in part.labels}
    if kind_by_prefix(bare) in (TargetKind.OTHER, TargetKind.EQUATION) or {label.lower(), bare.lower()} & known:
        return ""
    if not paper.supplements and re.search(r"(?i)^s\w*-(?=\w+:)|supp|[:_-]s\d|^app", label):
        return ""
    return f'The manuscript has nothing labelled "{bare}"'


def _section_numbers(paper: Manuscript) -> set[str]:
    """As typed in the headings; failing that, as a build would count them."""
    sections = [section for section in paper.sections if section.heading and section.role != Role.TITLE]
    if typed := set(by_typed_number(sections)):
        return typed | {number.split(".")[0] for number in typed}
    return set(by_counted_number(s for s in sections if s.role not in (Role.ABSTRACT, Role.REFERENCES)))


def _has_section(paper: Manuscript, name: str, titles: Titles) -> bool:
    role = titles.role(title_key(name))
    is_main = role in (Role.METHODS, Role.RESULTS, Role.DISCUSSION, Role.CONCLUSION, Role.LIMITATIONS)
    is_usual_name = is_main and re.search(r"(?i)method|result|discussion|conclusion|limitation", name)
    if role in _MAY_HAVE_NO_HEADING or (is_usual_name and any(section.role == role for section in paper.sections)):
        return True
    headings = [block.plain for block in paper.blocks if block.kind == BlockKind.HEADING]
    for block in paper.blocks:  # a heading may be run into its paragraph
        headings += [
            block.plain[:end]
            for kind in (MarkKind.STRONG, MarkKind.EMPHASIS)
            for at, end in block.spans(kind)
            if not at
        ]
        headings += re.findall(r"^[^.:]{3,50}(?=:)", block.plain)
        if role in (Role.LIMITATIONS, Role.CONCLUSION) and block.is_prose:  # often only a paragraph of the Discussion
            headings += [sentence.text for sentence in block.sentences[:1]]
    return any(_stems(name) <= _stems(heading) for heading in headings) or (
        " and " in name and all(_has_section(paper, part, titles) for part in name.split(" and "))
    )


def _stems(title: str) -> set[str]:
    return {word.rstrip("s")[:6] for word in re.findall(r"\w+", title_key(title))} - {"the", "and", "of"}
