import re

import pytest

from pandoc_humanize.support.regex_parts import (
    any_case,
    any_literal,
    any_of,
    any_word,
    longest_first,
    not_after,
    optional,
)


def test_choices_stay_together_beside_other_parts():
    assert re.findall(f"a {any_of('cat', 'big dog')}s", "a cat, a cats, big dogs, a big dogs") == [
        "a cats",
        "a big dogs",
    ]


def test_words_are_expressions_with_spaces_between():
    assert re.findall(any_word("days?\n  weeks?"), "a day or two weeks") == ["day", "weeks"]


def test_the_longest_literal_wins_and_its_marks_are_plain():
    assert re.findall(any_literal(["<", "<=", "a.b"]), "<= axb a.b <") == ["<=", "a.b", "<"]


@pytest.mark.parametrize("part", [any_of(), any_word(""), any_literal([])])
def test_no_choices_match_nothing(part):
    assert re.search(part, "text") is None


def test_any_case_reaches_only_its_part():
    assert re.findall(f"{any_case('dose|mass')} in mg", "DOSE in mg, Mass in Mg") == ["DOSE in mg"]


def test_an_optional_part_is_left_out_whole():
    assert re.findall(f"{optional('out ')}of", "out of, ou of") == ["out of", "of"]


def test_not_after_rules_out_each_word_in_any_case():
    number = not_after("table", r"\bor") + r"\d"
    assert re.findall(number, "Table 1, eTable 2, possible 3, or 4, for 5") == ["3", "5"]


def test_a_choice_is_tried_before_one_that_is_its_start():
    assert re.findall(longest_first(["Lee", "Lee-Smith"]), "Lee-Smith and Lee") == ["Lee-Smith", "Lee"]
