"""LaTeX rewritten where pandoc would lose a caption, a number or a pointer.

Pandoc turns an environment that it does not know into a division of that name. A link to `pointer:COMMAND:LABELS`
stands for a cross-reference, and one to `counter:WHAT:VALUE` for a command that changes the numbering.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple
from uuid import uuid4

from pandoc_humanize.formats.latex import includes
from pandoc_humanize.formats.latex.code import Code, read_together
from pandoc_humanize.formats.latex.cuts import Cut, replaced, without
from pandoc_humanize.formats.latex.definitions import Macros
from pandoc_humanize.formats.latex.preamble import begin_document
from pandoc_humanize.submission.render.word import pictures
from pandoc_humanize.submission.render.word.plan import Plan
from pandoc_humanize.support.files import decode

_FLOAT = re.compile(r"(?P<variety>sideways|wrap|SC|sub)?(?P<kind>figure|table)\*?")
_FLOAT_ARGUMENTS = {"wrap": "odod", "sub": "oood"}  # by variety; the others have only options
_SCALING = {"resizebox": "sdd", "scalebox": "d", "adjustbox": "d", "centerline": ""}
_EQUATIONS = ("equation", "multline", "align", "alignat", "gather", "eqnarray", "flalign")
_KEYWORDS = ("keyword", "keywords", "IEEEkeyword", "IEEEkeywords")
_CITATIONS = ("cite", "citep", "citet", "citenum", "autocite", "parencite")
_ROW_END = re.compile(r"\\(?P<edge>begin|end)\b|\\\\")
_SETS_ITS_NUMBER = re.compile(r"\\(?:label|nonumber|notag|tag)\b|\\#eq:|\A\s*\Z")
_BIBLIOGRAPHY = re.compile(r"\\bibliography\s*\{|\\printbibliography\b")
_COUNTER_LINK = re.compile(r"\\href\{counter:[^{}]*\}\{\?\}")
_POINTER = "(ref|eqref|[aA]utoref|[cCvV]ref|nameref|subref|pageref|labelcref)"
_SERIES = r"\{([\w .-]*)\\arabic\{\w+\}\}"
_COUNTER = "(figure|table|equation)"
_REWRITINGS = {
    r"\\(?:shortcite|onlinecite|citen|citeN|citeA|upcite|newcite)(?=\s*[\[{])": r"\\cite",
    r"\\([cC]refrange)\{([^{}]+)\}\{([^{}]+)\}": r"\\href{pointer:\1:\2,\3}{?}",
    rf"\\{_POINTER}\*?\s*\{{([^{{}}]+)\}}": r"\\href{pointer:\1:\2}{?}",
    rf"\\renewcommand\*?\{{?\\the{_COUNTER}\}}?\s*{_SERIES}": r"\\href{counter:\1-series:\2}{?}",
    rf"\\setcounter\{{{_COUNTER}\}}\{{(\d+)\}}": r"\\href{counter:\1:\2}{?}",
    r"\\appendix\b|(?<=\\begin\{appendices\})": r"\\href{counter:appendix:}{?}",
    r"\\usepackage\s*(?:\[[^\]]*\])?\s*\{humanize\}": "",
}

# Commands that print none of the text, so that nothing is lost with them.
_LAYOUT = (
    r"[vh]space [vh]fill? [vh]skip (?:small|med|big)skip (?:no)?indent centering ragged\w+ needspace strut xspace",
    r"(?:new|clear|cleardouble)page (?:no)?(?:page|line)break (?:this)?pagestyle pagenumbering mark(?:both|right)",
    r"(?:one|two)column (?:front|main|back)matter [be]landscape FloatBarrier enlargethispage flushbottom balance",
    r"(?:no)?linenumbers (?:single|onehalf|double)spacing setstretch linespread sloppy (?:text|line|column)width",
    r"tiny (?:script|footnote|normal)size small [lL]arge LARGE [hH]uge normalfont selectfont fontsize color",
    r"(?:set|addto)(?:length|counter) (?:re)?new(?:command|environment) providecommand def let DeclareMathOperator",
    r"usepackage (?:hyper|caption)setup graphicspath tikzset pgfplotsset lstset",
    r"maketitle tableofcontents listof\w+ bibliographystyle printbibliography newblock index addcontentsline",
    r"(?:top|mid|cmid|bottom)rule [hc]line addlinespace noalign arraybackslash arraystretch tabcolsep",
    r"(?:row|cell|arrayrule)color rowcolors",
    r"phantomsection protect relax makeat\w+ (?:begin|end)group unskip ignorespaces",
)
_FRONT_MATTER = (
    r"affil\w* address institut\w+ inst e?mail ead corr?\w+ fn\w+ keywords? orcid\w* author\w* IEEE\w+",
    r"short(?:title|authors) (?:title|author)running running\w+ journal\w* date received accepted Description ccsdesc",
)
_PRINTS_NOTHING = re.compile(
    rf"\\(?:{'|'.join(_LAYOUT).replace(' ', '|')})(?![A-Za-z])|\\(?:begin|end)\{{[\w*]+\}}|\\\W"
)
_OF_THE_BYLINE = re.compile(rf"\\(?:{'|'.join(_FRONT_MATTER).replace(' ', '|')})(?![A-Za-z])")
_DRAWING = re.compile(r"\\begin\{(?:tikzpicture|picture|pspicture|circuitikz)\}")


def prints_nothing(command: str) -> bool:
    """Whether a command that pandoc skipped is mere layout. Of an environment, it reports the ends or the whole."""
    is_whole = command.startswith("\\begin") and "\\end" in command
    return bool(_PRINTS_NOTHING.match(command)) and not is_whole and not _DRAWING.match(command)


def is_front_matter(command: str) -> bool:
    return bool(_OF_THE_BYLINE.match(command))


class Sources(NamedTuple):
    texts: dict[str, str]  # of the files that pandoc will read, by their names in the upload
    picture_folders: list[str]  # from the main file's


def sources(files: Mapping[str, bytes], main: str) -> Sources:
    """Pandoc reads no .bbl and knows no \\input@path, so the list is written out, and each include gets its path."""
    names = [main, *(name for name in files if name.endswith((".tex", ".sty", ".cls")))]
    codes = read_together({name: decode(files[name], name).text for name in names})
    macros = Macros(codes.values(), PurePosixPath(main).stem)
    inputs = includes.search_path(codes.values(), "input@path", macros)
    graphics = includes.search_path(codes.values(), "graphicspath", macros)
    built = str(PurePosixPath(main).with_suffix(".bbl"))
    is_only_built = built in files and not any(name.endswith(".bib") for name in files)

    def cuts(name: str, code: Code) -> Iterator[Cut]:
        for call in code.calls("bibliography") if is_only_built else ():
            if libraries := code.argument(call.end, "d"):
                yield Cut(call.start, libraries.after, put=decode(files[built], built).text)
        for call in code.calls("input", "include") if inputs else ():
            include = includes.read(code, call, macros)
            if include and (path := includes.found_among(files, include.name, (), inputs, main, name)):
                route = posixpath.relpath(path, posixpath.dirname(main) or ".")
                yield Cut(call.end, include.end, put=f"{{{route}}}")

    documents = {name: code for name, code in codes.items() if name == main or name.endswith(".tex")}
    texts = {name: without(code, cuts(name, code)).text for name, code in documents.items()}
    return Sources(texts, ["", *graphics, *inputs])


def typed_references(texts: list[str]) -> list[str]:
    """The keys of a reference list that is written out, in its order."""
    keys = (code.arguments(call.end, "od")[0][-1] for code in map(Code, texts) for call in code.calls("bibitem"))
    return [key.text.strip() for key in keys if key]


def prepared(text: str, references: list[str], plan: Plan) -> str:
    code = Code(text)
    code = without(code, [*_scalings(code), *_floats(code), *_abstracts(code), *_equations(code)])
    for pattern, template in _REWRITINGS.items():
        code = replaced(code, re.compile(pattern), template)
    if references:
        code = without(code, _typed_references(code, references))
    else:
        code = replaced(code, _BIBLIOGRAPHY, r"\n\n\\hypertarget{refs}{}\n\n\g<0>")
    keywords = [Cut(*one.whole) for one in code.environments.values() if one.name in _KEYWORDS and plan.keywords]
    code = without(code, [*keywords, *_pictures(code, plan)])
    if not (begin := begin_document(code)):
        return code.text
    # Pandoc prints nothing of the preamble. A counter inside a definition takes effect where that is used.
    counters = _COUNTER_LINK.finditer(code.text, 0, begin.start)
    moved = "".join(link[0] for link in counters if not code.is_in_group(link.start()))
    return code.text[: begin.end] + moved + code.text[begin.end :]


def _scalings(code: Code) -> Iterator[Cut]:
    return (Cut(call.start, code.arguments(call.end, _SCALING[call.name])[1]) for call in code.calls(*_SCALING))


def _abstracts(code: Code) -> Iterator[Cut]:
    for call in code.calls("abstract", "Abstract"):
        if words := code.argument(call.end, "t"):
            yield Cut(call.start, words.start, put="\\begin{abstract}")
            yield Cut(words.end, words.after, put="\\end{abstract}")


def _floats(code: Code) -> Iterator[Cut]:
    floats = []
    for name, whole, body in code.environments.values():
        if found := _FLOAT.fullmatch(name):
            floats.append(whole)
            content = code.arguments(body.start, _FLOAT_ARGUMENTS.get(found["variety"], "oo"))[1]
            yield Cut(whole.start, content, put=_opening(found["kind"]))
            yield Cut(body.end, whole.end, put=_closing(found["kind"]))
    for call in code.calls("caption", "subcaption", "captionof", "subfloat", "subfigure"):
        (star, *options, words), end = code.arguments(call.end, "sdot" if call.name == "captionof" else "soot")
        if not (words and any(start < call.start < stop for start, stop in floats)):
            continue
        if "caption" in call.name:
            kind, caption = "legend" if star else "caption", ""
        else:
            last = options[1] or options[0]
            kind, caption = "figure", _opening("caption") + (last.text if last else "") + _closing("caption")
        yield Cut(call.start, words.start, put=_opening(kind))
        yield Cut(words.end, end, put=caption + _closing(kind))


def _opening(kind: str) -> str:
    return f"\\begin{{float{kind}}}\n\n{{}}"


def _closing(kind: str) -> str:
    return f"\n\\end{{float{kind}}}"


def rows_of(math: str) -> list[str]:
    """The lines of a display. Those of a matrix or the like inside it do not count."""
    rows, start, depth = [], 0, 0
    for mark in _ROW_END.finditer(math):
        depth += {"begin": 1, "end": -1}.get(mark["edge"], 0)
        if not mark["edge"] and not depth:
            rows.append(math[start : mark.start()])
            start = mark.end()
    return [*rows, math[start:]]


def _equations(code: Code) -> Iterator[Cut]:
    """TeX counts an equation that has no label too."""
    for name, _, body in code.environments.values():
        if name in _EQUATIONS:
            at = body.start
            for row in [code.at(body)] if name in ("equation", "multline") else rows_of(code.at(body)):
                if not _SETS_ITS_NUMBER.search(row):
                    yield Cut(at + len(row.rstrip()), at + len(row), put=f"\\label{{{uuid4().hex}}}")
                at += len(row) + len("\\\\")


def _pictures(code: Code, plan: Plan) -> Iterator[Cut]:
    for call in code.calls("includegraphics"):
        name = code.arguments(call.end, "sood")[0][-1]
        if name and re.fullmatch(r"[^{}\\#]+", name.text):
            yield Cut(*name.span, put=pictures.guarded(name.text.strip(), plan))


def _typed_references(code: Code, keys: list[str]) -> Iterator[Cut]:
    for name, whole, body in code.environments.values():
        if name == "thebibliography":
            yield Cut(whole.start, code.arguments(body.start, "d")[1], put="\\section*{References}")
            yield Cut(body.end, whole.end)
    for call in code.calls("bibitem", *_CITATIONS):
        (_, *options, given), end = code.arguments(call.end, "sood")
        names = [name.strip() for name in given.text.split(",")] if given else []
        if not names or not set(names) <= set(keys):
            continue
        numbers = [str(keys.index(name) + 1) for name in names]
        if call.name == "bibitem":
            yield Cut(call.start, end, put=f"\n\n{numbers[0]}. ")
        else:
            notes = [option.text for option in options if option and option.text]
            yield Cut(call.start, end, put="{[}" + ", ".join([*numbers, *notes]) + "{]}")
