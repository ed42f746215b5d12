import os
import stat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import fixed, humanize, run, write
from pandoc_humanize.fixes import source_edits

USE = "We used ChatGPT to edit the\nlanguage of this manuscript."
DENIAL = "No AI was used to write this paper."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_only_the_edited_bytes_change(encoding):
    before = "## Image  Review ## {#Id}\r\n\r\n> The __“café”__   sign\r\n> (`“x”`).\n\nSee\t§2"
    write({"p.md": before.encode(encoding)})
    assert humanize("fix", "p.md").returncode == 0
    after = before.replace("Review", "review").replace("“café”", '"café"').replace("§", "Section ")
    assert Path("p.md").read_bytes() == after.encode(encoding)


def test_mode_and_symlink_stay():
    write({"real/p.md": "“a”"})
    os.chmod("real/p.md", 0o640)
    os.symlink("real/p.md", "link.md")
    humanize("fix", "link.md")
    assert (os.path.islink("link.md"), stat.S_IMODE(os.stat("real/p.md").st_mode)) == (True, 0o640)
    assert Path("real/p.md").read_text() == '"a"'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('"The “halo” sign’s"', '"The \\"halo\\" sign\'s"'),
        ("'The “halo” sign’s'", "'The \"halo\" sign''s'"),
        ("The “halo”", 'The "halo"'),
        ("“Halo” signs", "“Halo” signs"),
    ],
)
def test_yaml_stays_valid(before, after):
    assert fixed(f"---\ntitle: {before}\n---\n\nText.") == f"---\ntitle: {after}\n---\n\nText."


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("+--------+---+\n| See §2 | b |\n+--------+---+\n", "p.md"),
        ("It held (Methods *§2*).", "p.md"),
        ('"""He said “yes”"""', "p.py"),
    ],
)
def test_an_uncertain_edit_is_skipped_and_reported(text, name):
    write({name: text})
    done = humanize("fix", name)
    assert (done.returncode, Path(name).read_text("utf-8")) == (0, text)
    assert f"{name}:" in done.err
    assert "skipped" in done.err


def test_a_faulty_edit_is_caught_and_the_rest_are_made(monkeypatch):
    real = source_edits.place

    def faulty(finding, strings):
        return [
            edit._replace(end=edit.end + 1) if edit.replacement == "Section " else edit
            for edit in real(finding, strings)
        ]

    monkeypatch.setattr(source_edits, "place", faulty)
    assert fixed("See §12, “a”.") == 'See §12, "a".'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("In order to stage it, we utilised CT, UTILIZING contrast.", "To stage it, we used CT, USING contrast."),
        ("We scanned in\norder to stage it.", "We scanned to\nstage it."),
        ("Moreover, it is worth noting that *dose* fell. Furthermore, mRNA rose.", "*Dose* fell. mRNA rose."),
        ("CT has the ability to see it, and had the ability to then.", "CT can see it, and could then."),
        (
            "Biopsy serves as the standard. Scans serve as a guide. It served as a test.",
            "Biopsy is the standard. Scans are a guide. It was a test.",
        ),
        ("We leverage CT due to the fact that it is cheap at the present time.", "We use CT because it is cheap now."),
    ],
)
def test_swaps(before, after):
    assert fixed(before) == before
    assert fixed(before, "--unsafe") == after


@pytest.mark.parametrize(
    "text",
    [
        "It may have the ability to help, and can serve as a guide.",
        "The scans served as a guide, and CT serves as proof.",
        "We had little leverage. We removed high-leverage points.",
        "We additionally scanned the crucial organ.",
        'She wrote "in order to".',
        "It is worth noting that dose fell and that recall rose.",
    ],
)
def test_no_swap_without_one_safe_answer(text):
    assert fixed(text, "--unsafe") == text


def test_diff_writes_nothing():
    write({"p.md": f"A “halo”. {DENIAL}\n"})
    done = humanize("fix", "p.md", "--diff")
    assert (done.returncode, os.listdir()) == (1, ["p.md"])
    assert f'-A “halo”. {DENIAL}\n+A "halo".\n' in done.out
    humanize("fix", "p.md")
    assert humanize("fix", "p.md", "--diff").returncode == 0


def test_out_copies_the_document_with_its_includes():
    write({"a/p.qmd": "{{< include s/b.qmd >}}", "a/s/b.qmd": "“b”"})
    assert humanize("fix", "a/p.qmd", "--out", "copy").returncode == 0
    assert (Path("copy/s/b.qmd").read_text(), Path("a/s/b.qmd").read_text("utf-8")) == ('"b"', "“b”")
    assert Path("copy/p.qmd").exists()
    assert humanize("fix", "a/p.qmd", "--out", "a").returncode == 2


def test_a_file_included_twice_is_fixed_once():
    write({"p.qmd": "{{< include a.qmd >}}\n\n{{< include ./a.qmd >}}", "a.qmd": "See §2 now."})
    humanize("fix", "p.qmd")
    assert Path("a.qmd").read_text() == "See Section 2 now."


def test_standard_input():
    assert run("humanize", "fix", "-", stdin="A “halo”.").out == 'A "halo".'


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_original(error, monkeypatch):
    def fail(descriptor):
        raise error

    write({"p.md": "“a”"})
    monkeypatch.setattr(os, "fsync", fail)
    assert humanize("fix", "p.md").returncode == 2
    assert (os.listdir(), Path("p.md").read_text("utf-8")) == (["p.md"], "“a”")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"One. {DENIAL} Two.\n", "One. Two.\n"),
        (f"One. {DENIAL}\nTwo.\n", "One.\nTwo.\n"),
        (f"One.\n{DENIAL}\nTwo.\n", "One.\nTwo.\n"),
        (f"One.\n\n## AI disclosure {{-}}\n\n*{DENIAL}*\n\n# References\n", "One.\n\n# References\n"),
    ],
)
def test_a_statement_moves_out(before, after):
    assert fixed(before) == after
    assert humanize("fix", ".").returncode == humanize("fix", "ai-disclosure.md").returncode == 0
    assert DENIAL in Path("ai-disclosure.md").read_text()


@pytest.mark.parametrize(
    ("place", "after"),
    [
        ("methods", f"# Results\n\nTen.\n\n# Methods\n\nTwo.\n\n{USE}\n\n# References\n"),
        (
            "acknowledgments",
            f"# Results\n\nTen.\n\n# Methods\n\nTwo.\n\n# Acknowledgments {{-}}\n\n{USE}\n\n# References\n",
        ),
    ],
)
def test_a_statement_moves_within_the_source(place, after):
    write({"humanize.yaml": f"ai-disclosure: {place}"})
    assert fixed(f"# Results\n\nTen. {USE}\n\n# Methods\n\nTwo.\n\n# References\n") == after


def test_a_statement_stays_if_its_file_is_someone_elses():
    write({"ai-disclosure.md": "Mine."})
    assert fixed(DENIAL) == DENIAL


PAIRS = [
    ("“5 mg”", '"5 mg"'),
    ("it’s", "it's"),
    ("see §2.3", "see Section 2.3"),
    ("(Methods §2)", "(see Methods)"),
    ("**‘b’**", "**'b'**"),
    ("\n\n## Image Review\n\nSo", "\n\n## Image review\n\nSo"),
    *(
        (same, same)
        for same in ("`“§1”`", "$x’$", "[@a, §4]", "<!-- “c” -->", "[a](u/’)", "P < .05", "\n\n- so", "so\r\nso")
    ),
]


@given(st.lists(st.sampled_from(PAIRS), min_size=1, max_size=10))
def test_generated_documents_get_just_their_edits(pairs):
    before, after = ("So " + " and ".join(side) for side in zip(*pairs, strict=True))
    assert fixed(before) == after
    assert humanize("fix", "p.md", "--diff").returncode == 0
