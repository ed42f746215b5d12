"""Nothing private is in a LaTeX upload, and what TeX prints stays the same."""

import pytest

from helpers.latex_uploads import BIB, checklist, paper, submit, typeset, unpacked, uploaded
from helpers.running import write

PREAMBLE = r"""% SECRET
\usepackage{comment,url,listings,xcolor,ifthen,fancyvrb}
\usepackage[disable]{todonotes}
\usepackage[final,commandnameprefix=ifneeded]{changes}
\usepackage{house}
\excludecomment{aside}\includecomment{shown}
\DefineVerbatimEnvironment{code}{Verbatim}{}
\newif\ifdraft \newif\iflong \longtrue
\newcommand{\ignore}[1]{}
\long\def\omitted#1{}
\newcommand{\swap}[2]{#2}
\newcommand{\ab}[1]{\todo[inline]{#1}}
\newcommand{\cd}[1]{\textcolor{red}{#1}}\renewcommand{\cd}[1]{}
\ifdraft\newcommand{\ef}[1]{\textbf{#1}}\else\newcommand{\ef}[1]{}\fi
\newcommand{\metodo}[1]{\textbf{#1}}
"""
HIDDEN = [
    "One% SECRET\n  word and two % SECRET\nwords.",
    "One\n  % SECRET\n% SECRET\nparagraph.",
    "Two\n% SECRET\n\nparagraphs.",
    "A break\\\\% SECRET\nand 5\\% more.",
    "With \\LaTeX% SECRET\nafter it.",
    "A \\textbf% SECRET {\n{bold} word.",
    "One \\iffalse SECRET \\fi line.",
    "One\n\\iffalse\nSECRET\n\n\\ifx\\a\\b SECRET\\else SECRET\\fi $a \\iff b$ SECRET\n\\fi\nparagraph.",
    "The \\iffalse SECRET\\else other\\fi{} branch, and \\iftrue this\\else SECRET\\fi{} one.",
    "One \\if0 SECRET \\fi line.",
    "One \\iffalse \\ifthenelse{1=1}{SECRET}{} % \\fi\n SECRET \\fi line.",
    "A \\ifdraft SECRET \\fi switch, \\iflong long\\else SECRET\\fi.",
    "One\n\\begin{comment}\nSECRET { %\n\\end{comment}\nparagraph.",
    "One\n\\begin{aside}\nSECRET\n\\end{aside}\n\\begin{shown}\nand more\n\\end{shown}\nhere.",
    "Dose\\todo[color=red]{SECRET {in} braces} fell\\ab{SECRET}.",
    "Dose \\ignore{SECRET} fell\\omitted{SECRET\n\nSECRET}, \\cd{SECRET}then\\ef{SECRET} rose.",
    "One\n\\ignore{SECRET}\nparagraph, with \\LaTeX\\ignore{SECRET} and \\LaTeX\\ignore{SECRET}s.",
    "Dose \\swap{SECRET}{fell}, \\added{then} \\replaced[comment=SECRET]{rose}{SECRET}\\deleted{ SECRET}.",
    "Then \\input{part} here.",
]
PRINTED = [
    r"See \url{https://example.org/a%20b}, \verb|a % b \iffalse| and \lstinline{c % d} too.",
    "\\begin{lstlisting}\n% remainder\n\\todo{this}\n\\end{document}\n\\end{lstlisting}",
    "\\begin{code}\nx = n % 2\n\\end{code}",
    r"The \metodo{usual} way.",
]
PROJECT = {
    "p.tex": paper("\n\n".join(HIDDEN + PRINTED), PREAMBLE) + "SECRET\n",
    "part.tex": "this part % SECRET\nends\n\\endinput\nSECRET\n",
    "house.sty": "% SECRET\n\\def\\house{x}% SECRET\n",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_hidden_text_is_removed(newline):
    upload = uploaded({name: text.replace("\n", newline) for name, text in PROJECT.items()})
    assert set(upload) == set(PROJECT)
    assert [line for data in upload.values() for line in data.splitlines() if b"SECRET" in line] == []
    assert all(text.replace("\n", newline).encode() in upload["p.tex"] for text in PRINTED)
    assert set(upload["p.tex"].replace(newline.encode(), b"")).isdisjoint(b"\r\n")


def test_the_typeset_text_stays_the_same():
    uploaded({f"mine/{name}": text for name, text in PROJECT.items()}, journal="arxiv")
    unpacked()
    assert "One paragraph." in typeset("sent") == typeset("mine")


@pytest.mark.parametrize(
    ("preamble", "body", "left"),
    [
        (r"\usepackage{todonotes}", r"Dose\todo[inline]{SECRET} fell.\listoftodos[SECRET]", "Dose fell."),
        (r"\usepackage{fixme}", r"Dose\fxnote{SECRET} \fxwarning*{SECRET}{fell}.", "Dose fell."),
        (r"\usepackage{changes}", r"Dose\comment{SECRET} \highlight[comment=SECRET]{fell}.", "Dose fell."),
        (r"\usepackage{trackchanges}", r"Dose\note[AB]{SECRET} \change{SECRET}{fell}.", "Dose fell."),
        (r"\newcommand{\ab}[1]{\textcolor{red}{[AB: #1]}}", r"Dose\ab{SECRET} fell.", "Dose fell."),
        (r"\newcommand{\abtodo}[1]{{\color{red}#1}}", r"Dose\abtodo{SECRET} fell.", "Dose fell."),
        (r"\newcommand{\del}[1]{\sout{#1}}", r"Dose\del{ SECRET} fell.", "Dose fell."),
    ],
)
def test_a_printed_note_is_removed_and_the_author_is_told(preamble, body, left):
    text = uploaded({"p.tex": paper(body, preamble)})["p.tex"].decode()
    assert ("SECRET" in text, left in text) == (False, True)
    assert "Check that none was meant for the reader" in checklist()


def test_a_macro_that_may_print_notes_is_kept_and_named():
    text = paper(r"Dose fell. \sidenote{In adults.}", r"\newcommand{\sidenote}[1]{\marginpar{#1}}")
    assert b"In adults." in uploaded({"p.tex": text})["p.tex"]
    assert r"\sidenote prints what may be a note" in checklist()


def test_a_switch_that_changes_keeps_both_branches():
    body = r"\ifwide Wide.\else Narrow.\fi \widetrue \ifwide Wider.\fi"
    assert body.encode() in uploaded({"p.tex": paper(body, r"\newif\ifwide")})["p.tex"]


def test_a_licensed_class_is_passed_on_unchanged():
    licensed = "% Under the LaTeX Project Public License.\n\\LoadClass{article} % the base\n"
    upload = uploaded({"p.tex": paper(opening=r"\documentclass{house}"), "house.cls": licensed})
    assert upload["house.cls"].decode() == licensed
    assert "The comments stay in house.cls" in checklist()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_files_keep_their_encoding(encoding):
    texts = {
        "p.tex": "% SECRET é\n" + paper("The café was naïve.", r"\usepackage{own}"),
        "own.sty": "\\def\\a{é}% SECRET",
    }
    upload = uploaded({name: text.encode(encoding) for name, text in texts.items()})
    assert "The café was naïve." in upload["p.tex"].decode(encoding)
    assert (b"SECRET" in upload["p.tex"], upload["own.sty"]) == (False, "\\def\\a{é}%".encode(encoding))


LIBRARY = """SECRET between entries
% SECRET
@comment{jabref-meta: SECRET}
@string{press = "Own Press"}
% @book{old,
%   title = {SECRET},
% }
@Book{a,
  title = {Scans, at 50\\% dose},
  Annote = {SECRET, {nested}},
  author = "Group, Imaging",
  file = {:/home/SECRET/a.pdf:PDF},
  url = {https://example.org/a%20b},
  keywords = {SECRET},
  note = {In press},
  publisher = press,
  bdsk-file-1 = {SECRET} % SECRET
}
"""


def test_a_bibliography_loses_what_no_list_prints():
    library = uploaded({"p.tex": paper(r"So \cite{a}. \bibliography{r}"), "r.bib": LIBRARY})["r.bib"].decode()
    assert " ".join(library.split()) == (
        '@string{press = "Own Press"} @book{a, title = {Scans, at 50\\% dose}, author = "Group, Imaging", '
        "url = {https://example.org/a%20b}, note = {In press}, publisher = press }"
    )


def test_a_bibliography_inside_the_document_is_cleaned_too():
    embedded = f"\\begin{{filecontents}}{{r.bib}}\n{LIBRARY}\\end{{filecontents}}"
    text = uploaded({"p.tex": paper(r"So \cite{a}. \bibliography{r}", embedded)})["p.tex"]
    assert (b"SECRET" in text, b"a%20b" in text) == (False, True)


def test_a_field_that_the_document_uses_stays():
    text = paper(r"So \cite{a}. \printbibliography[keyword=own]", r"\usepackage{biblatex}\addbibresource{r.bib}")
    assert (
        b"keywords = {own}" in uploaded({"p.tex": text, "r.bib": BIB.replace("year", "keywords={own}, year")})["r.bib"]
    )


def test_a_citation_that_only_a_note_makes_does_not_stop_the_submission():
    write({"r.bib": BIB})
    assert submit({"p.tex": paper(r"So.\ab{See \cite{gone}.} \bibliography{r}", r"\def\ab#1{}")}).returncode == 0


def test_a_marked_copy_carries_the_works_that_only_deleted_text_cites():
    files = {"p.tex": paper(r"So \cite{a}. \bibliography{r}"), "old.tex": paper(r"So \cite{a,b}. \bibliography{r}")}
    files["r.bib"] = BIB + "@book{b, title={Dropped}} @book{c, title={SECRET}}"
    upload = uploaded(files, "--previous", "old.tex", programs=["latexdiff", "perl"])
    assert [name for name, data in upload.items() if b"Dropped" in data] == ["p-marked.tex"]
    assert (b"{r,p-earlier}" in upload["p-marked.tex"], b"SECRET" in b"".join(upload.values())) == (True, False)


def test_a_supplement_may_share_the_library():
    files = {"p.tex": paper(r"So \cite{a}. \bibliography{r}"), "s.tex": paper(r"So \cite{b}. \bibliography{r}")}
    upload = uploaded(files | {"r.bib": BIB + "@book{b, title={Doses}}"}, "--supplement", "s.tex")
    assert (b"Scans" in upload["r.bib"], b"Doses" in upload["s/r.bib"], "s/s.tex" in upload) == (True, True, True)
