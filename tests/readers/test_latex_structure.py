import pytest

NORTH, SOUTH = "North University", "South Institute"


def document(body, preamble=""):
    return {"p.tex": f"\\documentclass{{article}}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"}


@pytest.mark.parametrize(
    "byline",
    [
        r"\author{Ann Alpha\\North University\\\texttt{a@example.org} \and Bo B\'eta\\South Institute}",
        r"\author[1]{Ann Alpha\thanks{a@example.org}}\author[2]{Bo B\'{e}ta}\affil[1]{North University}\affil[2]{South Institute}",
        r"\author{Ann~Alpha}\email{a@example.org}\affiliation{\institution{North University}}\author{Bo Béta}\affiliation{South Institute}",
        r"\author[n]{Ann Alpha}\ead{a@example.org}\author[s]{Bo Béta}\address[n]{North University}\affiliation[s]{organization={South Institute}}",
        r"\author{Ann Alpha\inst{1} \and Bo Béta\inst{2}}\institute{North University\\\email{a@example.org} \and South Institute}",
        r"\author{Ann Alpha$^{1}$\thanks{a@example.org}, Bo Béta$^{2}$\\$^{1}$North University\\$^{2}$South Institute}",
        r"\author{Ann Alpha\sup{1}\thanks{a@example.org} \\and Bo Béta\sup{2}\affiliation{\sup{1}North University}\affiliation{\sup{2}South Institute}}",
        r"\author{\IEEEauthorblockN{Ann Alpha}\IEEEauthorblockA{North University\\a@example.org}\and\IEEEauthorblockN{Bo Béta}\IEEEauthorblockA{South Institute}}",
    ],
)
def test_bylines(paper, byline):
    read = paper(document("Text.", r"\title{Lung nodules}" + byline + r"\keywords{lung \and CT}"))
    assert read.authors == [("Ann Alpha", [NORTH], "a@example.org", False), ("Bo Béta", [SOUTH], "", False)]
    assert (read.front.title, read.front.affiliations, read.front.keywords) == (
        "Lung nodules",
        [NORTH, SOUTH],
        ["lung", "CT"],
    )


@pytest.mark.parametrize("mark", [r"\corref{c}", r"\thanks{Corresponding author}"])
def test_corresponding_author_and_keyword_environment(paper, mark):
    read = paper(document(rf"\author{{Ann Alpha \and Bo Beta{mark}}}\begin{{keyword}}lung \sep CT\end{{keyword}}"))
    assert [author.is_corresponding for author in read.front.authors] == [False, True]
    assert read.front.keywords == ["lung", "CT"]


def test_cells_keep_their_columns(paper):
    read = paper(
        document(r"""
\begin{table}\caption{Groups.}\label{tab:g}
\begin{tabular}{lll}\toprule
\multirow{2}{*}{Arm} & \multicolumn{2}{c}{Age} \\ \cmidrule{2-3}
 & Mean & \makecell{SD\\(y)} \\ \midrule
A & & 4 \\
 & \begin{tabular}{c}61\\62\end{tabular} & \\
\multirow{-2}{*}{B} & 1 & 2 \\ \bottomrule
\end{tabular}
\begin{tablenotes}\item Years.\end{tablenotes}
\end{table}""")
    )
    assert read.rows() == [
        ["Arm", "Age", "Age"],
        ["Arm", "Mean", "SD (y)"],
        ["A", "", "4"],
        ["B", "61 62", ""],
        ["B", "1", "2"],
    ]
    (table,) = read.manuscript.tables
    grid = table.grids[0]
    assert (grid.header_rows, grid.rows[0][0].row_span, grid.rows[0][1].column_span) == (2, 2, 2)
    assert [cell.text for cell in grid.headers(grid.rows[2][2])] == ["Age", "SD (y)"]
    assert grid.rows[2][2].blocks[0] in read.manuscript.blocks
    assert [block.text for block in table.notes] == ["Years."]


def test_a_long_table_has_its_head_once(paper):
    read = paper(
        document(r"""
\begin{longtable}{ll}\caption{Sites.}\label{t}\\ Site & n \\ \endfirsthead
\caption[]{Continued}\\ Site & n \\ \endhead
\multicolumn{2}{r}{Over} \\ \endfoot
A & 1 \\ B & 2
\end{longtable}""")
    )
    assert read.displays == [("table", "1", "t", "Sites.")]
    assert read.rows() == [["Site", "n"], ["A", "1"], ["B", "2"]]


def test_floats_are_counted_as_latex_counts_them(paper):
    read = paper(
        document(r"""
\begin{figure}\begin{subfigure}{1cm}\caption{Left.}\label{left}\end{subfigure}\caption{One.}\label{one}\end{figure}
\begin{algorithm}\caption{Steps.}\label{steps}\end{algorithm}
\begin{figure*}\caption{Two.\label{two}}\caption{Three.}\label{three}\end{figure*}
\begin{center}\captionof{table}{Bare.}\label{bare}\begin{tabular}{l}a\end{tabular}\end{center}
\renewcommand{\thefigure}{S\arabic{figure}}
\begin{figure}\caption{More.}\end{figure}""")
    )
    assert read.displays == [
        ("figure", "1", "one", "One."),
        ("figure", "2", "two", "Two."),
        ("figure", "3", "three", "Three."),
        ("table", "1", "bare", "Bare."),
        ("figure", "S1", "", "More."),
    ]
    assert read.rows() == [["a"]]
    assert read.manuscript.labels["left"].display.number == "1"
    assert read.manuscript.labels["steps"].kind == "other"


def test_chapters_number_their_own_figures(paper):
    figure = r"\begin{figure}\caption{A.}\end{figure}"
    read = paper(document(rf"\chapter{{A}}{figure}\chapter{{B}}{figure}{figure}\appendix\chapter{{C}}{figure}"))
    assert [figure.number for figure in read.manuscript.figures] == ["1.1", "2.1", "2.2", "A.1"]


def test_cross_references(paper):
    figures = "".join(rf"\begin{{figure}}\caption{{A.}}\label{{fig:{n}}}\end{{figure}}" for n in "abc")
    body = r"\section{Methods}\label{m} See \cref{m,e}, Figures \ref{fig:a}--\ref{fig:c}, \figref{b} and \ref{tab:x}."
    body += r"\begin{equation}x\label{e}\end{equation}"
    read = paper(document(body + figures, r"\newcommand{\figref}[1]{Figure~\ref{fig:#1}}"))
    assert read.pointers == [
        ("m", "section"),
        ("e", "equation"),
        ("fig:a", "figure"),
        ("2", "figure"),
        ("fig:c", "figure"),
        ("b", "figure"),
        ("tab:x", None),
    ]
    last = read.manuscript.cross_references[-1]
    assert (last.kind, last.block.shown(last.start, last.end)) == ("table", r"\ref{tab:x}")


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("\\cite{a}\\begin{thebibliography}{9}\\bibitem{a}A\n%\\bibitem{x}\n\\bibitem[B]{b}B\\end{thebibliography}", 2),
        (r"\cite{a, b} and \citep[p. 2]{b,c}\bibliography{refs}", 3),
        ("Nothing is cited.", None),
    ],
)
def test_reference_count(paper, body, count):
    assert paper(document(body)).manuscript.reference_count == count


@pytest.mark.parametrize(
    "body",
    [
        r"\begin{table}\caption{A.}\begin{tabular}{ll}a & \multicolumn{9999}{c}{b} \\ \multirow{-9}{*}{c}",
        r"\begin{figure}\begin{tabular}{l}a\end{figure}\end{tabular}\caption{B}\label{x}",
        r"\def\me{\me\me}\author{\me\thanks{}\and}\affil{}\institute{\at}\keywords",
    ],
)
def test_broken_markup_raises_nothing(paper, body):
    assert paper(document(body)).pointers == []


def test_a_float_does_not_take_the_label_of_the_text_that_it_interrupts(paper):
    read = paper(document(r"A claim\label{claim} \begin{figure}\caption{A scan.}\end{figure} holds."))
    assert read.displays == [("figure", "1", "", "A scan.")]
    assert read.manuscript.labels["claim"].block.text == "A claim holds."
