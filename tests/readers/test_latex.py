import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import PLAIN, Checked, Filtered, fixed, humanize, marked, write


def prose(source, **files):
    write({"p.tex": source} | files)
    (document,) = json.loads(humanize("text", "p.tex", "--format", "json").out)["documents"]
    assert document["unread"] == []
    return " | ".join(block["text"] for section in document["sections"] for block in section["blocks"] if block["text"])


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            r"Sj\"{o}gren, Gar\c con, na\"\i ve, \ss{} and \o. 5\% --- or 1--2~mm, ``so''.",
            "Sjögren, Garçon, naïve, ß and ø. 5% — or 1–2\u00a0mm, “so”.",
        ),
        ("One% comment\n  two\n% whole line\nthree %\n\nfour", "Onetwo three | four"),
        ("One\r\ntwo \\LaTeX\r\n \r\nthree", "One two LaTeX | three"),
        (
            r"So \citep[e.g.,][p.~4]{a}, \autocites[1]{a}[2]{b} and \Cref{x}\label{y}.",
            "So [citation], [citation] and [ref].",
        ),
        (r"It was \SI{5}{\milli\gray} or \qtyrange{1}{2}{\mm} (\gls{ct}).", "It was [math] or [math] ([...])."),
        (
            r"See \href{http://a.org/%20#x}{the site}, \url{a%b} and \verb|$}%|, \lstinline{x$} too.",
            "See the site, [address] and [code], [code] too.",
        ),
        (
            r"A $a \text{ if $b$}$$c$, \(d\), \[e\] and $$f$$ cost \$5.",
            "A [math][math], [math], [math] and [math] cost $5.",
        ),
        (
            r"A\footnote{B \emph{c}.} d.\begin{figure}[t]\includegraphics[width=2cm]{a}\caption[s]{E.}\end{figure} F.",
            "A[note] d. F. | B c. | E.",
        ),
        (
            r"\begin{itemize}[noitemsep]\item A \item[B] c\end{itemize}\begin{tabular}{p{2cm}l}\toprule d & \multicolumn{1}{c}{e} \\[2pt] f\end{tabular}",
            "A | B c | d | e | f",
        ),
        (
            r"A \iffalse b \ifx\x\y c \fi \else d \fi e \begin{comment} f { \end{comment}\begin{tikzpicture}\node{g};\end{tikzpicture}",
            "A d e",
        ),
        (
            r"\revised[id=JB]{New words}{more} \foo{sec:key} \vskip 2mm plus 1pt \parskip=3pt end",
            "New words more [...] end",
        ),
        (r"\newcommand{\tool}{\textsc{Sym}\xspace}\newcommand{\R}{\ensuremath{x}}\tool and \R.", "Sym and [math]."),
        (
            r"\newcommand{\fig}[1]{Figure~\ref{#1}}\newcommand{\gone}[1]{}\def\new#1{\textcolor{red}{#1}}A \fig{big} \gone{b} \new{c}.",
            "A [ref] c.",
        ),
        (r"\newcommand{\hs}{\mintinline{haskell}}A \hs{f $ x} b.", "A [code] b."),
        (
            r"\newenvironment{eq}{\begin{equation}}{\end{equation}}\lstnewenvironment{r}{}{}A \begin{eq}x\end{eq} b.\begin{r}a$b\end{r}",
            "A [math] b.",
        ),
        ("A \\Sexpr{x$y}.\n<<fit, echo=FALSE>>=\nfit$a % {\n@\nB.", "A [code]. | B."),
        (r"\documentclass{article}\author{No}\hypersetup{a=b} stray \begin{document}Yes.\end{document} No.", "Yes."),
        (
            r"\textquotedblleft A\textquotedblright{} \begin{align}a\intertext{so $b$}c\end{align}",
            "“A” [math] so [math]",
        ),
        (r"\documentclass{article} Only this.", "Only this."),
        (r"\def\a{\a\b}\def\b{\a}So \a ends.", "So ends."),
    ],
)
def test_what_is_read(source, expected):
    assert prose(source) == expected


@pytest.mark.parametrize(
    "front",
    [
        r"\begin{document}\begin{abstract}We delve.\keywords{crucial}\end{abstract}",
        r"\begin{abstract}We delve.\end{abstract}\begin{document}",
        r"\abstract{\textbf{Methods:} We delve.}\begin{document}",
        r"\begin{document}\abstract{Context.}{We delve.}",
        r"\begin{document}\begin{frontmatter}\author[1]{Crucial}\begin{abstract}We delve.\end{abstract}\begin{keyword}crucial\end{keyword}\end{frontmatter}",
    ],
)
def test_abstracts_and_roles(front):
    body = r"\chapter{Methods}\section*{Scans}We delve.\begin{thebibliography}{9}\bibitem{a}Crucial.\end{thebibliography}\appendix\chapter{Results}We delve.\end{document}"
    assert Checked({"p.tex": front + body}).found("ai-vocabulary", "role") == ["abstract", "methods", "appendix"]


def test_positions():
    source, places = marked(
        "% crucial\r\n\\'Et\\'e \\textbf{⟦crucial} \\label{crucial}\\footnote{é ⟦crucial}\n\t⟦crucial", "p.tex"
    )
    assert sorted(Checked({"p.tex": source}).places()) == places


def test_a_short_definition_is_not_judged_but_a_passage_is():
    report = Checked({"p.tex": "\\def\\a{crucial}\\def\\b{We delve into all of the scans again.}\nIt is \\a. \\b"})
    assert report.places() == [("p.tex", 1, 26)]


@pytest.mark.parametrize(
    "line",
    [
        r"\input{sub/a}",
        r"\input sub/a ",
        r"\input{sub/a.tex}",
        r"\include{sub/a}",
        r"\import{sub/}{a}",
        r"\subimport*{sub}{a.tex}",
        r"\def\d{sub}\input{\d/a}",
        r"\subfile{sub/own}",
    ],
)
def test_includes(line):
    own = r"\documentclass[../p]{subfiles}\begin{document}\input{a}\end{document}"
    report = Checked(
        {
            "p.tex": rf"\begin{{document}}\section{{Results}}{line} It is crucial.\end{{document}}",
            "sub/a.tex": "We delve.",
            "sub/own.tex": own,
        }
    )
    assert [(Path(f["file"]).as_posix(), f["role"]) for f in report["findings"]] == [
        ("sub/a.tex", "results"),
        ("p.tex", "results"),
    ]


def test_a_folder_counts_each_file_once():
    write(
        {
            "main.tex": r"\input{ch/a}% \input{old}",
            "ch/a.tex": r"\input{ch/b}",
            "ch/b.tex": "We delve.",
            "old.tex": "Old.",
        }
    )
    assert [
        d["path"] for d in json.loads(humanize("check", ".", "--format", "json", "--jobs", "1").out)["documents"]
    ] == ["main.tex", "old.tex"]


def test_an_include_cycle_is_an_error():
    write({"a.tex": r"\input{b}", "b.tex": r"\input{a}"})
    done = humanize("check", ".", "--jobs", "1")
    assert (done.returncode, "a.tex -> b.tex -> a.tex" in done.err) == (2, True)


@pytest.mark.parametrize(
    "broken",
    [
        r"It cost $5.",
        r"\textbf{Bold",
        r"\label{a",
        "Extra } here",
        r"\cite{a. More",
        r"\[ x",
        r"\begin{equation} x",
        r"\begin{quote} x",
        r"\begin{verbatim}",
        r"\iffalse x",
        r"\input{gone}",
        r"\newcommand{\a}{b",
    ],
)
def test_a_fault_costs_at_most_its_paragraph(broken):
    source = (
        f"One.\n{broken}\n\nWe delve.\n\\section{{Results}}\nIt is $x$ \\begin{{equation}}y\\end{{equation}} crucial."
    )
    report = Checked({"p.tex": source})
    assert report.found("ai-vocabulary") == ["delve", "crucial"]
    assert [unread["line"] for unread in report["unread"]] == [2]
    assert "p.tex:2: not read" in humanize("check", "p.tex").out
    assert Checked({"p.tex": source}, "--profile", "strict", "--select", "filler").failed_gates == ["unread"]


SCRAPS = ["{", "}", "$", "$$", "\\", "%", "\n", "\n\n", " a ", "[", "]", "&", r"\begin{table}", r"\end{table}", r"\begin", r"\section", r"\footnote{", r"\item",
          r"\newcommand", r"\def", r"\a", r"\verb", r"\href", r"\em", r"\'", r"\begin{tabular}", r"\input", r"\usepackage", r"\import", r"\let", r"\caption{"]  # fmt: skip


@given(st.lists(st.lists(st.sampled_from(SCRAPS), max_size=8).map("".join), min_size=1, max_size=6))
def test_no_scrap_hides_a_later_paragraph_silently(scraps):
    report = Checked({"p.tex": "\n\n".join(scraps) + "\n\nIt is crucial."})
    assert report.found("ai-vocabulary") == ["crucial"] or report["unread"]


def test_endless_macros_and_nesting_are_refused():
    chain = "".join(
        rf"\def\{a}{{one two three four five six seven {(chr(92) + b + ' ') * 9}}}"
        for a, b in zip("ABCDEFGHI", "BCDEFGHIJ", strict=True)
    )
    for source in ("{" * 200 + "a" + "}" * 200, chain + r"\A"):
        write({"p.tex": source})
        assert "nested" in humanize("check", "p.tex").err


def test_the_table_can_be_extended():
    write({"p.tex": r"\gene{Crucial} \gene{delve} \begin{raw}crucial\end{raw}"})
    assert humanize("text", "p.tex", "--unknown").out == "p.tex: \\gene (2)\np.tex: \\begin{raw} (1)\n"
    write({"humanize.yaml": "latex-macros: {gene: code k}\nlatex-environments: {raw: skip}"})
    assert Checked({"p.tex": Path("p.tex").read_text()})["findings"] == []
    write({"humanize.yaml": "latex-macros: {gene: cod}"})
    assert "did you mean 'code'" in humanize("check", "p.tex").err


@pytest.mark.parametrize(
    "source",
    [
        "% humanize-ignore P07\nWe delve\\footnote{We delve.} here,\nwhich is crucial.",
        "We delve. % humanize-ignore\nIt is crucial.",
        "% humanize-off P07\nWe delve.\n\nWe delve.\n% humanize-on\nIt is crucial.",
        r"\begin{humanizeignore}[P07]We delve.\end{humanizeignore} It is crucial.",
        r"\usepackage[draft,allow={we delve, other words}]{humanize}\begin{document}We delve. It is crucial.\end{document}",
        r"\humanizesetup{rules.ai-vocabulary.remove=delve}We delve. It is crucial.",
    ],
)
def test_suppression_and_settings(source):
    assert [finding["text"] for finding in Checked({"p.tex": source})["findings"]] == ["crucial"]


PAIRS = [
    ("“5 mg”", "``5 mg''"),
    ("“‘a’”", "``{}`a'{}''"),
    ("it’s", "it's"),
    (r"see \S\ref{a}", r"see Section~\ref{a}"),
    (r"see \S~2", "see Section~2"),
    (r"see \S\S 2--3", "see Sections~2--3"),
    (r"see \S\cref{a}", r"see \cref{a}"),
    (r"(Methods, \S 2)", "(see Methods)"),
    (r"(Methods, \S\ref{a})", r"(Methods, Section~\ref{a})"),
    (
        "\n\\section[A B]{Image \\emph{Big} Review}\\label{Image Review}\nSo",
        "\n\\section[A B]{Image \\emph{Big} review}\\label{Image Review}\nSo",
    ),
    *((same, same) for same in (r"\verb|“§1”|", "$x’$", r"\cite[\S 4]{a}", "% “c”\n", r"\'e", "``b''")),
]


@given(st.lists(st.sampled_from(PAIRS), min_size=1, max_size=8))
def test_fixes_speak_tex(pairs):
    before, after = ("So " + " then ".join(side) for side in zip(*pairs, strict=True))
    assert fixed(before, name="p.tex") == after
    assert humanize("fix", "p.tex", "--diff").returncode == 0


def test_pointers_by_name():
    source = "\\section{Intro}It is in~\\S\\ref{m}.\n\\section{Methods}\\label{m}"
    assert "It is in~the Methods." in fixed(source, "--profile", "strict", name="p.tex")


def test_fix_follows_includes_but_stays_in_the_roots_folder():
    write(
        {
            "paper/p.tex": r"\input{a} \input{../out} \input{link}",
            "paper/a.tex": "“a”",
            "out.tex": "“b”",
            "far.tex": "“c”",
        }
    )
    os.symlink("../far.tex", "paper/link.tex")
    done = humanize("fix", "paper/p.tex")
    assert [Path(name).read_text("utf-8") for name in ("paper/a.tex", "out.tex", "far.tex")] == ["``a''", "“b”", "“c”"]
    assert "outside the folder" in done.err


def test_statements_move():
    use = r"We used ChatGPT~\cite{a} to edit this manuscript."
    paper = "\\begin{document}\n\\section{Results}\nTen.%s\n\n%s\\bibliography{a}\n\\end{document}\n"
    assert fixed(paper % ("", "\\section*{AI disclosure}\nNo AI was used.\n\n"), name="p.tex") == paper % ("", "")
    assert "No AI was used." in Path("ai-disclosure.md").read_text()
    write({"humanize.yaml": "ai-disclosure: acknowledgments"})
    assert fixed(paper % (f" {use}", ""), name="p.tex") == paper % ("", f"\\section*{{Acknowledgments}}\n\n{use}\n\n")


def test_a_paper_gives_the_same_counts_as_in_markdown():
    tex = Checked(
        {"p.tex": rf"\section{{Results}}{PLAIN} It is \emph{{worth}} noting~\cite{{a}}---$x$.\footnote{{We delve.}}"}
    )
    markdown = Checked({"p.md": f"# Results\n\n{PLAIN} It is *worth* noting [@a]---$x$.^[We delve.]"})
    assert tex["sections"] == markdown["sections"]


def test_raw_latex_in_markdown_is_read():
    source, places = marked(
        "A \\textcolor{red}{⟦crucial} step.\n\n\\begin{figure}\n\\caption{A ⟦crucial plot.}\n\\end{figure}\n", "p.md"
    )
    assert Checked({"p.md": source}).places() == places
    assert Filtered(source).found("ai-vocabulary") == ["crucial", "crucial"]


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_line_ends_do_not_change_what_is_read(newline):
    text = (
        "% A paper\n\\documentclass{article}\n\\makeatletter\n\\@ifundefined{KOMAClassName}{basic math here}{}\n"
        "\\makeatother\n\\begin{document}\n<<setup>>=\nx <- 1\n@\nThe scans were read twice.\n\\end{document}\n"
    )
    assert Checked({"a.Rnw": text.replace("\n", newline)})["words"] == Checked({"b.Rnw": text})["words"] == 5
