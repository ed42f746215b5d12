import pytest

from pandoc_humanize.model.people.personal_names import Person, is_personal, person_named, split_names


@pytest.mark.parametrize(
    "name",
    [
        "Jane A. Doe",
        "Doe, Jane A.",
        "Prof. Dr Jane A Doe Jr, MD, PhD",
        "Jane A. DOE",
        "JANE A. DOE",
        "Jane A. Doe1*",
        "Jane A. Doe, MBBS",
    ],
)
def test_one_person_however_the_name_is_written(name):
    assert person_named(name) == Person(("Jane", "A"), (), "Doe")


@pytest.mark.parametrize("name", ["J. A. Doe", "JA Doe", "Doe JA", "Doe J. A.", "Doe, J.A."])
def test_initials_before_or_after_the_surname(name):
    assert person_named(name) == Person(("J", "A"), (), "Doe")


@pytest.mark.parametrize(
    ("name", "person"),
    [
        ("Jane van der Doe", Person(("Jane",), ("van", "der"), "Doe")),
        ("van der Doe, Jane", Person(("Jane",), ("van", "der"), "Doe")),
        ("Van Doe", Person(("Van",), (), "Doe")),
        ("Jane Y Doe", Person(("Jane", "Y"), (), "Doe")),
        ("Jane A. Ma", Person(("Jane", "A"), (), "Ma")),
        ("Jane A. WU", Person(("Jane", "A"), (), "Wu")),
        ("Jane Doe\u2010Roe", Person(("Jane",), (), "Doe-Roe")),
        ("*", Person((), (), "")),
    ],
)
def test_what_belongs_to_the_surname(name, person):
    assert person_named(name) == person


def test_a_line_of_authors_loses_its_degrees_and_keeps_its_marks():
    names = split_names("Jane Doe, MD, MS^1^, John Roe, Jr, PhD^2^*")
    assert names == [("Jane Doe", ["1"]), ("John Roe Jr", ["2", "*"])]


def test_only_a_particle_may_be_in_lower_case():
    assert is_personal("Jane ten Doe")
    assert not is_personal("Jane met Doe")
