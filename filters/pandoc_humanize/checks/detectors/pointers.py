"""Section signs and self-references."""

import re
from collections.abc import Iterator
from functools import cached_property

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.section_numbers import by_counted_number, by_typed_number
from pandoc_humanize.model.blocks import Block, Mark, Section, Sentence
from pandoc_humanize.model.kinds import BlockKind, Level, MarkKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.structure.sections import MAIN_ROLES
from pandoc_humanize.model.structure.titles import bare_title, without_number
from pandoc_humanize.model.words.text import CITATION, PLACEHOLDER, REFERENCE
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_of, any_word, optional

_TYPED_NUMBER = any_of(r"(?:[A-Z]\.?)?\d+(?:\.\d+)*(?![\w%]|[.,]\d)", r"[IVX]+(?:[.-][A-Z])?\b", r"[A-H]\b")
_NUMBER = any_of(_TYPED_NUMBER, REFERENCE)
_METHODS = "(?:Materials?|Patients) and [Mm]ethods|Methods?"
_RESULTS = "Results(?: and [Dd]iscussion)?"
_OTHER_NAMES = "Introduction|Background|Discussion|Conclusions?|Limitations|Abstract|Appendix|Related [Ww]ork"
_NAMES = rf"(?:Supplementary |Supplemental )?{any_of(_METHODS, _RESULTS, _OTHER_NAMES)}\b"
_SIGN = lazy.regex(r"(?P<sign>§(?: ?§)?) ?")
_TARGET = lazy.regex(rf"(?P<first>{_NUMBER})(?P<more>(?: ?[–-] ?§?{_NUMBER})?)")
_LISTED = lazy.regex(rf"(?:,| and| or| to) §?{_NUMBER}")
_LISTED_BEFORE = lazy.regex(rf"§ ?{_NUMBER}(?:,|,? and|,? or| to) $")
_AND = "(?:, |,? and |,? or )"
_AFTER_PLURAL_WORD = rf"\b(?i:sections|secs\.) (?:§?{_NUMBER}(?:{_AND}| ?[–-] ?))+"
# Once a double sign has had its range or its own list, the next sign starts afresh: "§§2–3 and §5".
_AFTER_PLURAL_SIGN = f"§ ?§ ?{_NUMBER}{_AND}(?:§ ?{_NUMBER}{_AND})*"
_IN_PLURAL_LIST = lazy.regex(f"{any_of(_AFTER_PLURAL_WORD, _AFTER_PLURAL_SIGN)}$")
_BARE_LIST = lazy.regex(rf"(?:, {_NUMBER})*,? (?:and|or) {_NUMBER}")
_SECTION_WORD = lazy.regex(r"(?:\b(?:sub)?sections?|\bsecs?\.|\bchapters?|\bappendix) $", re.IGNORECASE)
# pandoc-crossref prints "sec. 2" for a reference, and that needs no sign before it.
_WORDED_POINTER = lazy.regex(rf"{_NAMES}|(?:secs?\.|[Ss]ections?) {_NUMBER}")

_US_CODE = r"\bC\.? ?F\.? ?R\.?|\bU\.? ?S\.? ?C\.?(?:A\.?)?"
_KIND_OF_LAW = any_word("Act Code Law Regulations? Rule Directive Ordinance Constitution Convention HIPAA GDPR")
_GERMAN_CODE = "SGB|BGB|AMG"
_GERMAN_LAW = rf"\w+gesetz\w*|\w+ordnung|[A-Z]\w*[a-z][GV]|{_GERMAN_CODE}"
_NAME_OF_A_LAW = rf"\b(?:{_KIND_OF_LAW}|Statutes?|Stat\.|Ann\.|Declaration(?: of \w+)?|{_GERMAN_LAW})"
_YEAR_OR_BOOK = r" (?:of )?\d{4}| [IVX]+"
_NUMBERED_PROVISION = r"\b(?:Art\.|Article|Title|Part|Subpart|ISO|IEC|RFC) ?[\w:-]+"
_LAW_BEFORE = lazy.regex(rf"(?:{_US_CODE}|{_NAME_OF_A_LAW}{optional(_YEAR_OR_BOOK)}|{_NUMBERED_PROVISION})[,)]? \(?$")
_SUBSECTION = r"\(\w{1,3}\)"
_PART_OF_A_PROVISION = r"Abs\b|Satz\b|Nr\.|para\b|et seq|ff\."
_GERMAN_SHORT_TITLE = rf"{_GERMAN_CODE}|[A-Z]\w*[a-zA-Z]G\b|[A-Z]\w*[a-z]V\b"  # G for an act, V for an ordinance
_IN_A_LEGAL_CITATION = rf",? (?:{_PART_OF_A_PROVISION}|{_GERMAN_SHORT_TITLE}|of (?:title|\d+ C))"
_WORDS_OF_A_TITLE = r"(?:[A-Z(][\w'()-]* (?:of |and |on |for )?){0,7}"
_ENDS_A_LEGAL_TITLE = any_case(f"{_KIND_OF_LAW}|statute|declaration|standard|guidelines?")
_OF_A_LAW = rf" (?:of|in) (?:the )?{_WORDS_OF_A_TITLE}{_ENDS_A_LEGAL_TITLE}\b"
_REST_OF_A_LIST = f"(?:(?:{_AND}| to | ?[–-] ?)(?:§ ?)?{_NUMBER})*"  # "§§ 3 and 4 of the Act"
_LAW_AFTER = lazy.regex(_REST_OF_A_LIST + any_of(_SUBSECTION, _IN_A_LEGAL_CITATION, _OF_A_LAW))

_CITED_BEFORE = lazy.regex(
    rf"(?:{CITATION},? ?\(?|{YEAR}[a-z]?\)?[,:]? \(?|\[\w*\d+, |\bet al\.,? |ibid\.,? |\btheir )$"
)
_SURNAME = r"[A-Z][\w'-]+"
_AUTHORS_AND_YEAR = rf"(?:{_SURNAME}(?:,| and| &| et al\.)? ){{1,4}}[(\[]?(?:{CITATION}|\d{{4}})"
_CITED_AFTER = lazy.regex(rf" (?:of|in) (?:{CITATION}|[Rr]efs?\b|{_AUTHORS_AND_YEAR}|{_SURNAME} et al)")
_STEM_OF_A_TELLING_VERB = any_word(
    "describ present show report discuss giv list explain introduc cover review summari detail defin conclud outlin "
    "provid compar contain examin"
)
_POINTING_VERB = lazy.regex(rf" (?:then |also )?(?:{_STEM_OF_A_TELLING_VERB}|(?:has|is|and|to)\b)")
_FOOTNOTE_SERIES = lazy.regex(r"[*†‡¶‖]")
# Only a typed number can be spared. A cross-reference, or the number of an appendix, says which part is meant.
_SELF_REFERENCE = lazy.regex(
    rf"(?:(?<=\()|(?<=; ))(?:[Ss]ee )?(?:the )?(?P<name>{_NAMES})(?<!Appendix)[,:]? ?(?:§§?|[Ss]ections?|[Ss]ec\.) ?"
    rf"{_TYPED_NUMBER}(?:(?: ?[–-] ?|, | and )§?{_TYPED_NUMBER})*(?=[);])"
)


def self_reference(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    if scan.settings.section_sign == "keep":
        return
    if not block.is_authors or not any(hint in block.text for hint in ("§", "section", "Section", "sec.", "Sec.")):
        return
    for match in _SELF_REFERENCE.finditer(block.judged):
        start, end = match.span()
        if _links_in(block, match.end("name"), end):
            continue
        if block.text[start - 1] != "(" and _CITED_BEFORE.search(block.plain[max(0, start - 30) : start - 2] + " "):
            continue
        edits = [Edit(match.end("name"), end, "")]
        if not match[0].lower().startswith("see "):
            edits.insert(0, Edit(start, match.start("name") + 1, "see " + match["name"][0]))
        whole = block.text[start - 1] == "(" and block.text[end] == ")"
        suggestion = f"(see {match['name']})" if whole else f"see {match['name']}"
        brackets = 1 if whole else 0
        yield Match(block, start - brackets, end + brackets, suggestion=suggestion, edits=tuple(edits))


def _links_in(block: Block, start: int, end: int) -> list[Mark]:
    return [mark for mark in block.marks if mark.kind == MarkKind.LINK and mark.start < end and start < mark.end]


def section_sign(scan: Scan, rule: Rule) -> Iterator[Match]:
    if scan.settings.section_sign == "keep":
        return
    outline = _Outline(scan.manuscript)
    for block in scan.manuscript.blocks:
        if "§" not in block.text or not block.is_authors:
            continue
        for sentence in block.sentences:
            done, cites_law = 0, False
            for sign in _SIGN.finditer(sentence.text):
                if sign.start() < done:
                    continue
                target = _TARGET.match(sentence.text, sign.end())
                cites_law = cites_law or _is_law(sentence.text, sign, target)
                if cites_law or _is_footnote_mark(sentence, sign, target):
                    continue
                if target:
                    done = target.end()
                    yield from _numbered(sentence, sign, target, outline, scan.settings.section_sign)
                elif name := outline.title_at(sentence.text, sign.end()):
                    start, end = sentence.start + sign.start(), sentence.start + sign.end()
                    yield Match(block, start, end + len(name), suggestion=name, edits=(Edit(start, end, ""),))


def _is_law(text: str, sign: re.Match[str], target: re.Match[str] | None) -> bool:
    if _LAW_BEFORE.search(text, max(0, sign.start() - 60), sign.start()):
        return True
    if not target:
        return False
    return bool(_LAW_AFTER.match(text, target.end())) or any(int(n) > 29 for n in re.findall(r"\d{1,6}", target[0]))


def _is_footnote_mark(sentence: Sentence, sign: re.Match[str], target: re.Match[str] | None) -> bool:
    text = sentence.text
    before = text[sign.start() - 1] if sign.start() else " "
    if target and target["first"] == REFERENCE:
        return False
    if before not in " ([—–/" or _FOOTNOTE_SERIES.search(text, max(0, sign.start() - 3), sign.start()):
        return True
    is_dotted = bool(target and "." in target["first"])
    if not text[: sign.start()].strip():
        rest = text[target.end() :] if target else re.sub(rf"^{_NAMES}", "", text[sign.end() :])
        if sentence.block.kind == BlockKind.HEADING:
            return True  # the heading's own number
        in_legend = sentence.block.kind != BlockKind.PARAGRAPH or bool(_FOOTNOTE_SERIES.search(sentence.block.text))
        speaks = bool(_POINTING_VERB.match(rest))
        return not (speaks and (is_dotted or not in_legend)) and not (is_dotted and not in_legend)
    return (
        sentence.block.kind in (BlockKind.CAPTION, BlockKind.TABLE_CELL)
        and text[sign.start() - 2 : sign.start()] in ("; ", ", ")
        and (not is_dotted and bool(_FOOTNOTE_SERIES.search(sentence.block.text)))
    )


def _numbered(
    sentence: Sentence, sign: re.Match[str], target: re.Match[str], outline: "_Outline", style: str
) -> Iterator[Match]:
    block, text, base = sentence.block, sentence.text, sentence.start
    reach = max(0, sign.start() - 30)
    if _CITED_BEFORE.search(text, reach, sign.start()) or _CITED_AFTER.match(text, target.end()):
        return
    if target["first"].isalpha() and len(target["first"]) == 1 and text[sign.end() - 1] == " ":
        return  # "§ A note" is more likely a footnote than section A
    start, after_sign, end = base + sign.start(), base + sign.end(), base + target.end()
    atom = block.atoms.get(after_sign)
    if atom and re.match(r"(?i:fig|tab|tbl|eq|lst|thm|def|alg)\w*[:-]", atom.target):
        return
    in_list = _IN_PLURAL_LIST.search(text, max(0, sign.start() - 120), sign.start())
    has_word = bool(in_list or _SECTION_WORD.search(text, reach, sign.start()))
    is_plural = sign["sign"] != "§" or bool(target["more"]) or _lists_more(text, target.end())
    is_listed = _LISTED.match(text, target.end()) or _LISTED_BEFORE.search(text, reach, sign.start())
    follows_letter = text[reach : sign.start()][-1:].isalnum()
    if style == "name" and not (is_plural or has_word or is_listed or follows_letter or _links_in(block, start, end)):
        section = outline.by_key.get(atom.target if atom else target["first"])
        if section is None:
            message = f'"{block.shown(start, end)}" points at no heading of this document'
            yield Match(block, start, end, message, level=Level.NOTE, is_announced=True)
        else:
            # A cross-reference gives way only to the name of its very section.
            named = section if atom else _section_to_name(section, block)
            name = _name_for(named, text[reach : sign.start()], text[target.end() : target.end() + 1])
            if name and outline.has_own_title(named):
                yield Match(block, start, end, suggestion=name, edits=(Edit(start, end, name),))
                return
    word = "" if has_word or (atom and atom.has_prefix) else "Sections " if is_plural else "Section "
    space = " " if follows_letter else ""
    edits = [Edit(start, after_sign, space + word)]
    if "§" in target["more"]:
        inner = base + text.index("§", sign.end())
        edits.append(Edit(inner, inner + 1, ""))
    yield Match(block, start, end, suggestion=word + block.shown(after_sign, end).replace("§", ""), edits=tuple(edits))


def _lists_more(text: str, offset: int) -> bool:
    """As in "see §2 and 3.", and not in "§2, and 3 readers"."""
    more = _BARE_LIST.match(text, offset)
    return bool(more and text[more.end() : more.end() + 1] in ".,;)")


def _section_to_name(section: Section, block: Block) -> Section:
    """The main section that holds it. But "the Methods" would tell a reader nothing inside the Methods."""
    top = section.lineage[0]
    return top if top.role in MAIN_ROLES and top is not block.section.lineage[0] else section


def _name_for(section: Section, before: str, after: str) -> str:
    """How prose would name a section; empty where only its number will do."""
    title = bare_title(section.title)
    title = title.capitalize() if title.isupper() else title
    heading = section.heading
    if not heading or PLACEHOLDER.search(heading.text) or re.search(rf"{_NAMES},? $", before):
        return ""
    if not re.fullmatch(r"(?!An? )(?:[^\W\d]|[/'’-])+(?: (?:[^\W\d]|[/'’-])+){0,3}", title):
        return ""  # too long or too busy to stand in a sentence
    name = title if re.fullmatch(_NAMES, title) else f"{title.removeprefix('The ')} section"
    if before.endswith("(") and after == ")":
        return f"see {title}"
    return name if before.lower().endswith("the ") else f"the {name}" if before.strip() else f"The {name}"


class _Outline:
    def __init__(self, manuscript: Manuscript) -> None:
        self._sections = [s for s in manuscript.sections if s.heading and s.role != Role.TITLE]

    @cached_property
    def by_key(self) -> dict[str, Section]:
        """By label, and by typed number or else the number that pandoc would give."""
        typed = by_typed_number(self._sections)
        labels = {s.heading.label: s for s in self._sections if s.heading and s.heading.label}
        counted = by_counted_number(s for s in self._sections if s.heading and s.heading.level)
        return (typed or counted) | labels

    def has_own_title(self, section: Section) -> bool:
        """Whether its title tells it from every other section."""
        titles = [bare_title(other.title).lower() for other in self._sections]
        return titles.count(bare_title(section.title).lower()) == 1

    def title_at(self, text: str, offset: int) -> str:
        if standard := _WORDED_POINTER.match(text, offset):
            return standard[0]
        titles = (without_number(section.title) for section in self._sections)
        found = [t for t in titles if len(t) > 3 and text[offset : offset + len(t)].lower() == t.lower()]
        return text[offset : offset + len(max(found, key=len))] if found and text[offset].isupper() else ""
