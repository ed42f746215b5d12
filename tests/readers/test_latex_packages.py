import pytest

from helpers.running import Checked, write

FIGURE = r"\begin{figure}\caption{Sites.}\label{fig:a}\end{figure}"
TABLE = r"\begin{table}\caption{Sites.}\label{tab:a}\end{table}"
ROWS = r"\begin{tabular}{ll}East & 3\end{tabular}"
GLOSSARIES = r"\newacronym{wt}{WTR}{wall thickness ratio}"
ACRO = r"\DeclareAcronym{wt}{short = WTR, long = {wall thickness ratio}}"
ACRONYM = r"\acrodef{wt}[WTR]{wall thickness ratio}"
PLATE = r"\begin{figure}\includegraphics{#1}\caption{#2}\label{fig:#1}\end{figure}"


def document(body, preamble=""):
    return {
        "p.tex": f"\\documentclass{{own}}\n{preamble}\n\\begin{{document}}\n\\section{{Methods}}\n{body}\n\\end{{document}}"
    }


@pytest.mark.parametrize(
    ("preamble", "use", "is_defined"),
    [
        (GLOSSARIES, r"\Glspl*{wt}", True),
        (GLOSSARIES, r"\acrfull{wt}", True),
        (GLOSSARIES, r"\acrlong{wt} (\acrshort{wt})", True),
        (GLOSSARIES, r"\acrlong{wt} (WTR)", True),
        (GLOSSARIES, r"\glsunset{wt}\glsresetall \gls{wt}", True),
        (GLOSSARIES + r"\newcommand{\wt}{\gls{wt}}", r"\wt{}", True),
        (ACRO, r"\ac{wt}", True),
        (ACRONYM, r"\acfp{wt}", True),
        ("", r"\ac{WTR} \begin{acronym}\acro{WTR}{wall thickness ratio}\end{acronym}", True),
        (GLOSSARIES, r"\glsunset{wt}\gls{wt}", False),
        (GLOSSARIES, r"\acrshort{wt}", False),
        (ACRO, r"\acl{wt}", False),
    ],
)
def test_a_command_defines_what_it_spells_out(preamble, use, is_defined):
    report = Checked(document(f"We took the {use} first. The WTR fell, the WTR rose, and the WTR held.", preamble))
    assert report.found("abbreviation-undefined") == ([] if is_defined else ["WTR"])


@pytest.mark.parametrize(("use", "unused"), [(r"\acsp{wt}", []), (r"\acl{wt}", ["WTR"])])
def test_a_command_uses_the_short_form_that_it_prints(use, unused):
    report = Checked(document(f"The wall thickness ratio (WTR) was low. The {use} fell.", ACRO))
    assert report.found("abbreviation-unused") == unused


@pytest.mark.parametrize(
    ("preamble", "use"),
    [
        (rf"\newcommand{{\plate}}[2]{{{PLATE}}}", r"\plate{b}{Ages.}"),
        (rf"\def\inner#1#2{{{PLATE}}}\newcommand{{\plate}}[2][b]{{\inner{{#1}}{{#2}}}}", r"\plate{Ages.}"),
        (r"\usepackage{mine}", r"\styled{b}{Ages.}"),
        ("", r"\classy{b}{Ages.}"),
        (r"\newcommand{\plate}[1]{\begin{figure}#1\end{figure}}", r"\plate{\caption{Ages.}\label{fig:b}}"),
        (r"\newcommand{\plate}{\begin{figure}\caption{Ages.}\label{fig:b}\end{figure}}", r"\plate"),
        (
            r"\newenvironment{plate}[2]{\begin{figure}\caption{#1}\label{#2}}{\end{figure}}",
            r"\begin{plate}{Ages.}{fig:b}\end{plate}",
        ),
        (
            r"\NewDocumentEnvironment{plate}{mm}{\begin{figure}}{\caption{#1}\label{#2}\end{figure}}",
            r"\begin{plate}{Ages.}{fig:b}\end{plate}",
        ),
        ("", r"\begin{figure}\subfloat[Men\label{fig:b}]{}\caption{Ages.}\end{figure}"),
        ("", r"\begin{figure}\sidesubfloat[][Men\label{fig:b}]{}\caption{Ages.}\end{figure}"),
        ("", r"\begin{figure}\subcaptionbox{Men\label{fig:b}}{}\caption{Ages.}\end{figure}"),
    ],
)
def test_a_figure_has_its_label_and_caption(paper, preamble, use):
    write({"mine.sty": rf"\newcommand{{\styled}}[2]{{{PLATE}}}"})
    write({"own.cls": rf"\newcommand{{\classy}}[2]{{{PLATE}}}"})
    assert paper(document(FIGURE + use, preamble)).displays[1:] == [("figure", "2", "fig:b", "Ages.")]


@pytest.mark.parametrize(
    "table",
    [
        r"\begin{longtblr}[caption={Ages.},label={tab:b}]{ll}East & 3\end{longtblr}",
        r"\begin{table}\begin{talltblr}[label = tab:b, caption = Ages.]{ll}East & 3\end{talltblr}\end{table}",
        r"\ctable[caption=Ages.,label=tab:b]{ll}{}{East & 3}",
        rf"\begin{{table}}\tbl{{Ages.}}{{{ROWS}}}\label{{tab:b}}\end{{table}}",
        rf"\begin{{table}}\processtable{{Ages.\label{{tab:b}}}}{{{ROWS}}}{{}}\end{{table}}",
        rf"\begin{{table}}\TBL{{\caption{{Ages.\label{{tab:b}}}}}}{{{ROWS}}}\end{{table}}",
        rf"\begin{{table}}\ttabbox{{{ROWS}}}{{\caption{{Ages.}}\label{{tab:b}}}}\end{{table}}",
        rf"\captionof{{table}}{{Ages.}}\label{{tab:b}}{ROWS}",
    ],
)
def test_a_table_has_its_label_and_caption(paper, table):
    assert paper(document(TABLE + table)).displays[1:] == [("table", "2", "tab:b", "Ages.")]


def test_a_listing_has_its_label(paper):
    listing = "\\begin{lstlisting}[label=one]\nx\n\\end{lstlisting}\\lstinputlisting[label={two}]{a.py}"
    assert set(paper(document(listing)).manuscript.labels) == {"one", "two"}


@pytest.mark.parametrize(
    ("preamble", "label", "missing"),
    [
        (r"\externaldocument{more}", "fig:b", 0),
        (r"\externaldocument{more}", "fig:c", 1),
        (r"\zexternaldocument*[x-]{more}", "x-fig:b", 0),
        (r"\newcommand*{\link}[1]{\externaldocument{#1}\listed{#1.tex}}\link{more}", "fig:b", 0),
        (r"\externaldocument{absent}", "fig:c", 0),
        (r"\externaldocument[x-]{absent}", "fig:c", 1),
    ],
)
def test_a_label_may_be_a_linked_documents(preamble, label, missing):
    files = document(rf"See Figure~\ref{{fig:a}} and Figure~\ref{{{label}}}.{FIGURE}", preamble)
    report = Checked(files | {"more.tex": FIGURE.replace("fig:a", "fig:b")})
    assert len(report.found("display-missing")) == missing


@pytest.mark.parametrize(
    ("text", "doubled"),
    [
        (r"\begin{description}\item[Mean age] age in years.\item[In] in the ward.\end{description}", []),
        (r"\textsc{Age} age in years.", []),
        (r"\runin{Age} age in years.", []),
        (r"\begin{description}\item[Age] age in in years.\end{description}", ["in in"]),
    ],
)
def test_a_label_is_not_doubled_by_its_text(text, doubled):
    assert Checked(document(text)).found("doubled-word") == doubled


@pytest.mark.parametrize(
    "use", [r"\Sexpr{knitr::knit_child('c.Rnw')}", '<<c, child="c.Rnw">>=\n@', r"\SweaveInput{c.Rnw}"]
)
def test_a_named_child_is_read(use):
    assert Checked(document(use) | {"c.Rnw": "It was was low."}).found("doubled-word") == ["was was"]


def test_a_child_that_code_chooses_is_unread():
    assert len(Checked(document(r"\Sexpr{knit_child(parts[1])}"))["unread"]) == 1


def test_counters_are_not_prose(paper):
    read = paper(document(r"\counterwithin*{figure}{section}\counterwithout{table}{chapter}Text."))
    assert read.manuscript.blocks[-1].text == "Text."
