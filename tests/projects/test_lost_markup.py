"""The filter names the raw markup that its target format drops."""

import pytest

from helpers.running import Filtered, run

FIGURE = "\\begin{figure}\n\\caption{Outlines of both lungs.}\n\\end{figure}\n"


def lost(text, target="docx", reader="markdown"):
    return [notice for notice in Filtered(text, target, reader)["notices"] if "is lost" in notice]


@pytest.mark.parametrize(
    ("text", "target", "opening"),
    [
        (FIGURE, "docx", '"Outlines of both lungs."'),
        (FIGURE, "html5", '"Outlines of both lungs."'),
        ("It was \\textbf{not} seen.", "docx", '"not"'),
        ("A note.^[See \\emph{the atlas}.]", "odt", '"the atlas"'),
        ("---\nabstract: We \\emph{never} saw it.\n---\n\nText.", "docx", '"never"'),
        ("| a |\n|---|\n| \\textit{cell} |\n", "docx", '"cell"'),
        ("\\begin{tabular}{ll}Age & 61\\end{tabular}", "docx", '"Age 61"'),
        ("As \\cite{a} and \\ref{b} show, \\SI{3}{mm} \\pm.", "docx", "`\\cite{a}` and 3 more"),
        ("\\begin{equation}a=b\\end{equation}", "docx", "a=b"),
        ("\\input{table}", "docx", "`\\input{table}`"),
        ("\\includegraphics{a.png}", "docx", "a.png"),
        ("<pre>Dose &amp; time</pre>", "latex", '"Dose & time"'),
        ('<img src="a.png">', "docx", "a.png"),
    ],
)
def test_what_is_lost_is_named(text, target, opening):
    (notice,) = lost(text, target)
    assert opening in notice


def test_commonmark_loses_a_whole_html_block():
    assert '"Age 61"' in lost("<table><tr><td>Age</td><td>61</td></tr></table>\n", reader="gfm")[0]


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (FIGURE, "latex"),
        ("\\newpage\n\n\\vspace{2cm}\n\n\\newcommand{\\ct}{computed tomography}\n\n\\begin{center}", "docx"),
        ("<!-- a remark <img src='a.png'> -->\n\n<style>p {color: red}</style>\n\nA<br>b", "docx"),
        ("<table><tr><td>Age</td></tr></table>\n\nIt is <b>kept</b>.", "docx"),
        (f"```{{=latex}}\n{FIGURE}```\n\n```{{=html}}\n<p>For the web</p>\n```", "docx"),
        (f'::: {{.content-visible when-format="pdf"}}\n{FIGURE}:::', "docx"),
        ("---\nheader-includes: \\title{A short title}\n---\n\nText.", "docx"),
        ("\\begin{equation}a=b\\end{equation} is \\eqref{a}.", "html"),
    ],
)
def test_what_is_kept_or_meant_for_one_format_is_not(text, target):
    assert lost(text, target) == []


@pytest.mark.parametrize("target", "latex beamer context html revealjs gfm markdown rst org jats rtf plain".split())
@pytest.mark.parametrize("text", ["\\textbf{Outlines}", "<pre>Outlines</pre>"])
def test_it_agrees_with_pandoc(text, target):
    assert bool(lost(text, target)) == ("Outlines" not in run("pandoc", "-t", target, stdin=text).out)
