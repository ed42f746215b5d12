import pytest

from pandoc_humanize.model.assembly.directives import parse_directive
from pandoc_humanize.support.errors import HumanizeError


@pytest.mark.parametrize(
    "comment",
    [
        "Humanize: this is stiff",
        "humanize: reword",
        "Humanize: ignore this sentence",
        "Humanize: of course",
        "Humanize: on balance, keep it",
        "Humanize off topic?",
        "Humanize-flagged wording",
    ],
)
def test_a_remark_is_no_directive(comment):
    assert parse_directive(comment, (0, 0)) is None


@pytest.mark.parametrize(
    ("comment", "words"),
    [
        ("Humanize-ignore fillr", "humanize-ignore fillr"),
        ("Humanize: ignore filler -- as agreed", "humanize-ignore filler"),
        ("humanize off P07, own-rule", "humanize-off P07 own-rule"),
        ("humanize: on", "humanize-on"),
    ],
)
def test_a_directive_may_be_spelt_loosely(comment, words):
    assert parse_directive(comment, (0, 0)).words == words


@pytest.mark.parametrize("comment", ["humanize-skip this", "Humanize-ignor", "humanize: disable filler"])
def test_a_mistyped_directive_is_an_error(comment):
    with pytest.raises(HumanizeError, match="humanize-ignore"):
        parse_directive(comment, (0, 0))
