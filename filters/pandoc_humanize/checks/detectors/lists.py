"""Triples, rotating synonyms and ranges on no scale."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Section, Sentence
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import PLACEHOLDER, WORD
from pandoc_humanize.settings.rules.clues import searchable
from pandoc_humanize.settings.rules.patterns import inflections
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_ITEM = r"[\w'/-]+(?: [\w'/-]+){0,3}"
_LIST_END = lazy.regex(rf", (?:(?P<second>{_ITEM}),|(?P<short>[\w'/-]+(?: [\w'/-]+)?)) (?:and|or) (?P<third>{_ITEM})")
_FUNCTION_WORDS = frozenset(
    "and or but which who whose that where when while whereas although because if as such including however therefore "
    "thus respectively then is are was were be been has have had can may might will would we it they this these there "
    "in on at by for with from of to than among between during after before under not so also".split()
)
_PREPOSITION = any_word("in on at for with after before during among from by of to despite given")
_CONJUNCTION = any_word("as if when while although because since")
_ADVERB = any_word(r"here however thus therefore hence then next first second third overall moreover furthermore \w+ly")
_OPENS_WITH_ASIDE = lazy.regex(rf"\W*{any_of(_PREPOSITION, _CONJUNCTION, _ADVERB)}\b", re.IGNORECASE)


def rule_of_three(scan: Scan, rule: Rule) -> Iterator[Match]:
    hits = [
        hit for sentence in scan.candidates([" and ", " or "]) if sentence.block.is_prose for hit in triples(sentence)
    ]
    repeats = Counter(hit.term for hit in hits)
    for hit in hits:
        if repeats[hit.term] > rule.options["max-repeats"]:
            yield replace(hit, is_over_limit=True, message=f"The same list of three appears {repeats[hit.term]} times")
        else:
            yield hit


def triples(sentence: Sentence) -> Iterator[Match]:
    text = sentence.text
    for match in _LIST_END.finditer(text):
        second = (match["second"] or match["short"]).split()
        reach = max(0, match.start() - 300)
        *earlier, lead = re.split(r", |[;:(] ?", text[reach : match.start()])
        if _FUNCTION_WORDS.intersection(second[:1] + second[-1:]) or not _starts_list(lead, earlier, len(second), text):
            continue
        first = _item(lead.split()[::-1], len(second))[::-1]
        third = _item(match["third"].split(), len(second) + match["third"].startswith(("the ", "a ", "an ")))
        items = [" ".join(words) for words in (first, second, third)]
        if not all(items) or any(PLACEHOLDER.search(item) or re.search(r"(?<![\w-])\d", item) for item in items):
            continue
        if all(item[0].isupper() and not item.isupper() for item in items[1:]) or len(items[1]) < 3:
            continue  # authors, places or panel letters
        start, end = match.start() - len(items[0]), match.start("third") + len(items[2])
        key = "|".join(sorted(item.lower().split()[-1] for item in items))
        yield Match(sentence.block, sentence.start + start, sentence.start + end, term=key)


def _starts_list(lead: str, earlier: list[str], item_words: int, text: str) -> bool:
    """Whether the words before the first comma end in the first item, and not in an aside or a middle item."""
    if not earlier:
        return not (_OPENS_WITH_ASIDE.match(lead) and lead.count(" ") < 4)
    if f", {lead}," not in text:
        return True
    if len(earlier) == 1 and _OPENS_WITH_ASIDE.match(earlier[0]) and earlier[0].count(" ") < 4:
        return True
    words = lead.split()
    return len(words) > max(4, item_words + 2) or (len(words) > 1 and words[0] in _FUNCTION_WORDS)


def _item(words: list[str], length: int) -> list[str]:
    item = words[:length]
    return item[: next((i for i, word in enumerate(item) if word.lower() in _FUNCTION_WORDS), length)]


_WHICH_ONES = any_word(
    "our these previous prior earlier other further future recent several few many some present this main key"
)
_OWN_SENSE = lazy.regex(
    rf"\b{_WHICH_ONES} (?:\w+ )?(?:findings?|study|studies)\b|\bthe study\b|\bsubjects? to\b", re.IGNORECASE
)


def synonym_cycling(scan: Scan, rule: Rule) -> Iterator[Match]:
    for group in rule.options["groups"]:
        members = {form: member for member in group for word in member.lower().split("/") for form in _forms(word)}
        finder = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, members))})(?![\w-])", re.IGNORECASE)
        uses: dict[Section, list[Match]] = defaultdict(list)
        for sentence in scan.candidates(map(searchable, members)):
            if not sentence.block.is_prose:
                continue
            for match in finder.finditer(sentence.text):
                start, end = match.span()
                nearby = _OWN_SENSE.finditer(sentence.text, max(0, start - 40), end + 4)
                if (member := members.get(match[0].lower())) and not any(m.start() <= start < m.end() for m in nearby):
                    hit = Match(sentence.block, sentence.start + start, sentence.start + end, term=member)
                    uses[sentence.block.section].append(hit)
        for hits in uses.values():
            counts = {term: n for term, n in Counter(hit.term for hit in hits).items() if n >= rule.options["min-uses"]}
            if len(counts) < rule.options["min-members"]:
                continue
            shown = ", ".join(f"{term} ×{count}" for term, count in counts.items())
            for hit in hits:
                if hit.term in counts:
                    yield replace(hit, message=f"{rule.message}: {shown}", is_over_limit=True)


def _forms(word: str) -> tuple[str, ...]:
    """A plural stands for itself, since "patient" and "individual" are also adjectives."""
    return (word,) if word.endswith("s") else inflections(word)[:2]


_RANGE_CUE = any_word("ranges? ranged ranging spans? spanned spanning everything anything")
_RANGE = lazy.regex(
    rf"\b(?P<cue>{_RANGE_CUE} )?"
    r"from (?P<first>[a-z][\w'-]*(?: [\w'-]+){0,4}?) to (?P<second>[a-z][\w'-]*(?: [\w'-]+){0,3})",
    re.IGNORECASE,
)
_ABSTRACT_ENDING = lazy.regex(r"\w{3,}(?:ing|tions?|ments?|ity|ics|ogy|ency|ance|ence|ship|ness|sis)")
_CLAUSE_START = lazy.regex(r".*[,;:—(]")


def false_range(scan: Scan, rule: Rule) -> Iterator[Match]:
    scale, topics, changes = (set(rule.options[name]) for name in ("scale-words", "topic-words", "change-words"))
    changes |= {form for word in changes for form in inflections(word)}
    for sentence in scan.candidates(["from "]):
        if not sentence.block.is_prose and (sentence.block.kind != BlockKind.TABLE_CELL or sentence.block.exempt):
            continue
        for match in _RANGE.finditer(sentence.text):
            first, second = match["first"].lower().split(), _item(match["second"].lower().split(), 4)
            words = [part for word in first + second for part in word.split("-")]
            if not second or scale.intersection(words) or any(c.isdigit() for c in "".join(words)):
                continue
            if (
                any(word in _FUNCTION_WORDS - {"and", "of"} for word in first)
                or first[-1] == second[-1]
                or first[0].endswith("ly")
            ):
                continue
            before = sentence.text[max(0, match.start() - 120) : match.start()].lower()
            clause = WORD.findall(_CLAUSE_START.sub("", before))
            if not match["cue"] and changes.intersection(clause or WORD.findall(before)[-3:]):
                continue
            abstract = [any(w in topics or _ABSTRACT_ENDING.fullmatch(w) for w in item) for item in (first, second)]
            # Straight after a verb, "from" belongs to the verb: suffer from, benefit from.
            stands_free = not clause or clause[-1] in rule.options["range-nouns"] or first[0] in topics
            if any(abstract) if match["cue"] else all(abstract) and stands_free:
                end = match.start("second") + len(" ".join(second))
                yield Match(sentence.block, sentence.start + match.start(), sentence.start + end)
