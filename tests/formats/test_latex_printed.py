"""`check`, the upload and the marked copy agree on what LaTeX prints.

Each generated word is a numbered tag, which says whether TeX prints it, so the generator knows the answer.
"""

import re
from itertools import count
from pathlib import Path
from random import Random

import pytest

from helpers.latex_uploads import typeset, uploaded
from helpers.running import humanize, need, write
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job

PREAMBLE = r"""\usepackage{alltt,comment,etoolbox,ifthen,listings,url}
\usepackage[disable]{todonotes}
\usepackage[final,commandnameprefix=ifneeded]{changes}
\usepackage[final]{fixme}
\raggedright
\newif\ifdraft
\newif\iflong \longtrue
\newif\ifnotes \ifdraft\notestrue\fi
\newtoggle{wide}\toggletrue{wide}
\newboolean{blind}\setboolean{blind}{false}
\excludecomment{private}
\ifdraft\includecomment{plans}\else\excludecomment{plans}\fi
\includecomment{public}
\lstnewenvironment{session}{}{}
\newcommand{\ignore}[1]{}
\long\def\second#1#2{#2}
\newcommand{\ask}[1]{\todo[inline]{#1}}
\newcommand{\aside}[1]{\ifnotes\textbf{#1}\fi}
\iflong\newcommand{\brief}[1]{}\else\newcommand{\brief}[1]{#1}\fi
"""
# In a form, + stands for printed words and - for hidden ones. Between angle brackets, for any forms.
IN_ARGUMENTS = [
    "+ % - } \\fi\n",
    "\n% -\n",
    "+ 5\\% +",
    r"\textbf{<+>}",
    r"\ignore{<->}",
    r"\second{<->}{<+>}",
    r"\todo[inline]{<->}",
    r"\ask{<->}",
    r"\aside{-}",
    r"\brief{<->}",
    r"\fxnote{-}",
    r"\deleted{<->}",
    r"\added{<+>}",
    r"\replaced[comment=-]{<+>}{<->}",
    r"\highlight{+}",
    r"\iftoggle{wide}{<+>}{<->}",
    r"\ifthenelse{\boolean{blind}}{<->}{<+>}",
    r"\iffalse <-> \fi",
    r"\iffalse <-> \else <+> \fi",
    r"\iftrue <+> \else <-> \fi",
    r"\if0 <-> \fi",
    r"\ifdraft <-> \fi",
    r"\ifdraft{-} <-> \else <+> \fi",
    r"\iflong <+> \else <-> \fi",
    r"\ifnotes <-> \fi",
]
ONLY_IN_TEXT = [
    "\n\n+",
    r"\verb|+ % \iffalse +|",
    r"\lstinline!+ % } +!",
    r"\url{+%20+}",
    "\n\\begin{verbatim}\n+ % +\n\\todo{+} \\endinput\n\\end{verbatim}\n",
    "\n\\begin{alltt}\n+ 50% +\n\\end{alltt}\n",
    "\n\\begin{session}\n% +\n\\end{session}\n",
    "\n\\begin{comment}\n- { %\n\\end{comment}\n",
    "\n\\begin{private}\n- \\iffalse\n\\end{private}\n",
    "\n\\begin{plans}\n-\n\\end{plans}\n",
    "\n\\begin{public}\n+ % -\n\\end{public}\n",
]
INCLUDES = [r"\input{FILE}", "\\input FILE\n", r"\import{./}{FILE}", r"\iflong\input{FILE}\fi"]
ENDS = ["", "\n", " % -", "\n\\endinput\n-\n", "\n\\endinput +\n-", "\n\\iflong\\endinput\\fi\n-\n"]
WORD = re.compile(r"(?:shown|former|hidden)[a-j]+z")


class Project:
    def __init__(self, seed, tag="shown"):
        """Those with an odd seed have includes."""
        self.files, self.printed, self._tag = {}, [], tag
        self._choose, self._has_includes, self._numbers = Random(seed).choice, seed % 2, count()
        preamble = PREAMBLE
        if self._has_includes and self._choose([True, False]):
            self.files["setup.tex"], preamble = PREAMBLE, "\\input{setup}\n"
        body = self._filled("+ ") + self._text(depth=0) + self._filled("\n\\end{document}\n-\n")
        main = f"\\documentclass{{article}}\n\\usepackage{{import}}\n{preamble}\\begin{{document}}\n{body}"
        self.files = {"p.tex": main} | self.files

    def _text(self, depth):
        parts = []
        for _ in range(self._choose([8, 4])):
            forms = self._choose([IN_ARGUMENTS, ONLY_IN_TEXT, INCLUDES][: 3 if self._has_includes and depth < 2 else 2])
            form = self._choose(forms)
            parts.append(self._included(form, depth) if forms is INCLUDES else self._filled(form))
        return " ".join(parts)

    def _included(self, form, depth):
        name = f"part{next(self._numbers)}"
        self.files[f"{name}.tex"] = self._text(depth + 1) + self._filled(self._choose(ENDS))
        if self._choose([False, True]):
            self.files[f"old{name}.tex"] = self._filled("-")
            form += f" \\ifdraft\\input{{old{name}}}\\fi"
        return form.replace("FILE", name)

    def _filled(self, form, is_printed=True, depth=0):
        def fill(slot):
            is_shown = is_printed and "+" in slot[0]
            if slot[0].startswith("<") and depth < 2 and self._choose([False, True]):
                return self._filled(f"+ {self._choose(IN_ARGUMENTS)} +", is_shown, depth + 1)
            letters = "".join("abcdefghij"[int(digit)] for digit in str(next(self._numbers)))
            word = f"{self._tag if is_shown else 'hidden'}{letters}z"
            self.printed += [word] if is_shown else []
            return word

        return re.sub(r"<[-+]>|[-+]", fill, form)


SEEDS = range(12)


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_the_generator_knows_what_tex_prints(seed):
    project = Project(seed)
    write(project.files)
    assert WORD.findall(re.sub(r"\s", "", typeset("."))) == project.printed


@pytest.mark.parametrize("seed", SEEDS)
def test_check_reads_just_what_is_printed(seed):
    project = Project(seed)
    write(project.files)
    manuscript = load(Job(("p.tex",))).manuscript
    assert WORD.findall(" ".join(block.shown() for block in manuscript.blocks)) == project.printed
    assert manuscript.unread == []


def words_in(files, name):
    """Nothing here knows a comment or a branch, so a hidden word that is still there is found."""
    for found in re.findall(rf"{WORD.pattern}|(?:old)?part\d+", files[name].decode()):
        yield from [found] if WORD.match(found) else words_in(files, f"{found}.tex")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_upload_holds_just_what_is_printed(seed):
    project = Project(seed)
    upload = uploaded(project.files)
    assert list(words_in(upload, "p.tex")) == project.printed
    assert not any(b"hidden" in data for data in upload.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_marked_copy_with_its_changes_accepted_holds_just_what_is_printed(seed):
    need("latexdiff")
    project, earlier = Project(seed), Project(seed, "former")
    write(project.files | {f"old/{name}": text for name, text in earlier.files.items()})
    assert humanize("compare", "old/p.tex", "p.tex", "--output", "marked.tex").returncode in (0, 1)
    marked = Path("marked.tex").read_text()
    accepted = re.sub(
        r"(?s)\\DIFdelbegin\b.*?\\DIFdelend\b|%DIF <[^\n]*", "", marked.rpartition("\\begin{document}")[2]
    )
    assert WORD.findall(accepted) == project.printed
    assert "hidden" not in marked
