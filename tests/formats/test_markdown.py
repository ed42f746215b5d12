import pytest

from pandoc_humanize.formats.markdown import changes, includes, literals, yaml_metadata

LITERAL = ["`{}`", "``a ` {} b``", "$x {} y$", "$$\n{}\n$$", "<!-- {} -->", "```\n{}\n```", "~~~\n\n{}\n\n~~~"]


@pytest.mark.parametrize("literal", LITERAL)
def test_critic_markup_in_a_literal_is_no_mark(literal):
    kept = literal.format("{++a++}")
    text = f"{kept}\n\nIt {{~~was~>is~~}} so.{{>>Why?<<}}"
    assert [mark.kind for mark in changes.marks_in(text)] == [changes.REPLACEMENT, changes.COMMENT]
    assert changes.with_critic_markup_accepted(text) == f"{kept}\n\nIt is so."


def test_prices_are_no_math():
    assert changes.with_critic_markup_accepted("From $5 {--or less --}to $6.") == "From $5 to $6."


def test_code_is_blanked_and_a_backtick_in_math_or_a_comment_opens_none():
    text = "$a`$ b <!-- ` --> c `d` \\` e"
    assert literals.without_code(text) == text.replace("`d`", "\0\0\0")


def test_the_start_of_a_comment_in_code_hides_no_include():
    text = "Type `<!--` first.\n\n{{< include a.qmd >}}\n\n<!--\n{{< include b.qmd >}}\n-->\n"
    assert [include.names for include in includes.find(text)] == [["a.qmd"]]


def test_metadata_may_hold_a_listing_and_a_listing_holds_no_metadata():
    metadata = "header-includes: |\n  ```{=latex}\n  \\relax\n  ```\ncsl: a.csl\n"
    text = f"---\n{metadata}---\n\n```yaml\n\n---\ncsl: b.csl\n---\n```\n"
    assert yaml_metadata.yaml_blocks(text) == [metadata]
