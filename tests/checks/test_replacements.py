"""A suggestion can be pasted over its hit, or there is none."""

import pytest

from helpers.running import Filtered


@pytest.mark.parametrize(
    "sentence, suggestion",
    [
        ("This needs to be highlighted here.", "shown"),
        ("We highlighted the risk.", "showed"),
        ("It has been clearly highlighted before.", "shown"),
        ("The trial highlights the risk.", "shows"),
        ("Recent advancements help.", "advances"),
        ("Utilizing a mask helps.", "Using"),
        ("It is a more comprehensive test.", "thorough"),
        ("It is an intricate task.", "elaborate"),
        ("The risk was measured and highlighted twice.", None),
        ("The plates move with respect to one another.", None),
    ],
)
def test_suggestion(sentence, suggestion):
    assert [finding["suggestion"] for finding in Filtered(sentence)["findings"]] == [suggestion]
