"""What `submit --blind` keeps of the front matter, where it stops, and what it leaves unharmed."""

import json
from pathlib import Path

import pytest

from helpers.latex_uploads import compiled, submit, typeset, uploaded
from helpers.word_files import as_word
from helpers.word_reading import everything_in, paragraphs_of
from pandoc_humanize.submission.blind.front import Front
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import Upload

TITLE, AUTHOR = "Nodule volumes at low dose", "Firstname Lastname"
PROSE = "Each scan was read twice, and the volumes that the two readings gave were compared with one another. " * 3
METHODS = "# Methods\n\nEach scan was read twice.\n"
MARKDOWN = f"---\ntitle: {TITLE}\nauthor: {AUTHOR}\n---\n\n{METHODS}"


def line(text):
    if text.startswith("# "):
        return Line(text[2:], level=1)
    if text.startswith("** "):
        return Line(text[3:], level=TYPED_HEADING)
    return Line(text[2:], kind=Kind.CELL) if text.startswith("| ") else Line(text)


def front(*texts):
    return Front([line(text) for text in (TITLE, AUTHOR, *texts)], [TITLE], [AUTHOR])


def private(*texts):
    return [one.text for one in front(*texts).private][1:]


@pytest.mark.parametrize(
    "unknown",
    [
        "Gatehouse Annexe, 9 Brackel Row",
        "| Brackel Unit",
        "** Brackel Team",
        "Shown at a meeting in Exampleton.",
        "北区医院",
    ],
)
@pytest.mark.parametrize("end", ["# Abstract", "** A B S T R A C T", f"Abstract: {PROSE}"])
def test_an_unknown_line_leaves_the_front_matter(unknown, end):
    assert private(unknown, "Keywords: lung; CT", end, PROSE) == [line(unknown).text]


@pytest.mark.parametrize(
    "harmless",
    [
        ["Running head: Nodule volumes"],
        ["Original Research"],
        ["Word count: 2,900", "3 figures, 2 tables"],
        ["Abstract word count: 240"],
        ["** Key points", "Volumes agreed within 5%.", "Dose fell by half."],
        ["** Abbreviations", "CT = computed tomography", "HU = Hounsfield unit"],
    ],
)
def test_what_is_harmless_stays_and_hides_nothing_below_it(harmless):
    assert private(*harmless, "Gatehouse Annexe, 9 Brackel Row", "# Abstract") == ["Gatehouse Annexe, 9 Brackel Row"]


@pytest.mark.parametrize("start", [[PROSE], ["# Nodules in brief", "They grow."], ["Each scan was read twice."]])
def test_the_text_may_start_with_no_abstract(start):
    found = front(*start, "# Methods", "Exampleton")
    assert (found.doubt, [one.text for one in found.private]) == ("", [AUTHOR])


def test_a_title_that_no_reader_found_stays():
    lines = [line("Mental Health at Work"), line(AUTHOR), line("# Abstract")]
    assert Front(lines, [""], [AUTHOR]).private == [lines[1]]


def test_an_address_below_the_abstract_leaves():
    note = "Correspondence: lastname@example.org"
    assert private("# Abstract", PROSE, note, "# Methods") == [note]


@pytest.mark.parametrize(
    "lines", [[PROSE, "# Abstract"], ["It was written in Exampleton.", "# Methods"], ["Exampleton"]]
)
def test_an_end_in_doubt_says_what_to_do(lines):
    assert "heading" in front(*lines).doubt


def blinded(text, kind=Kind.TEXT, names=(AUTHOR,)):
    """The line as a reviewer gets it, and the warnings."""
    marking, one = Marking(Identity(names), Purpose.SUPPLEMENT), Line(text, kind=kind)
    marking.decide([Line("Methods", level=1), one])
    for start, end, mask in sorted(one.edits, reverse=True):
        text = text[:start] + mask + text[end:]
    return text, [leak.message for leak in marking.outcome(Upload("", {})).leaks]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Mary Reed", "All had M.R. imaging first."),
        ("Firstname White", "White matter was segmented."),
        ("Firstname Hounsfield", "Values are in Hounsfield units."),
        ("Firstname Lastname", "Lastname [4] found the same, as did Lastname et al. (2020)."),
        ("Firstname Middle Lastname", "We follow Middle Lastname (2020) here."),
    ],
)
def test_the_text_is_not_harmed(name, text):
    assert blinded(text, names=(name,))[0] == text


def test_a_surname_inside_a_longer_word_is_no_leak():
    assert blinded("See the changelog.txt, on Changi.", names=("Firstname Chang",))[1] == []


def test_an_institution_is_known_by_its_place_in_the_address():
    place = "Department of Surgery, Zorgpunt Brackel, Dijkweg 5, 1234 AB Exampleton, Netherlands"
    marking, one = (
        Marking(Identity((AUTHOR,), (place,)), Purpose.SUPPLEMENT),
        Line("All were seen at Zorgpunt Brackel."),
    )
    marking.mask(one)
    assert [mask for _, _, mask in one.edits] == ["[blinded institution]"]


def test_a_whole_name_with_no_cited_work_is_masked():
    assert blinded(f"Here {AUTHOR} and colleagues read scans.")[0] == "Here [blinded] and colleagues read scans."


def test_a_link_that_names_an_author_is_masked():
    assert blinded("The code is at https://example.org/flastname/scans.") == ("The code is at [blinded link].", [])


@pytest.mark.parametrize("text", ["We used our earlier shape-based pipeline [3].", "We proposed this measure in [3]."])
def test_a_first_person_pointer_is_a_warning(text):
    [warning] = blinded(text)[1]
    assert "third person" in warning


@pytest.mark.parametrize(
    ("head", "left"),
    [
        ("F. Lastname et al.: Nodule volumes", "[blinded] et al.: Nodule volumes"),
        ("Brackel Unit, Exampleton\t12", "[blinded]\t12"),
        ("Page 3 of 12", "Page 3 of 12"),
    ],
)
def test_a_header_tells_no_more_than_the_text(head, left):
    assert blinded(head, Kind.RUNNING_HEAD)[0] == left


def test_with_no_author_known_it_stops_unless_the_source_is_anonymous():
    files = {"p.md": MARKDOWN.replace(f"author: {AUTHOR}\n", "")}
    done = submit(files, "--blind")
    assert (done.returncode, Path("dist").exists()) == (1, False)
    assert "--title-page" in done.err and "`authors`" in done.err
    assert "p.docx" in uploaded(files | {"humanize.yaml": "authors: none\n"}, "--blind")


@pytest.mark.parametrize("unsure", ["p.md", "old.md"])
def test_an_end_in_doubt_stops_it_in_either_version(unsure):
    files = {
        "p.md": MARKDOWN,
        "old.md": MARKDOWN,
        unsure: MARKDOWN.replace("# M", "It was written in Exampleton.\n\n# M"),
    }
    done = submit(files, "--blind", "--previous", "old.md")
    assert (done.returncode, "where its front matter ends" in done.err) == (1, True)


def test_a_format_that_cannot_be_blinded_stops():
    done = submit({"p.md": MARKDOWN, "s.rtf": "{\\rtf1 More.}"}, "--blind", "--supplement", "s.rtf")
    assert (done.returncode, "cannot blind s.rtf" in done.err) == (1, True)


def test_a_table_and_a_note_on_the_title_move_to_the_title_page():
    table = "| | |\n|---|---|\n| Gatehouse Annexe | Brackel Row |"
    typed = f"**{TITLE}**^[First shown in Exampleton.]\n\nAuthors: {AUTHOR}\n\n{table}\n\n# Abstract\n\n{PROSE}\n\n{METHODS}"
    files = uploaded({"p.docx": as_word(typed)}, "--blind")
    page = " ".join(paragraphs_of(files["title-page.docx"]))
    for word in ("Exampleton", "Gatehouse", "Brackel"):
        assert (word in everything_in(files["p.docx"]), word in page) == (False, True)


@pytest.mark.parametrize(
    ("name", "text", "is_signed"),
    [
        ("l.md", "We submit our paper.", True),
        ("cover.md", "Here is the revised paper. We thank the reviewers.", True),
        ("l.md", "We submit a revised paper, with more patients.", False),
        ("l.md", "We added more patients.", False),
        ("cover.md", "The second referee asked for more patients, and we added some.", False),
    ],
)
def test_only_what_is_surely_a_cover_letter_keeps_its_signature(name, text, is_signed):
    letter = f"Dear Editor,\n\n{text}\n\nSincerely,\n\n{AUTHOR}\n"
    files = uploaded({"p.md": MARKDOWN, name: letter}, "--blind", "--letter", name)
    assert ("Lastname" in everything_in(files[name.replace(".md", ".docx")])) == is_signed


def test_a_class_prints_no_macro_of_the_front_matter_and_still_compiles():
    style = r"""\LoadClass{article}
\newcommand{\sponsor}[1]{\gdef\@sponsor{#1}}\newcommand{\anon}[2][]{#2}\newlength{\gap}
\renewcommand{\maketitle}{\@title\par\@author\par\@date\par\@sponsor\par\homeAddress\par}
"""
    paper = rf"""\documentclass{{house}}
\newcommand{{\town}}{{Exampleton}}
\def\homeAddress{{Gatehouse Annexe}}
\title{{{TITLE}}}
\author{{{AUTHOR}}}
\date{{Written in \town}}
\sponsor{{The Brackel Bequest}}
\begin{{document}}
\maketitle
\gap=2pt
\begin{{center}}Tollgate Yard\end{{center}}
\begin{{abstract}}We read scans.\end{{abstract}}
\section{{Methods}}
Each scan was read twice at \anon[a site]{{Fernhollow}} today.
\end{{document}}
"""
    assert compiled({"p.tex": paper, "house.cls": style}, "--blind").returncode == 0
    sent = typeset("dist/upload") + Path("dist/upload/p.tex").read_text()
    page = " ".join(paragraphs_of(Path("dist/upload/title-page.docx").read_bytes()))
    for word in ("Exampleton", "Gatehouse", "Brackel", "Tollgate", "Fernhollow"):
        assert (word, word in sent, word in page) == (word, False, True)
    assert TITLE in sent and "read twice at [blinded] today" in sent


def test_an_email_address_among_a_macros_options_is_known():
    byline = rf"\title{{{TITLE}}}\author[email={{me@brackel.example}}]{{{AUTHOR}}}"
    text = r"\section{Methods} The code is at \url{https://brackel.example/scans}."
    paper = rf"\documentclass{{article}}{byline}\begin{{document}}\maketitle{text}\end{{document}}"
    assert b"brackel" not in uploaded({"p.tex": paper}, "--blind")["p.tex"]


@pytest.mark.parametrize("venue", ["acl", "neurips"])
def test_a_conference_that_reviews_blind_asks_for_the_flag(venue):
    uploaded({"p.md": MARKDOWN}, journal=venue)
    [document] = json.loads(Path("dist/report.json").read_text())["documents"]
    assert "not-blinded" in [finding["rule"] for finding in document["findings"]]
