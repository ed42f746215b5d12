"""Authors state counts in headings and on the title page. Neither moves a section."""

import pytest

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.structure.sections import divide
from pandoc_humanize.model.structure.titles import Titles, title_key


@pytest.mark.parametrize("count", ["(212 words)", "[max. 250 words]", "(word count: 212)", "(212/250)", "(212 words):"])
def test_a_count_in_brackets_is_no_part_of_a_heading(count):
    assert title_key(f"Abstract {count}") == "abstract"


def test_other_brackets_are_part_of_a_heading():
    assert title_key("Results (study 2)") == "results (study 2)"


@pytest.mark.parametrize(
    ("line", "opens"),
    [
        ("Abstract: 212.", False),
        ("Abstract: 212 words (limit 250)", False),
        ("Abstract: 212 words; main text: 3,100 words", False),
        ("Abstract: 212 adults were scanned.", True),
        ("Abstract (4 words): We scanned some adults.", True),
    ],
)
def test_a_stated_count_opens_no_section(line, opens):
    sections = divide([Block(kind=BlockKind.PARAGRAPH, text=line)], Titles())
    assert (sections[0].role == Role.ABSTRACT) == opens
