"""Who wrote it, and the title page that says so."""

import re

import pytest

from helpers.latex_uploads import submit, uploaded
from helpers.running import humanize, run, write
from helpers.word_files import word_file
from helpers.word_reading import everything_in, paragraphs_of, select
from pandoc_humanize.model.people.printed import Look, NoteMarks, Run
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.schema import parse_settings
from pandoc_humanize.submission.byline import find_byline
from pandoc_humanize.submission.layout.title_page import _not_yet_shown, _with_references
from pandoc_humanize.submission.layout.title_page_lines import byline_lines, lines_in, title_lines
from pandoc_humanize.submission.upload import BYLINE, Passage
from pandoc_humanize.support.errors import HumanizeError

TEXT = "\n\n# Abstract\n\nDose fell.\n\n# Methods\n\nThe scans were read twice.\n"
SIGNS = {Look.RAISED: "^", Look.LOWERED: "~", Look.ITALIC: "_"}
BOTH = ["Ann Alpha", "Bo Beta"]


def markdown(header, byline=""):
    return {"p.md": f"---\ntitle: Dose\n{header}\n---\n\n{byline}{TEXT}"}


def latex(front, kind="article", title="Dose"):
    body = "\\maketitle\n\\section{Methods}\nThe scans were read twice.\n"
    opening = f"\\documentclass{{{kind}}}\n{front}\n\\title{{{title}}}\n"
    return {"p.tex": f"{opening}\\begin{{document}}\n{body}\\end{{document}}\n"}


def found(files):
    write(files)
    document = load(Job((next(iter(files)),)))
    return find_byline(document).front, [grid for one in document.manuscript.markup.floats for grid in one.grids]


def names(files):
    return [author.name for author in found(files)[0].authors]


def page(files):
    """Its lines, with ^superscripts^, ~subscripts~ and _italics_."""
    front, grids = found(files)
    lines = [*title_lines(front), *lines_in(byline_lines(front, grids))]
    marks = NoteMarks(lines)
    return ["".join(map(spelled, line)).replace("^^", "") for line in (*map(marks.marked, lines), *marks.notes)]


def spelled(run):
    sign = next((sign for look, sign in SIGNS.items() if look in run.look), "")
    return f"{sign}{run.text}{sign}"


@pytest.mark.parametrize(
    ("byline", "expected"),
    [
        ("Alpha, A.^a^, van Beta, B.C.^b^", ["Alpha, A.", "van Beta, B.C."]),
        ("Alpha, Ann^1^, Beta, Bo^2^", ["Alpha, Ann", "Beta, Bo"]),
        ("Alpha, Ann; Beta, Bo", ["Alpha, Ann", "Beta, Bo"]),
        ("Alpha A^1^, Beta BC^2^", ["Alpha A", "Beta BC"]),
        ("Contributors:\n\nAnn Alpha\n\nBo Beta", BOTH),
        ("**Author list**\n\nAnn Alpha\n\nBo Beta", BOTH),
        ("# Authors and affiliations\n\nAnn Alpha^1^, Bo Beta^2^", BOTH),
        ("Ann Alpha, M.D., Ph.D.^1^, Bo Beta MScN, FRCR^2^", BOTH),
        ("Ann Alpha, MD\n\nBo Beta, PhD", BOTH),
        ("Ann Alpha\n\nBo Beta\n\nDepartment of Radiology, North University", BOTH),
        ("Ann Alpha, North University, Oslo\n\nBo Beta, South Hospital, Rome", BOTH),
        ("Ann Alpha^1^, Bo Beta^2^, for the Dose Study Group", [*BOTH, "Dose Study Group"]),
        ("Ann Alpha, Senior Member, IEEE, and Bo Beta, Fellow, IEEE", BOTH),
        ("Ann Alpha^1^ 0000-0001-2345-6789, Bo Beta^2^", BOTH),
        ("Ann Alpha^1^, Bo Beta^1^\n\nCorresponding author:\\\nAnn Alpha\\\na@example.org", BOTH),
        ("Ann Alpha^1^, Bo Beta^1^\n\n^1^North University\n\nNew York\n\nSouth Hospital, Rome", BOTH),
        ("| Name | Affiliation |\n|-|-|\n| Ann Alpha | North University |\n| Bo Beta | Vexlor |", BOTH),
        ("| Ann Alpha | Bo Beta |\n|-|-|\n| North University | South Hospital |", BOTH),
        ("Original Research\n\nNorth University Hospital", []),
    ],
)
def test_names_are_found_as_people_type_them(byline, expected):
    assert names(markdown("", byline)) == expected


@pytest.mark.parametrize(
    "front",
    [
        r"\author{Ann~Alpha,~\IEEEmembership{Member,~IEEE,} and Bo~Beta}",
        r"\newcommand{\id}[1]{\href{https://orcid.org/#1}{iD}}\author{Ann Alpha\id{0000-0001-2345-6789}, Bo Beta}",
        r"\author{Ann Alpha, Bo Beta\IEEEcompsocitemizethanks{\IEEEcompsocthanksitem Civil and Marine Engineering}}",
        r"\author{Ann Alpha \and Old Draft}\author{Ann Alpha \and Bo Beta}",
        r"\name{Ann Alpha$^{1}$\sthanks{Holds a fellowship.} \qquad Bo Beta$^{2}$}",
        r"\def\Authors{Ann Alpha\,$^{1,*}$ and Bo Beta\,$^{2}$}\author{\Authors}",
        r"\author[addressref={a}]{\inits{A}\fnm{Ann} \snm{Alpha}}\author[addressref={a}]{\fnm{Bo} \snm{Beta}}",
        r"\author{\name Ann Alpha \email a@example.org\\ \addr North University \AND \name Bo Beta\\ \addr Vexlor}",
        r"\twoauthors{Ann Alpha}{North University}{Bo Beta}{Vexlor}",
    ],
)
def test_names_are_found_in_latex(front):
    assert names(latex(front)) == BOTH


@pytest.mark.parametrize(
    ("files", "lines"),
    [
        (
            markdown("", "Ann Alpha^1α^, Bo Beta^2^\n\n1. North University\n2. Vexlor & Harl\n\n^α^ Now at *Acme*"),
            ["Ann Alpha^1α^, Bo Beta^2^", "1. North University", "2. Vexlor & Harl", "^α^ Now at _Acme_"],
        ),
        (
            markdown("author: ['Ann Alpha^b^', 'Bo Beta^a^']\ninstitute: ['^a^ Vexlor', '^b^ North University']"),
            ["Ann Alpha^b^, Bo Beta^a^", "^a^ Vexlor", "^b^ North University"],
        ),
        (
            markdown("author: ['Ann Alpha^[Joint first.]', 'Bo Beta^[Joint first.]']\nthanks: The Trust paid."),
            ["Ann Alpha^*^, Bo Beta^*^", "The Trust paid.", "^*^ Joint first."],
        ),
        (  # no one is made the corresponding author, and no one is given another's address
            markdown("author: [{name: Ann Alpha, affiliation: Vexlor, email: a@example.org}, {name: Bo Beta}]"),
            ["Ann Alpha^1^, Bo Beta", "^1^ Vexlor", "Email: Ann Alpha, a@example.org"],
        ),
        (
            latex(r"\author{Ann Alpha$^*$\thanks{The Trust paid.}\\Vexlor \and Bo Beta\\Acme}"),
            ["Ann Alpha^*,†^", "Vexlor", "Bo Beta", "Acme", "^†^ The Trust paid."],
        ),
        (
            latex(
                r"\author[south]{Ann Alpha\corref{c}}\ead{a@example.org}\author[north,south]{Bo Beta\fnref{n}}"
                r"\address[north]{Vexlor}\affiliation[south]{organization={Acme}, city={Rome}}"
                r"\cortext[c]{Write to her.}\fntext[n]{Now retired.}",
                "elsarticle",
            ),
            [
                "Ann Alpha^2,*^ (a@example.org), Bo Beta^1,2,†^",
                *("^1^ Vexlor", "^2^ Acme, Rome", "^*^ Write to her.", "^†^ Now retired."),
            ],
        ),
        (
            latex(r"\author[Alpha]{Ann Alpha}\address{Vexlor}\thanks{The Trust paid.}", "amsart"),
            ["Ann Alpha", "Vexlor", "The Trust paid."],
        ),
        (
            latex(r"\author{Ann Alpha\inst{2} \and Bo Beta\inst{1}}\institute{Vexlor \and Acme}", "llncs"),
            ["Ann Alpha^2^, Bo Beta^1^", "^1^ Vexlor", "^2^ Acme"],
        ),
        (
            latex(r"\author{Ann Alpha}\author{Bo Beta}\affiliation{Vexlor}\email{lab@example.org}", "revtex4-2"),
            ["Ann Alpha, Bo Beta", "Vexlor", "Email: lab@example.org"],
        ),
        (
            latex(
                r"\author{Ann Alpha}\author{Bo Beta}\affiliation{Vexlor}\author{Cy Gamma}\noaffiliation"
                r"\author{Di Delta}\affiliation{Acme}\affiliation{Vexlor}",
                "revtex4-2",
            ),
            ["Ann Alpha^1^, Bo Beta^1^, Cy Gamma, Di Delta^2,1^", "^1^ Vexlor", "^2^ Acme"],
        ),
    ],
)
def test_a_byline_is_printed_as_it_is_typed(files, lines):
    assert page(files) == ["Dose", *lines]


@pytest.mark.parametrize(
    ("preamble", "title", "printed"),
    [
        ("", r"$^{18}$F and CO\textsubscript{2} in \emph{E. coli}", "^18^F and CO~2~ in _E. coli_"),
        ("", r"The $\alpha$ wave\\ at $T_2$", "The α wave at _T_~2~"),
        (r"\newcommand{\Title}{Dose in \tool}\newcommand{\tool}{\textsc{Scan}}", r"\Title", "Dose in Scan"),
        (r"\newacronym{ct}{CT}{computed tomography}", r"\acrshort{ct}, or \Acrlong{ct}", "CT, or Computed tomography"),
    ],
)
def test_a_latex_title_is_as_it_prints(preamble, title, printed):
    assert page(latex(preamble, title=title)) == [printed]


def test_a_title_keeps_its_look_in_word():
    source = {"p.md": "---\ntitle: ^18^F in *E. coli* at $\\frac{a}{b}$\nauthor: Ann Alpha\n---" + TEXT}
    made = uploaded(source)["title-page.docx"]
    assert paragraphs_of(made)[0].startswith("18F in E. coli at")
    assert select(made, "//w:vertAlign") and select(made, "//w:r/w:rPr/w:i")
    assert "<m:f>" in everything_in(made)


@pytest.mark.parametrize(
    "files",
    [
        {"p.qmd": TEXT, "_metadata.yml": "author: [{name: Ann Alpha}, {name: Bo Beta}]"},
        {"p.qmd": "---\nmetadata-files: [a.yml]\n---" + TEXT, "a.yml": "author: [Ann Alpha, Bo Beta]"},
        {"p.qmd": "---\nauthor: [Ann Alpha, Bo Beta]\n---" + TEXT, "_metadata.yml": "author: Not Printed"},
        {**markdown("author: Not Printed"), "defaults.yaml": "metadata: {author: [Ann Alpha, Bo Beta]}"},
        {**markdown(""), "defaults.yaml": "metadata-files: [a.yml]", "a.yml": "author: [Ann Alpha, Bo Beta]"},
        {**markdown("author: Over Ruled"), "humanize.yaml": "authors: [{name: Ann Alpha}, Bo Beta]"},
    ],
)
def test_the_surest_source_names_the_authors(files):
    assert names(files) == BOTH


@pytest.mark.parametrize("value", ["Ann Alpha", [], [{"email": "a@example.org"}], [{"name": "Ann", "mail": "a"}]])
def test_a_bad_authors_setting_is_refused(value):
    with pytest.raises(HumanizeError, match="authors: "):
        parse_settings({"authors": value})


@pytest.mark.parametrize(("flags", "file"), [((), "p.docx"), (("--blind",), "title-page.docx")])
def test_notes_on_the_title_and_the_authors_reach_a_file(flags, file):
    header = "title: Dose^[First shown in Oslo.]\nauthor: Ann Alpha^[Now retired.]\nthanks: The Trust paid."
    files = uploaded({"p.md": f"---\n{header}\nfunding: {{statement: Grant 12 too.}}\n---{TEXT}"}, *flags)
    for note in ("First shown in Oslo.", "Now retired.", "The Trust paid.", "Grant 12 too."):
        assert re.sub("<[^<>]*>", "", everything_in(files[file])).count(note) == 1


def test_what_blinding_takes_out_goes_beside_the_authors_own_title_page():
    write({"t.md": "# Dose\n\nAnn Alpha^1^\n\n^1^ North University\n"})
    source = (
        markdown("thanks: The Trust paid.")["p.md"] + "\nDr Alpha read them.\n\n# Acknowledgments\n\nWe thank Cy.\n"
    )
    files = uploaded({"p.md": source}, "--blind", "--title-page", "t.md")
    assert "Ann Alpha1" in paragraphs_of(files["title-page.docx"])
    assert {"The Trust paid.", "We thank Cy."} <= set(paragraphs_of(files["title-page-additions.docx"]))
    assert "Alpha" not in everything_in(files["p.docx"])


def test_a_title_page_in_a_format_that_cannot_be_cleaned_is_refused():
    write({"t.txt": "Ann Alpha"})
    done = submit(markdown(""), "--title-page", "t.txt")
    assert (done.returncode, "must be in Word" in done.err) == (2, True)


def test_a_table_of_authors_stays_a_table():
    table = "| Ann Alpha | Bo Beta |\n|-|-|\n| North University | South Hospital |"
    made = uploaded(word_file(markdown("", table)["p.md"]))["title-page.docx"]
    assert len(select(made, "//w:tc")) == 4


def test_a_note_on_an_overruled_byline_is_kept():
    files = {**markdown("author: A. Alpha^[The Trust paid.]"), "humanize.yaml": "authors: [Ann Alpha]"}
    assert page(files) == ["Dose", "Ann Alpha", "The Trust paid."]


def test_a_myst_project_ties_its_authors_to_its_affiliations():
    authors = "authors: [{name: Ann Alpha, affiliations: nu}, {name: Bo Beta, affiliations: 'nu; vx'}]"
    places = "affiliations: [{id: nu, institution: North University}, {id: vx, name: Vexlor}]"
    files = uploaded({**markdown(""), "myst.yml": f"version: 1\nproject:\n  {authors}\n  {places}\n"})
    for name in ("p.docx", "title-page.docx"):
        assert paragraphs_of(files[name])[1:4] == ["Ann Alpha1, Bo Beta1,2", "1 North University", "2 Vexlor"]


def test_a_note_in_shared_metadata_reaches_the_manuscript():
    write({"_quarto.yml": "project: {type: default}\nauthor: Mara Quillon\nthanks: The Lung Trust paid.\n", "p.qmd": "---\ntitle: Dose\n---\n\n# Methods\n\nTen scans were read.\n"})  # fmt: skip
    assert humanize("submit", "p.qmd", "--journal", "icmje", "--out", "out").returncode == 0
    assert "The Lung Trust paid." in run("pandoc", "out/upload/p.docx", "-s", "-t", "plain").out


def test_a_typed_latex_byline_is_in_the_word_manuscript_as_typed():
    byline = r"Mara Quillon$^{b}$ \\ $^{a}$North Clinic, $^{b}$South Clinic"
    write({"p.tex": rf"\documentclass{{article}}\title{{Dose}}\author{{{byline}}}\begin{{document}}\maketitle Ten scans were read.\end{{document}}"})  # fmt: skip
    assert humanize("submit", "p.tex", "--journal", "icmje", "--to", "docx", "--out", "out").returncode == 0
    assert "Quillon^b^" in run("pandoc", "out/upload/p.docx", "-s", "-t", "markdown").out


@pytest.mark.parametrize("macro", ["affmark", "inst", "at", "place"])
def test_the_authors_own_macro_prints_its_marks(macro):
    defined = rf"\newcommand*{{\{macro}}}[1][*]{{\textsuperscript{{#1}}}}"
    files = latex(rf"{defined}\author{{Ann Alpha\{macro}[1,2] \and Bo Beta\{macro} \and Cy Gamma\{macro}[2]}}")
    assert page(files)[1] == "Ann Alpha^1,2^, Bo Beta^*^, Cy Gamma^2^"
    assert names(files) == [*BOTH, "Cy Gamma"]


def test_addresses_print_without_their_keys_below_all_the_names():
    front = (
        "\\author[one]{Ann Alpha}\n\\affiliation[one]{organization={North University, Physics},% where\n"
        " city=Oslo, citysep={}, country={Norway}}\n\\author[two]{Bo Beta}\\affiliation[two]{o={South Hospital}}"
    )
    assert page(latex(front, "elsarticle"))[1:] == [
        "Ann Alpha^1^, Bo Beta^2^",
        "^1^ North University, Physics, Oslo, Norway",
        "^2^ South Hospital",
    ]


def test_a_bmc_byline_keeps_its_orcids_notes_and_keywords():
    front = (
        "\\author[email={},noteref={n1}]{\\fnm{Ann} \\snm{Alpha}} \\myorcid{0000-0001-2345-6789}\n"
        "\\note[id=n1]{On leave}\n"
    )
    files = latex(front, "bmcart")
    files["p.tex"] = files["p.tex"].replace("\\maketitle", "\\begin{keyword}\\kwd{dose}\n\\kwd{CT}\\end{keyword}")
    assert page(files)[1:] == ["Ann Alpha^*^ (ORCID 0000-0001-2345-6789)", "^*^ On leave"]
    assert found(files)[0].keywords == ["dose", "CT"]


@pytest.mark.parametrize(
    "files",
    [
        latex(r"\author[1]{Ann Alpha}\author[1,*]{Bo Beta}\affil[1]{North University}\affil[*]{x@example.org}"),
        markdown("", "Ann Alpha^1^, Bo Beta^1,\\*^\n\n^1^North University\n\n\\* Email: x@example.org"),
    ],
)
def test_a_starred_email_names_the_corresponding_author(files):
    assert [author.is_corresponding for author in found(files)[0].authors] == [False, True]


@pytest.mark.parametrize("again", ["Annabel Alpha-Smith", "Anabel Maria Alpha-Smith", "A. Alpha-Smith"])
def test_a_name_that_is_spelled_otherwise_below_the_byline_is_no_further_author(again):
    byline = f"Annabel Maria Alpha-Smith^1^, Bo Beta^1^\n\n^1^North University\n\n{again}, PhD\n\na@example.org"
    assert names(markdown("", byline)) == ["Annabel Maria Alpha-Smith", "Bo Beta"]


@pytest.mark.parametrize(
    ("above", "titles"),
    [
        ("Dose in children\n\nA national cohort study", ["Dose in children", "A national cohort study"]),
        ("Original Research\n\nDose in children\n\nRunning title: Dose", ["Dose in children"]),
        ("Dose in children\n\nMarch 2020", ["Dose in children"]),
    ],
)
def test_a_title_is_found_without_a_style(above, titles):
    files = {"p.md": f"{above}\n\nAnn Alpha, Bo Beta\n\nNorth University, Oslo{TEXT}"}
    assert page(files)[: len(titles) + 1] == [*titles, "Ann Alpha, Bo Beta"]


@pytest.mark.parametrize("between", ["\\\\\n", "\n\n"])
def test_a_title_that_is_typed_in_latex_is_set_as_one(between):
    front = f"{{\\Large Dose in children}}{between}Ann Alpha$^1$, Bo Beta$^1$\\\\\n$^1$North University, Oslo"
    body = f"{front}\n\\section{{Methods}}\nThe scans were read twice.\n"
    files = {"p.tex": f"\\documentclass{{article}}\n\\begin{{document}}\n{body}\\end{{document}}\n"}
    assert title_lines(found(files)[0]) == [[Run("Dose in children")]]
    assert "".join(page(files)).count("Dose in children") == 1


def test_moved_text_repeats_no_byline_and_shows_no_markup():
    front, _ = found(markdown("author: Ann B. Alpha"))
    moved = ("ABA Ann B. Alpha", "city=Oslo,country=Norway", "aalpha <https://example.org/aalpha>", "city=Rome")
    passages = _not_yet_shown([Passage(BYLINE, moved)], "Ann B. Alpha, aalpha, Oslo, Norway", front)
    assert passages == [Passage(BYLINE, ("Rome",))]


def test_a_label_in_moved_text_gives_way_to_what_it_names():
    text = "\\section{Scans}\\label{scans}\nAA read the scans in Section~\\ref{scans}.\n"
    write({"p.tex": f"\\documentclass{{article}}\n\\begin{{document}}\n{text}\\end{{document}}\n"})
    moved = Passage("Contributions", ("AA read the scans in Section scans.",))
    printed = _with_references(moved, load(Job(("p.tex",))).manuscript)
    assert printed.paragraphs == ("AA read the scans in Section “Scans”.",)


def test_a_numbered_symbol_is_no_affiliation():
    front = r"""\author[1,\authfn{1}]{Ann Alpha}\author[2,*]{Bo Beta}\affil[1]{North University}\affil[2]{South Clinic}
        \contrib[\authfn{1}]{Shared first author}\corr{bo@example.org}{BB}"""
    assert page(latex(front, "elife"))[1:] == [
        "Ann Alpha^1,†^, Bo Beta^2,*^",
        "^1^ North University",
        "^2^ South Clinic",
        "^†^ Shared first author",
        "^*^ Correspondence: bo@example.org, BB",
    ]


TYPED_NAMES = "Ann Alpha^1^, Bo Beta^1^\n\n^1^North University, Oslo"
LONG_TITLE = "Dose in children who were scanned twice in one year" + ", and in those who were scanned once" * 3


@pytest.mark.parametrize("line", ["**Word count**: 2160", "**Tables: 3**", "**Revised draft**"])
def test_a_bold_line_below_the_names_is_no_title(line):
    front, _ = found(word_file(f"**{LONG_TITLE}**\n\n{TYPED_NAMES}\n\n{line}{TEXT}"))
    assert (front.title, [author.name for author in front.authors]) == (LONG_TITLE, BOTH)


@pytest.mark.parametrize("look", ["", "**"])
@pytest.mark.parametrize(
    "line",
    ["JOURNAL SCANS & DOSES", "Nordic Journal of Scans", "Submitted to Scans", "Original Article", "Word count: 900"],
)
def test_a_journal_or_a_label_above_the_title_is_no_part_of_it(line, look):
    title = "Dose in children who were scanned twice"
    front, _ = found(word_file(f"{look}{line}{look}\n\n{look}{title}{look}\n\n{TYPED_NAMES}{TEXT}"))
    assert (front.title, [author.name for author in front.authors]) == (title, BOTH)


@pytest.mark.parametrize("title", ["Journal Clubs", "Blood type: a risk in children"])
def test_a_title_may_look_like_a_journal_or_a_label(title):
    assert found(word_file(f"**{title}**\n\n{TYPED_NAMES}{TEXT}"))[0].title == title


def test_an_item_that_runs_on_from_a_bold_name_is_an_author():
    items = (
        "- **Ann Alpha** [0000-0002-1825-0097](https://orcid.org/0000-0002-1825-0097) North University, Oslo\n"
        "- **Bo Beta** ^✉^ [bbeta](https://example.org/bbeta) North University, Oslo; South Hospital, Rome"
    )
    front, _ = found(word_file(f"---\ntitle: Dose\n---\n\n# Authors\n\n{items}{TEXT}"))
    assert [(author.name, author.affiliations, author.is_corresponding) for author in front.authors] == [
        ("Ann Alpha", ["North University, Oslo"], False),
        ("Bo Beta", ["North University, Oslo", "South Hospital, Rome"], True),
    ]
    moved = [Passage(BYLINE, ("Bo Beta bbeta North University, Oslo; South Hospital, Rome",))]
    assert _not_yet_shown(moved, "Bo Beta", front) == [Passage(BYLINE, ("Bo Beta bbeta",))]


@pytest.mark.parametrize("marks", ["a,b", "a,b,"])
def test_one_comma_stands_before_the_mark_of_a_note(marks):
    line = [Run(marks, Look.RAISED), Run("", Look.RAISED, (Run("Deceased"),))]
    assert "".join(run.text for run in NoteMarks([line]).marked(line)) == "a,b,*"


def test_a_link_is_listed_once():
    links = ("https://example.org/scans", "example.org/scans", "http://www.example.org/scans/", "example.org/doses")
    front, _ = found(markdown("author: Ann Alpha"))
    assert _not_yet_shown([Passage("Links", links)], "", front) == [Passage("Links", (links[0], links[3]))]


@pytest.mark.parametrize("title", ["Blood type: a risk", "Scans in 2020"])
def test_a_bold_title_does_not_give_way_to_its_subtitle(title):
    files = word_file(f"**{title}**\n\nA survey of children in the north\n\n{TYPED_NAMES}{TEXT}")
    assert found(files)[0].title == title


def test_letters_stay_letters_beside_one_long_mark():
    front = r"\author[a,b,1]{Ann Alpha}\affil[a]{North University}\affil[b]{South Clinic}\affil[tmp]{West Hospital}"
    assert page(latex(front))[1:3] == ["Ann Alpha^a,b,1^", "^a^ North University"]


def test_additions_to_the_authors_page_may_name_the_authors():
    paper = "---\ntitle: Dose\nauthor: Mara Quillon\n---\n\n# Methods\n\nTen scans were read.\n\n# Author contributions\n\nMara Quillon read them.\n"
    write({"p.md": paper, "t.md": "# Dose\n\nMara Quillon^1^\n\n^1^ Marrowgate Hospital, Exampleton\n"})
    done = humanize("submit", "p.md", "--journal", "icmje", "--blind", "--title-page", "t.md", "--out", "out")
    assert done.returncode == 0, done.err
    assert "Quillon read them" in run("pandoc", "out/upload/title-page-additions.docx", "-t", "plain").out
    assert "Quillon" not in run("pandoc", "-s", "out/upload/p.docx", "-t", "plain").out
