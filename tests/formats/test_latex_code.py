"""What formats/latex says of one file, and that the reader and the copies go by it."""

import pytest

from helpers.latex_uploads import paper, uploaded
from helpers.running import Checked
from pandoc_humanize.comparison.marked_latex.flattening import flattened
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.definitions import Macros


@pytest.mark.parametrize(
    ("source", "comments"),
    [
        ("5\\% a \\\\% b\nc % d", ["% b", "% d"]),
        (r"\verb|%| \url{a%b} \lstinline!%! % e", ["% e"]),
        ("\\begin{alltt}\n50% of\n\\end{alltt}% f", ["% f"]),
        ("\\newenvironment{out}{\\small\\begin{alltt}}{\\end{alltt}}\\begin{out}5%\\end{out}", []),
        (
            "\\newenvironment{a}{}{}\n\\newenvironment{b}{\\verbatim}{}\\begin{a}% g\n\\end{a}\\begin{b}%\\end{b}",
            ["% g"],
        ),
        (r"\newcommand{\site}{\url{x}}\site's % it's", ["% it's"]),
        ("<<fit>>=\na %in% b\n@\n% h", ["% h"]),
    ],
)
def test_comments(source, comments):
    code = Code(source)
    assert [code.at(span) for span in code.comments] == comments
    assert len(code.masked) == len(source)


@pytest.mark.parametrize(
    ("source", "letters", "texts"),
    [
        ("*[a{]}b] % }\n {c\\}{d}}", "sot", ["*", "a{]}b", "c\\}{d}"]),
        ("{a}\n\n{b}", "odd", [None, "a", None]),
        (r"\x{a}[b](c)", "mn", ["\\x", "a", "b", "c"]),
        (r"{a}[b](c)", "g", ["a", "b"]),
    ],
)
def test_arguments(source, letters, texts):
    assert [one and one.text for one in Code(source).arguments(0, letters)[0]] == texts


def test_an_argument_that_is_never_closed_ends_with_its_line():
    argument = Code("{a b\nc").argument(0, "t")
    assert (argument.text, argument.is_closed) == ("a b", False)


def test_names_are_written_out():
    macros = Macros([Code(r"\def\top{figs}\providecommand{\top}{no}\newcommand{\at}[1]{\top/#1}")], "paper")
    assert macros.expanded(r"\at{a\_b}-\jobname") == "figs/a_b-paper"


@pytest.mark.parametrize(
    "body",
    [
        r"\iftrue It is crucial.\else We delve.\fi",
        r"\newif\ifwide \iffalse \ifwide{\bf A}\fi We delve. \fi It is crucial.",
        r"\MakeShortVerb{\|}|delve 5%| is crucial.",
        "\\begin{spverbatim}\nWe delve.\n\\end{spverbatim}\nIt is crucial.",
        r"\ifdefined\alone\end{document}\fi It is crucial.",
        r"\ifx\guard\relax\endinput\fi It is crucial.",
    ],
)
def test_the_reader_judges_what_tex_may_print_as_prose(body):
    assert Checked({"p.tex": paper(body)}).found("ai-vocabulary") == ["crucial"]


def test_a_switch_inside_a_dead_branch_does_not_end_it():
    text = uploaded({"p.tex": paper(r"\iffalse \ifwide{\bf A}\fi SECRET \fi", r"\newif\ifwide")})["p.tex"]
    assert text.endswith(b"read twice.\n\n\\end{document}\n")


@pytest.mark.parametrize(
    ("main", "part", "flat"),
    [
        ("A \\input{\\dir/b} D", "B % c", "A B %\n D"),
        ("A\n\\input{sub/b} \nD", "B\n", "A\nB \nD"),
        ("A\n\\input sub/b\nD", "B%\n", "A\nB\nD"),
        ("A\n\\input{sub/b}\nD", "B\n\\endinput\nC", "A\nB\nD"),
    ],
)
def test_an_include_is_written_out_as_tex_reads_it(main, part, flat):
    files = {"p.tex": ("\\def\\dir{sub}" + main).encode(), "sub/b.tex": part.encode()}
    assert flattened(files, "p.tex").removeprefix("\\def\\dir{sub}") == flat
