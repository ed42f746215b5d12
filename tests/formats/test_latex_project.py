"""What one file of a project sets holds for `check`, `compare` and `submit` alike."""

from pathlib import Path

import pytest

from helpers.latex_uploads import paper, typeset, uploaded
from helpers.running import Checked, humanize, need, write


def marked_copy(old, new):
    need("latexdiff")
    write({f"old/{name}": text for name, text in old.items()} | new)
    assert humanize("compare", "old/p.tex", "p.tex", "--output", "m.tex").returncode in (0, 1)
    return Path("m.tex").read_text()


@pytest.mark.parametrize(
    ("preamble", "body"),
    [
        (r"\newif\ifdraft\draftfalse", r"\ifdraft NOTE \fi"),
        (r"\newif\iffinal\finaltrue", r"\iffinal\else NOTE \fi"),
        (r"\newbool{draft}\booltrue{draft}\boolfalse{draft}", r"\ifbool{draft}{NOTE}{}"),
        (r"\newboolean{final}\setboolean{final}{true}", r"\ifthenelse{\not\boolean{final}}{NOTE}{}"),
        (r"\newtoggle{final}\settoggle{final}{true}", r"\nottoggle{final}{NOTE}{}"),
        (r"\newtoggle{notes}\newcommand{\ab}[1]{\iftoggle{notes}{\textbf{#1}}{}}", r"\ab{NOTE}"),
        (r"\newcommand{\ab}[1]{\textcolor{red}{[AB: #1]}}", r"\ab{NOTE}"),
        (r"\usepackage{fixme}", "\\fxwarning*{NOTE}{Dose fell.}\n\\begin{anfxnote}{a}NOTE\\end{anfxnote}"),
        (r"\usepackage{changes}", r"\chdeleted{NOTE}\comment{NOTE}"),
        (r"\excludeversion{plans}", r"\begin{plans}NOTE\end{plans}"),
    ],
)
def test_a_note_that_the_upload_loses_stops_nothing_and_is_in_no_copy(preamble, body):
    files = {"p.tex": paper(body.replace("NOTE", "TODO: ask about the lost scans."), preamble)}
    assert b"lost scans" not in uploaded(files)["p.tex"]
    assert "lost scans" not in marked_copy(files, files)


@pytest.mark.parametrize(
    ("preamble", "body"),
    [
        (r"\newif\ifwide", r"\widetrue \ifwide WORDS \fi"),
        (r"\newif\ifwide\input{setup}", r"\ifwide WORDS \fi"),
        (r"\newif\ifwide\def\more#1{\ifwide#1\fi}", r"\more{No.} \input{setup} \more{WORDS}"),
        (r"\newtoggle{wide}\newcommand{\turn}[1]{\toggletrue{#1}}\turn{wide}", r"\iftoggle{wide}{WORDS}{}"),
        (r"\newboolean{wide}\setboolean{wide}{\wanted}", r"\ifthenelse{\boolean{wide}}{WORDS}{}"),
        (r"\newtoggle{draft}", r"\ifdraft WORDS \fi"),
        (r"\newcommand{\blind}{0}", r"\if0\blind WORDS \fi"),
        (r"\newif\ifshort\ifshort\excludecomment{proof}\fi", r"\begin{proof}WORDS\end{proof}"),
        (r"\newenvironment{comment}{}{}", r"\begin{comment}WORDS\end{comment}"),
        (r"\newcommand{\st}[1]{\textsc{#1}}", r"\st{WORDS}"),
    ],
)
def test_text_that_may_be_printed_is_judged_and_uploaded(preamble, body):
    files = {"p.tex": paper(body.replace("WORDS", "It is crucial."), preamble), "setup.tex": r"\widetrue"}
    assert Checked(files).found("ai-vocabulary") == ["crucial"]
    assert b"It is crucial." in uploaded(files, "--config", unjudged())["p.tex"]


def unjudged():
    write({"plain.yaml": "ignore: [ai-vocabulary]"})
    return "plain.yaml"


@pytest.mark.parametrize(
    "preamble",
    [
        r"\def\input@path{{gone/}{parts/}}",
        r"\def\dir{parts}\newcommand*{\input@path}{{\dir}}",
        r"\providecommand{\input@path}{}\g@addto@macro\input@path{{./parts/}}",
        r"\input{setup}",
    ],
)
def test_includes_and_packages_are_found_along_the_preambles_search_path(preamble):
    files = {
        "p.tex": paper(r"\input{results}", rf"\makeatletter{preamble}\makeatother\usepackage{{own}}"),
        "setup.tex": r"\edef\input@path{{parts/}\input@path}",
        "parts/own.sty": r"\newcommand{\hide}[1]{}",
        "parts/results.tex": r"We delve here.\hide{It is crucial.}",
    }
    report = Checked(files)
    assert (report.places(), report["unread"]) == ([(str(Path("parts/results.tex")), 1, 4)], [])
    assert uploaded(files, "--config", unjudged())["parts/results.tex"] == b"We delve here."
    assert "We delve here.\n" in marked_copy(files, files)


@pytest.mark.parametrize(
    "struck",
    [r"\st{delve}", r"\textst{delve}", r"\xout{delve}", r"\cancel{delve}", r"\def\gone#1{\st{#1}}\gone{delve}"],
)
def test_words_that_are_struck_through_are_not_judged(struck):
    assert Checked({"p.tex": paper(f"It is {struck} crucial.")}).found("ai-vocabulary") == ["crucial"]


def test_a_change_beside_a_verbatim_percent_sign_is_printed_in_the_marked_copy():
    body = "A \\Verb|5%| of 11.\n\\begin{alltt}\n6% of 11\n\\end{alltt}\n\\begin{Verbatim}\n7% of 11\n\\end{Verbatim}"
    old = paper(body, r"\usepackage{alltt,fancyvrb}")
    marked_copy({"p.tex": old}, {"p.tex": old.replace("11", "22")})
    printed = typeset(".", "m.tex")
    assert "DIF" not in printed
    assert (printed.count("%"), printed.count("22")) == (3, 3)
