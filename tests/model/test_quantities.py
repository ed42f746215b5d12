import pytest

from pandoc_humanize.model.numbers.quantities import quantities


@pytest.mark.parametrize(
    ("text", "value"),
    [("leſs than 5", "<5"), ("2 mıllion", "2000000"), ("2 MİLLİON", "2000000"), ("twenty-fıve", "25")],
)
def test_letters_that_only_match_in_any_case(text, value):
    assert [quantity.value for quantity in quantities(text)] == [value]


def test_a_quantity_knows_its_place():
    text = "We saw twelve nodules of 4.5 mm."
    assert [text[quantity.start : quantity.end] for quantity in quantities(text)] == ["twelve", "4.5 mm"]
