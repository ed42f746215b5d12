"""Looking for an expression's clues first never hides a match."""

import json
import random
import re
import sys
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import Checked
from pandoc_humanize.checks.sentence_index import SentenceIndex
from pandoc_humanize.model.words.bare_words import bare_text, without_case
from pandoc_humanize.settings.rules.catalogue import shipped_patterns
from pandoc_humanize.settings.rules.clues import searchable
from pandoc_humanize.settings.rules.patterns import literal_to_regex, phrase_to_regex, prefiltered

if sys.version_info >= (3, 11):
    from re import _parser as regex_parser
else:
    import sre_parse as regex_parser

CASED = "".join(c for c in map(chr, range(0x1F000)) if c.lower() != c or c.upper() != c)
SOME_CHARACTERS = "aeZ07 -,.;:'\"()%_\né"
CATEGORIES = {"DIGIT": r"\d", "NOT_DIGIT": r"\D", "WORD": r"\w", "NOT_WORD": r"\W", "SPACE": r"\s", "NOT_SPACE": r"\S"}


@cache
def same_but_for_case(character):
    return re.findall(re.escape(character), CASED, re.IGNORECASE) or [character]


def members(items):
    """Some of the characters in a set, as Python has parsed it."""
    found = []
    for kind, value in items:
        if kind.name == "LITERAL":
            found.append(chr(value))
        elif kind.name == "RANGE":
            found += map(chr, value)
        elif kind.name == "CATEGORY":
            found += re.findall(CATEGORIES[value.name.removeprefix("CATEGORY_")], SOME_CHARACTERS)
    is_negated = items[0][0].name == "NEGATE"
    return [c for c in SOME_CHARACTERS if c not in found] if is_negated else found


def likely_match(parsed, chance, has_any_case=True):
    """Python's own reading of the expression makes it, so a part that the clue finder misreads shows."""
    text = ""
    for kind, value in parsed:
        if kind.name == "LITERAL":
            text += chance.choice(same_but_for_case(chr(value))) if has_any_case else chr(value)
        elif kind.name in ("ANY", "NOT_LITERAL"):
            text += chance.choice(SOME_CHARACTERS)
        elif kind.name == "IN":
            text += chance.choice(members(value) or "\0")
        elif kind.name == "BRANCH":
            text += likely_match(chance.choice(value[1]), chance, has_any_case)
        elif kind.name == "SUBPATTERN":
            _, _, flags_off, group = value
            text += likely_match(group, chance, has_any_case and not flags_off & re.IGNORECASE)
        elif kind.name.endswith("_REPEAT"):
            fewest, most, repeated = value
            for _ in range(chance.randint(fewest, min(most, fewest + 2))):
                text += likely_match(repeated, chance, has_any_case)
        elif kind.name == "ASSERT" and chance.random() < 0.5:  # the text around the match may need it
            text += likely_match(value[1], chance, has_any_case)
    return text


def matched_texts(pattern, tries):
    chance, parsed = random.Random(0), regex_parser.parse(pattern.regex.pattern)
    return [text for text in (likely_match(parsed, chance) for _ in range(tries)) if pattern.regex.search(text)]


def hidden(pattern, texts):
    """Those that either of the two prefilters would pass over."""
    indexed = set(SentenceIndex(list(map(searchable, texts))).meeting(pattern.needs))
    return [text for at, text in enumerate(texts) if at not in indexed or not pattern.could_match(searchable(text))]


def test_letters_that_an_expression_takes_for_one_are_one():
    for character in CASED:
        same = same_but_for_case(character)
        assert {without_case(other) for other in same} == {without_case(character)}
        assert {bare_text(other) for other in same} == {bare_text(character)}


def test_no_match_of_a_shipped_pattern_is_hidden():
    matched = {pattern: matched_texts(pattern, 60) for pattern in shipped_patterns() if pattern.needs}
    assert sum(map(bool, matched.values())) > 0.97 * len(matched) > 400
    assert {pattern.source: lost for pattern, texts in matched.items() if (lost := hidden(pattern, texts))} == {}


WORD = st.lists(st.sampled_from([*"aiksµσςİıſß.'[]\\?*+^$", "analyze", "<cite>"]), min_size=1, max_size=4).map("".join)
PIECE = st.builds(
    str.format, st.sampled_from(["{0} ", "{0}-", "{{{0}}} ", "({0}|{1}) ", "({0} )?", "... ", "{0}|"]), WORD, WORD
)


@given(st.lists(PIECE, max_size=4).map("".join), WORD)
def test_no_match_of_a_phrase_is_hidden(start, last_word):
    for to_regex in (phrase_to_regex, literal_to_regex):
        pattern = prefiltered(to_regex(start + last_word))
        texts = matched_texts(pattern, 20)
        assert texts
        assert hidden(pattern, texts) == []


@pytest.mark.parametrize(
    ("regex", "clues"),
    [
        (r"\bcolou?r", {"colo"}),
        (r"(?:alpha|beta) x", {"alpha", "beta"}),
        (r"(?:alpha)? x", {" x"}),
        (r"alpha|\d+", set()),
        (r"(?!alpha)\w+", set()),
        (r"\x41bc", set()),
        (r"ab{0,2}|(?:c|d)*e", {"a", "e"}),
    ],
)
def test_clues(regex, clues):
    most_telling = prefiltered(regex).needs[:1]
    assert set().union(*most_telling) == clues


def found_by(text, **rule):
    rule = {"id": "own", "kind": "regex", "message": "Reword it", **rule}
    files = {"p.txt": text, "own.yaml": json.dumps(rule), "humanize.yaml": "rule-paths: [own.yaml]"}
    return Checked(files).found("own")


@pytest.mark.parametrize("kind", ["regex", "phrase"])
@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("8 \N{MICRO SIGN}m", "8 \N{GREEK SMALL LETTER MU}m"),
        ("77 k", "77 \N{KELVIN SIGN}"),
        ("bisect", "biſect"),
        ("izmir", "İzmir"),
        ("İzmir", "İzmir"),
        ("DIYARBAKIR", "Diyarbakır"),
        ("οδοσ", "ΟΔΟΣ"),
    ],
)
def test_a_users_rule_matches_in_any_case(kind, written, typed):
    assert found_by(f"The label read {typed} at first.", kind=kind, match=[written]) == [typed]


@pytest.mark.parametrize(
    ("regex", "typed"),
    [
        (r"dose\[ -]?x", "dose[ -x"),
        (r"colou{00,1}r", "color"),
        (r"left[ -]+right", "left--right"),
        (r"(?P<code>[A-Z]\d+) arm", "B12 arm"),
        ("(?x) low  # how much\n \\s dose", "low dose"),
    ],
)
def test_a_users_expression_may_use_any_syntax(regex, typed):
    text = f"The label read {typed} at first."
    assert found_by(text, match=[regex]) == [typed]
    assert found_by(text, match=["read .* at"], **{"except": [regex]}) == []
