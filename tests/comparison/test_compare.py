import json
from pathlib import Path

import pytest

from helpers.running import PLAIN, humanize, need, run, write

TABLE = "| Test | Sens | Spec |\n|---|---|---|\n| CT | {} | {} |\n| MR | 80 | 70 |"


def compared(before, after, names=("a.md", "b.md")):
    write(dict(zip(names, (before, after), strict=True)))
    done = humanize("compare", *names, "--format", "json")
    report = json.loads(done.out)
    assert done.returncode == (not report["passed"])
    return report


def rules(before, after, **options):
    return [finding["rule"] for finding in compared(before, after, **options)["findings"] if finding["level"] != "note"]


@pytest.mark.parametrize(
    ("before", "after", "rule"),
    [
        ("The bias was 1.8%.", "The bias was -1.8%.", "number-drift"),
        ("We gave 5 mg/kg daily.", "We gave 5 mg/mL daily.", "number-drift"),
        ("At least twelve scans were read.", "At most 12 scans were read.", "number-drift"),
        ("We read 12 scans of the chest.", "We read scans of the chest.", "number-drift"),
        ("The lesion was bright on T1 images.", "The lesion was bright on T2 images.", "number-drift"),
        (
            "Sensitivity was 91% and specificity was 78%.",
            "Specificity reached 91%, and sensitivity 78%.",
            "number-drift",
        ),
        ("Sensitivity was 91%. Specificity was 78%.", "Sensitivity was 78%. Specificity was 91%.", "number-drift"),
        (TABLE.format(91, 78), TABLE.format(78, 91), "number-drift"),
        ("Recall fell [3-5].", "Recall fell [3,5].", "citation-drop"),
        ("Recall fell.^3^", "Recall fell.^4^", "citation-drop"),
        ("Agreement was close (Bland and Altman, 1986).", "Agreement was close.", "citation-drop"),
        ("Dose fell [@a]. Recall rose.", "Dose fell. Recall rose [@a].", "citation-drop"),
        ("Dose fell [@a] and recall rose [@b].", "Dose fell [@b] and recall rose [@a].", "citation-drop"),
        (r"So $a \leftarrow b$.", r"So $a \rightarrow b$.", "protected-change"),
        ("So $x^2$ holds.", "So $x^3$ holds.", "protected-change"),
        ("Run it.\n\n```\nfit(a)\n```", "Run it.\n\n```\nfit(b)\n```", "protected-change"),
        ("The effect was not significant.", "The effect was significant.", "meaning-change"),
        ("Dose may affect recall.", "Dose affects recall.", "meaning-change"),
        ("Dose rose and recall fell.", "Dose fell and recall rose.", "meaning-change"),
    ],
)
def test_a_change_is_caught(before, after, rule):
    assert set(rules(f"{PLAIN}\n\n{before}", f"{PLAIN}\n\n{after}")) == {rule}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Twenty-five of 1,200 scans (P < .05) took 5 minutes.", "25 of the 1200 scans (P<0.05) took 5 min."),
        ("Ages were 40-65 years.", "Ages were 40 to 65 years."),
        ("Sensitivity was 91% and specificity was 78%.", "Specificity was 78%. Sensitivity was 91%."),
        ("Dose fell to 5 mGy [@a]. It held. Recall was 9%.", "Recall was 9%. It held. Dose fell to 5 mGy [@a]."),
        ("Dose fell [@a; @b].", "Dose fell.[@b; @a]"),
        ("Recall fell [3-5].", "Recall fell.^3,4,5^"),
        ("One of the readers left (Methods §2.3).", "A reader left (see Methods)."),
        ("This may potentially lower dose.", "This may lower dose."),
        (
            "Studies have shown that many nodules need another look, underscoring their crucial role [@a].",
            "Many nodules are scanned again [@a]. Each look adds dose.",
        ),
    ],
)
def test_a_faithful_rewrite_passes(before, after):
    assert rules(before, after) == []


def test_across_formats():
    markdown, tex = "Dose fell 5% to $V_u$ [@a].", r"Dose fell 5\% to $V_{u}$~\cite{a}."
    assert rules(markdown, tex, names=("a.md", "b.tex")) == []
    assert rules(markdown, tex.replace("5", "6"), names=("a.md", "b.tex")) == ["number-drift"]


def test_a_finding_shows_both_sentences():
    report = compared("One.\n\nMoreover, we gave 5 mg <b>.", "We gave 6 mg \\<b\\>.")
    (finding,) = [f for f in report["findings"] if f["level"] == "error"]
    assert (finding["message"], finding["before"]["line"], finding["after"]["line"]) == ("5 mg became 6 mg", 3, 1)
    assert report["counts"]["ai-vocabulary"] == {"before": 1, "after": 0}
    assert "[-5-] {+6+} mg" in humanize("compare", "a.md", "b.md").out
    page = humanize("compare", "a.md", "b.md", "--format", "html").out
    assert ("<del>5</del>" in page, "<b>" in page) == (True, False)


def test_unrelated_files_get_a_note():
    assert "unrelated" in [finding["rule"] for finding in compared(PLAIN, "Volcanoes erupt quickly.")["findings"]]


def test_against_git_with_includes():
    write({"sub/p.tex": r"\input{a}", "sub/a.tex": "We gave 5 mg."})
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "a"],
    ):
        assert run(need("git"), *arguments).returncode == 0
    assert humanize("compare", "sub/p.tex", "--rev", "HEAD").returncode == 0
    write({"sub/a.tex": "We gave 6 mg.", "new.md": "Text."})
    assert (
        f"before HEAD:{Path('sub/a.tex')}:1:1: We gave 5 mg." in humanize("compare", "sub/p.tex", "--rev", "HEAD").out
    )
    assert "no revision '--output=x'" in humanize("compare", "sub/p.tex", "--rev=--output=x").err
    assert "did not exist" in humanize("compare", "new.md", "--rev", "HEAD").err
