"""Markers in the unprinted places of LaTeX and BibTeX.

In the templates, ⟦a place⟧ becomes a marker. A source lends its plain sentences, which stand at each ¶.
"""

import random
import re
import string
from collections.abc import Iterator
from pathlib import Path

from pandoc_humanize.formats.latex.privacy import Cleaned
from pandoc_humanize.submission.clean import latex_data

CLEANERS = {
    "pandoc_humanize.formats.latex.privacy.visible": lambda _, code: code,
    "pandoc_humanize.formats.latex.privacy.cleaned": lambda files: Cleaned(files, [], []),
    "pandoc_humanize.submission.clean.latex_references.cleaned": dict,
    "pandoc_humanize.submission.clean.latex_macros.without_unused": lambda codes, _: codes,
    "pandoc_humanize.submission.clean.latex_data.cleaned": lambda files, _: latex_data.Cleaned(dict(files), []),
}
_SENTENCE = re.compile(r"(?<=\. )(?:The|We) [a-z]+(?: [a-z]+){5,20}\.(?=\s+[A-Z])")
_PLAIN = ["The scans were read twice.", "We kept the samples cold.", "The dose fell in both arms."]


def _paper(preamble: str, body: str, opening: str = r"\documentclass{article}") -> str:
    front = "\\title{Nodule study}\\author{A. Author}\n\\begin{document}\n\\maketitle\n\\section{Methods}"
    return f"{opening}\n{preamble}\n{front}\n¶ It was ⟦printed text⟧.\n\n{body}\n\\end{{document}}\n"


_MACROS = {
    "p.tex": _paper(
        r"""\usepackage{own,environ} % ⟦comment⟧
\newcommand{\oldclaim}{⟦unused macro⟧ \inner}
\newcommand{\inner}{⟦macro that only an unused one uses⟧}
\long\def\spare#1{⟦unused def⟧ #1}
\newcommand{\dose}{⟦overridden macro⟧}\renewcommand{\dose}{⟦printed macro⟧}
\newcommand{\drop}[1]{}\newcommand{\second}[2]{#2}\newcommand{\passed}[1]{\drop{#1}}
\makeatletter\let\eat\@gobble\makeatother
\long\def\cut#1\endcut{}
\NewEnviron{gone}{}\NewDocumentEnvironment{away}{+b}{}{}
\newenvironment{unboxed}{\setbox0\vbox\bgroup}{\egroup}
\newsavebox{\idle}\newsavebox{\shown}\newsavebox{\quiet}\newlength{\wide}
\typeout{⟦message⟧}""",
        r"""It was \dose. \drop{⟦dropped argument⟧}\second{⟦first argument⟧}{¶} \passed{⟦argument passed on⟧}
¶ \eat{⟦gobbled argument⟧}\cut ⟦delimited argument⟧ \endcut \aside{⟦macro of a package⟧}

\begin{gone}⟦environ⟧\end{gone}
\begin{away}⟦dropped body⟧\end{away}
\begin{unboxed}⟦boxed body⟧\end{unboxed}
¶ \phantom{⟦phantom⟧}\vphantom{\textbf{⟦vphantom⟧}}\settowidth{\wide}{⟦measured text⟧}
\sbox{\idle}{⟦sbox⟧}\sbox{\shown}{⟦printed box⟧}\usebox{\shown}\setbox2=\hbox{⟦setbox⟧}
\begin{lrbox}{\quiet}⟦lrbox⟧\end{lrbox}
\iffalse ⟦iffalse⟧ \fi \input{part}

Table~\ref{t} has the doses.
\begin{table}\caption[⟦short caption⟧]{Doses.}\label{t}\end{table}""",
    )
    + "⟦after the end⟧\n",
    "part.tex": "¶\n\\endinput\n⟦after endinput⟧\n",
    "own.sty": "% ⟦comment in a package⟧\n\\newcommand{\\aside}[1]{}\n\\newcommand{\\stale}{⟦unused in a package⟧}\n",
}
_SWITCHES = {
    "p.tex": _paper(
        r"""\usepackage{etoolbox,ifthen}\usepackage[terse]{lab}\usepackage[journal]{optional}
\input{switches}\longfalse\sharedtrue\togglefalse{notes}\setboolean{extra}{false}\cleancopy
\newcommand{\level}{0}\def\stage{sent}
\newcommand{\mine}[1]{\iftoggle{notes}{\textbf{#1}}{}}""",
        r"""\iflong ⟦set in another file⟧\else It was ⟦printed else⟧.\fi
\ifshared ¶\else ⟦else of a switch set in another file⟧\fi
\ifinternal ⟦class option not given⟧\fi \ifsent It was ⟦printed by a class option⟧.\else ⟦class option given⟧\fi
\ifclean ¶\else ⟦set by a macro⟧\fi

¶ \mine{⟦toggle in a macro⟧}\labnote{⟦package option⟧}\housenote{⟦macro of a class⟧}
\ifthenelse{\boolean{extra}}{⟦ifthen⟧}{¶} \ifbool{extra}{⟦ifbool⟧}{}\ifboolexpr{not togl{notes}}{¶}{⟦ifboolexpr⟧}

\ifnum\level>0 ⟦ifnum⟧\fi \ifthenelse{\equal{\stage}{early}}{⟦equal⟧}{¶} \ifdefstring{\stage}{sent}{¶}{⟦ifdefstring⟧}
\ifdefined\shownotes ⟦ifdefined⟧\fi \ifx\stage\undefined ⟦ifx⟧\fi \ifdef{\level}{¶}{⟦ifdef⟧}
\opt{thesis}{⟦optional⟧}\opt{thesis,journal}{It was ⟦printed option⟧.}""",
        r"\documentclass[sent]{house}",
    ),
    "switches.tex": r"""\newif\iflong\longtrue \newif\ifshared \newif\ifclean \def\cleancopy{\cleantrue}
\newtoggle{notes}\toggletrue{notes}\newboolean{extra}
""",
    "house.cls": r"""% ⟦comment in a class⟧
\newif\ifinternal \newif\ifsent \newif\if@remarks
\DeclareOption{internal}{\internaltrue\@remarkstrue}\DeclareOption{sent}{\senttrue}\ProcessOptions
\LoadClass{article}
\if@remarks\newcommand{\housenote}[1]{#1}\else\newcommand{\housenote}[1]{}\fi
""",
    "lab.sty": r"""\RequirePackage{kvoptions}\DeclareBoolOption{terse}\ProcessKeyvalOptions*
\newcommand{\labnote}[1]{\iflab@terse\else#1\fi}
""",
}
_PACKAGES = {
    "p.tex": _paper(
        r"""\usepackage{versions}\usepackage[disable]{todonotes}
\usepackage[pdfsubject={⟦option of hyperref⟧}]{hyperref}\usepackage[final]{pdfcomment}
\hypersetup{pdfkeywords={⟦hypersetup⟧}, pdfcreator=⟦bare property⟧, hidelinks}
\pdfinfo{/Note (⟦pdfinfo⟧)}
\newif\ifthesis\ifthesis\includeversion{more}\else\excludeversion{more}\fi
\includeonly{kept}""",
        r"""¶\todo{⟦todonotes⟧}\pdfcomment{⟦pdfcomment⟧}\processifversion{more}{⟦processifversion⟧}
\begin{more}
⟦versions⟧
\end{more}
\begin{comment}
⟦comment environment⟧
\end{comment}
\include{kept}\include{left}""",
    ),
    "kept.tex": "It was ⟦printed chapter⟧.\n",
    "left.tex": "It was ⟦chapter that includeonly leaves out⟧.\n",
}
_DATA = {
    "p.tex": _paper(
        r"\usepackage{pgfplots,listings}", r"\input{plot.tikz} \lstinputlisting[firstline=2,lastline=2]{a.py}"
    ),
    "plot.tikz": r"""% ⟦comment in a drawing⟧
\begin{tikzpicture}\begin{axis}\addplot table[x=age,y=dose,col sep=comma]{d.csv};\end{axis}\end{tikzpicture}
""",
    "d.csv": "# ⟦comment in data⟧\npatient,age,dose\n⟦column that is not plotted⟧,50,2\nb,60,3\n",
    "a.py": "⟦line before a listing⟧\n⟦printed line⟧\n⟦line after a listing⟧\n",
}
_LIBRARY = r"""⟦between entries⟧
@comment{⟦bibtex comment⟧}
@string{used = "⟦printed string⟧"}
@string{idle = "⟦unused string⟧"}
@preamble{"\newcommand{\idle}{⟦unused preamble⟧}"}
@incollection{a, author={Doe, A}, title={⟦printed title⟧}, crossref={whole}, abstract={⟦abstract⟧},
  file={/home/⟦path⟧/a.pdf}, research-notes={⟦unknown field⟧}, keywords={⟦keywords⟧}, annote={⟦annote⟧}}
@book{b, author={Roe, B}, title={⟦printed nocite⟧}, publisher=used, year=2019}
@book{c, author={Poe, C}, title={⟦uncited entry⟧}, publisher=idle, year=2018}
@book{d, author={Loe, D}, title={⟦entry that only a comment cites⟧}, year=2017}
@book{whole, editor={Moe, E}, title={Scans}, booktitle={⟦printed crossref⟧}, publisher={Press}, year=2020}
"""
_CITING = "It was known \\cite{a}.\\nocite{b} % \\cite{d}\n\\bibliographystyle{%s}\\bibliography{r}"
_STYLE = r"""% ⟦comment in a style⟧
ENTRY {title booktitle publisher trial} {} {}
FUNCTION {book} { "\bibitem{" cite$ * "}%" * write$ newline$ title write$ newline$ }
FUNCTION {incollection} { book trial write$ newline$ }
FUNCTION {start} { "\begin{thebibliography}{9}" write$ newline$ }
FUNCTION {finish} { "\end{thebibliography}" write$ newline$ }
READ
EXECUTE {start}
ITERATE {call.type$}
EXECUTE {finish}
"""
PROJECTS = {
    "macros": _MACROS,
    "switches": _SWITCHES,
    "packages": _PACKAGES,
    "data": _DATA,
    "library": {"p.tex": _paper("", _CITING.replace("%s", "plain")), "r.bib": _LIBRARY},
    "style": {
        "p.tex": _paper("", _CITING.replace("%s", "house")),
        "r.bib": _LIBRARY.replace("crossref=", "trial={⟦printed by the style⟧}, crossref="),
        "house.bst": _STYLE,
    },
    "filecontents": {
        "p.tex": _paper(
            f"\\begin{{filecontents*}}{{r.bib}}\n{_LIBRARY}\\end{{filecontents*}}", _CITING.replace("%s", "plain")
        )
    },
}


def planted(source: Path, folder: Path, seed: int) -> Iterator[tuple[Path, dict[str, str]]]:
    if source.suffix != ".tex":
        return
    chance = random.Random(seed)
    sentences = _SENTENCE.findall(source.read_text("utf-8", "replace")) or _PLAIN
    for name, files in PROJECTS.items():
        places: dict[str, str] = {}
        (folder / name).mkdir()
        for file, template in files.items():
            (folder / name / file).write_text(_filled(template, sentences, places, chance), "utf-8")
        yield folder / name / "p.tex", places


def _filled(template: str, sentences: list[str], places: dict[str, str], chance: random.Random) -> str:
    def marker(place: re.Match[str]) -> str:
        word = "zq" + "".join(chance.choices(string.ascii_lowercase, k=8))
        places[word] = place[1]
        return word

    return re.sub("⟦(.*?)⟧", marker, re.sub("¶", lambda _: chance.choice(sentences), template))
