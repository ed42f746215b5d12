"""LaTeX rewritten where pandoc would lose a caption, a number or a pointer.

Pandoc turns an environment that it does not know into a division of that name. A link to `pointer:COMMAND:LABELS`
stands for a cross-reference, and one to `counter:WHAT:VALUE` for a command that changes the numbering.
"""

import re
from collections.abc import Callable
from uuid import uuid4

from pandoc_humanize.submission.render.word import pictures
from pandoc_humanize.submission.render.word.plan import Plan

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_OPTION = r"(?:\s*\[(?:[^\[\]]|\[[^\[\]]*\])*\])"
_VERBATIM = re.compile(r"(?s)(\\begin\{(?:[vV]erbatim|lstlisting|minted)\}.*?\\end\{\w+\}|\\verb\*?[|+!/].*?[|+!/])")
_HELD = re.compile("\ue001(\\d+)\ue001")  # stands for verbatim text
_PICTURE = re.compile(rf"(\\includegraphics\*?{_OPTION}*\s*\{{)\s*([^{{}}\\#]+?)\s*(?=\}})")
_ABSTRACT = re.compile(r"\\[aA]bstract\s*(?=\{)")
_OTHER_CITATION = re.compile(r"\\(?:shortcite|onlinecite|citen|citeN|citeA|upcite|newcite)(?=\s*[\[{])")
_FLOAT = re.compile(
    rf"(?s)\\begin\{{(?P<name>(?P<variety>sideways|wrap|SC|sub)?(?P<kind>figure|table)\*?)\}}{_OPTION}*"
    r"(?P<body>.*?)\\end\{(?P=name)\}"
)
_WIDTH = re.compile(rf"\A(?:\s*\{{[lrioLRIO]\}})?{_OPTION}?\s*\{{[^{{}}]*\}}")
_CAPTION = re.compile(rf"\\(?:sub)?caption(?:of\{{\w+\}})?(\*?){_OPTION}?\s*(?=\{{)")
_PANEL = re.compile(rf"\\sub(?:float|figure)({_OPTION}*)\s*(?=\{{)")
_SCALING = re.compile(rf"\\resizebox\*?{_GROUP}{_GROUP}|\\(?:scalebox|adjustbox){_GROUP}|\\centerline\b")
_POINTER = re.compile(r"\\(ref|eqref|[aA]utoref|[cCvV]ref|nameref|subref|pageref|labelcref)\*?\s*\{([^{}]+)\}")
_RANGE = re.compile(r"\\([cC]refrange)\{([^{}]+)\}\{([^{}]+)\}")
_SERIES = re.compile(r"\\renewcommand\*?\{?\\the(figure|table|equation)\}?\s*\{([\w .-]*)\\arabic\{\w+\}\}")
_COUNT = re.compile(r"\\setcounter\{(figure|table|equation)\}\{(\d+)\}")
_COUNTER_LINK = re.compile(r"\\href\{counter:[^{}]*\}\{\?\}")
_EQUATIONS = re.compile(r"(?s)(\\begin\{(equation|multline|align|alignat|gather|eqnarray|flalign)\})(.*?)(\\end\{\2\})")
_ROW_END = re.compile(r"\\(?P<edge>begin|end)\b|\\\\")
_BIBLIOGRAPHY = re.compile(r"\\bibliography\s*\{|\\printbibliography\b")
_ENTRY = re.compile(rf"\\bibitem{_OPTION}?\s*\{{([^{{}}]+)\}}")
_CITATION = re.compile(rf"\\(?:cite[pt]?|citenum|autocite|parencite)\*?({_OPTION}*)\s*\{{([^{{}}#]+)\}}")
_KEYWORDS = re.compile(r"(?s)\\begin\{((?:IEEE)?keywords?)\}.*?\\end\{\1\}")
_OUR_SETTINGS = re.compile(r"\\usepackage\s*(?:\[[^\]]*\])?\s*\{humanize\}")

# Commands that print none of the text, so that nothing is lost with them.
_LAYOUT = r"""[vh]space [vh]fill? [vh]skip (?:small|med|big)skip (?:no)?indent centering ragged\w+ FloatBarrier
    (?:new|clear|cleardouble)page (?:no)?(?:page|line)break (?:this)?pagestyle pagenumbering
    (?:set|addto)(?:length|counter) (?:re)?new(?:command|environment) providecommand def let DeclareMathOperator
    usepackage (?:no)?linenumbers (?:single|onehalf|double)spacing setstretch linespread tiny
    (?:script|footnote|normal)size small [lL]arge LARGE [hH]uge normalfont selectfont fontsize maketitle tableofcontents
    listof\w+ bibliographystyle printbibliography (?:hyper|caption)setup (?:one|two)column (?:front|main|back)matter
    phantomsection addcontentsline protect relax sloppy balance (?:top|mid|cmid|bottom)rule [hc]line addlinespace
    (?:row|cell|arrayrule)color rowcolors color arraybackslash arraystretch tabcolsep graphicspath makeat\w+
    (?:begin|end)group [be]landscape mark(?:both|right) index xspace newblock (?:text|line|column)width needspace
    enlargethispage flushbottom noalign strut unskip ignorespaces
    tikzset pgfplotsset lstset"""
_FRONT_MATTER = r"""affil\w* address institut\w+ inst e?mail ead corr?\w+ fn\w+ keywords? orcid\w* author\w* IEEE\w+
    short(?:title|authors) (?:title|author)running running\w+ journal\w* date received accepted Description
    ccsdesc"""
_PRINTS_NOTHING = re.compile(rf"\\(?:{'|'.join(_LAYOUT.split())})(?![A-Za-z])|\\(?:begin|end)\{{[\w*]+\}}|\\\W")
_OF_THE_BYLINE = re.compile(rf"\\(?:{'|'.join(_FRONT_MATTER.split())})(?![A-Za-z])")
_DRAWING = re.compile(r"\\begin\{(?:tikzpicture|picture|pspicture|circuitikz)\}")


def prints_nothing(command: str) -> bool:
    """Whether a command that pandoc skipped is mere layout. Of an environment, it reports the ends or the whole."""
    is_whole = command.startswith("\\begin") and "\\end" in command
    return bool(_PRINTS_NOTHING.match(command)) and not is_whole and not _DRAWING.match(command)


def is_front_matter(command: str) -> bool:
    return bool(_OF_THE_BYLINE.match(command))


def typed_references(texts: list[str]) -> list[str]:
    """The keys of a reference list that is written out, in its order."""
    return [key.strip() for text in texts for key in _ENTRY.findall(text)]


def prepared(text: str, references: list[str], plan: Plan) -> str:
    parts = _VERBATIM.split(text)
    text = "".join(f"\ue001{index}\ue001" if index % 2 else part for index, part in enumerate(parts))
    text = _OUR_SETTINGS.sub("", _with_references(_rewritten(text), references))
    text = _PICTURE.sub(lambda found: found[1] + pictures.guarded(found[2], plan), text)
    text = _HELD.sub(lambda held: parts[int(held[1])], _KEYWORDS.sub("", text) if plan.keywords else text)
    preamble, start, body = text.partition("\\begin{document}")
    # Pandoc prints nothing of the preamble. A counter inside a definition takes effect where that is used.
    counters = _COUNTER_LINK.finditer(preamble if start else "")
    moved = [
        link[0] for link in counters if preamble.count("{", 0, link.start()) == preamble.count("}", 0, link.start())
    ]
    return preamble + start + "".join(moved) + body


def _rewritten(text: str) -> str:
    text = _FLOAT.sub(_float, _SCALING.sub("", _OTHER_CITATION.sub(r"\\cite", text)))
    text = _with_arguments(text, _ABSTRACT, lambda _, words: f"\\begin{{abstract}}{words}\\end{{abstract}}")
    text = _EQUATIONS.sub(_with_numbered_rows_labelled, text)
    text = _POINTER.sub(r"\\href{pointer:\1:\2}{?}", _RANGE.sub(r"\\href{pointer:\1:\2,\3}{?}", text))
    text = _COUNT.sub(r"\\href{counter:\1:\2}{?}", _SERIES.sub(r"\\href{counter:\1-series:\2}{?}", text))
    return re.sub(r"\\appendix\b|(?<=\\begin\{appendices\})", r"\\href{counter:appendix:}{?}", text)


def _float(found: re.Match[str]) -> str:
    body = _WIDTH.sub("", found["body"]) if found["variety"] in ("wrap", "sub") else found["body"]
    body = _with_arguments(_FLOAT.sub(_float, body), _PANEL, _panel)
    body = _with_arguments(body, _CAPTION, lambda command, words: _within("legend" if command[1] else "caption", words))
    return _within(found["kind"], body)


def _panel(command: re.Match[str], content: str) -> str:
    return _within("figure", content + _within("caption", command[1].strip()[1:-1].rpartition("][")[2]))


def _within(name: str, content: str) -> str:
    return f"\\begin{{float{name}}}\n\n{{}}{content}\n\\end{{float{name}}}"


def _with_arguments(text: str, command: re.Pattern[str], replacement: Callable[[re.Match[str], str], str]) -> str:
    """Replace each command together with the braced argument that follows it."""
    for found in reversed(list(command.finditer(text))):
        depth = 0
        for mark in re.compile(r"\\.|[{}]").finditer(text, found.end()):
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
            if not depth:
                content = text[found.end() + 1 : mark.start()]
                text = text[: found.start()] + replacement(found, content) + text[mark.end() :]
                break
    return text


def rows_of(math: str) -> list[str]:
    """The lines of a display. Those of a matrix or the like inside it do not count."""
    rows, start, depth = [], 0, 0
    for mark in _ROW_END.finditer(math):
        depth += {"begin": 1, "end": -1}.get(mark["edge"], 0)
        if not mark["edge"] and not depth:
            rows.append(math[start : mark.start()])
            start = mark.end()
    return [*rows, math[start:]]


def _with_numbered_rows_labelled(found: re.Match[str]) -> str:
    """TeX counts an equation that has no label too."""
    opening, name, body, closing = found.groups()
    rows = [body] if name in ("equation", "multline") else rows_of(body)
    is_settled = re.compile(r"\\(?:label|nonumber|notag|tag)\b|\\#eq:|\A\s*\Z").search
    labelled = (row if is_settled(row) else f"{row.rstrip()}\\label{{{uuid4().hex}}}" for row in rows)
    return opening + "\\\\".join(labelled) + closing


def _with_references(text: str, keys: list[str]) -> str:
    def cited(found: re.Match[str]) -> str:
        names = [name.strip() for name in found[2].split(",")]
        if not set(names) <= set(keys):
            return found[0]
        notes = [note for note in re.findall(r"\[([^\[\]]*)\]", found[1]) if note]
        return "{[}" + ", ".join([*(str(keys.index(name) + 1) for name in names), *notes]) + "{]}"

    if not keys:
        return _BIBLIOGRAPHY.sub(lambda found: f"\n\n\\hypertarget{{refs}}{{}}\n\n{found[0]}", text)
    text = re.sub(r"\\begin\{thebibliography\}\s*\{[^{}]*\}", r"\\section*{References}", text)
    text = _ENTRY.sub(lambda entry: f"\n\n{keys.index(entry[1].strip()) + 1}. ", text)
    return _CITATION.sub(cited, text.replace("\\end{thebibliography}", ""))
