import pytest

from pandoc_humanize.model.displays.names import names_in


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Figure 2.", "2"),
        ("Tables 1–3", "1 2 3"),
        ("(Table 1-3)", "1 2 3"),
        ("Figs. 1, 2a and 4-5", "1 2/a 4 5"),
        ("Fig. 2A-C and Fig 3(b)", "2/A-C 3/b"),
        ("Figure 2a and a scan", "2/a"),
        ("Supplementary Tables 1 and 2", "S1 S2"),
        ("Figures S1-S3, eTable 4, Extended Data Fig. 5", "S1 S2 S3 e4 ED5"),
        ("Tables II to IV", "II III IV"),
        ("onlıne Figure 1 and ONLİNE TABLE 2", "e1 e2"),
        ("Figure 3.2", "3.2"),
        ("in Table 2, 15 patients", "2"),
        ("in Table 2 and 15 patients", "2"),
        ("in Tables 1 and 2, 15 patients", "1 2"),
        ("Figures 1-999", "1"),
        ("a stable 3 or a figure 45% higher, in the table 2020 lists", ""),
    ],
)
def test_typed_names(text, names):
    assert " ".join(f"{name.number}/{name.panel}".rstrip("/") for name in names_in(text)) == names


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("Figure 1D, 2B", ["1", "2"]), ("Figure 1D, 6h later", ["1"]), ("Figure 2B, 45S and its kin", ["2"])],
)
def test_a_quantity_after_a_panel_is_no_figure(text, numbers):
    assert [name.number for name in names_in(text)] == numbers
