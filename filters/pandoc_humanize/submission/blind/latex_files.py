"""A LaTeX bundle for blind review. Only text is cut, or markup that is whole, so it still compiles."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from pandoc_humanize.formats.latex import definitions
from pandoc_humanize.formats.latex.code import MACRO, Code, Span, read_together
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.files import decoded, encoded, is_latex
from pandoc_humanize.formats.latex.preamble import is_in_preamble
from pandoc_humanize.model.words.text import CODE, MATH, PLACEHOLDER, REFERENCE
from pandoc_humanize.submission.blind import latex_names
from pandoc_humanize.submission.blind.latex_text import Construct, LatexLine, Reader
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.blind.mention import PERSON
from pandoc_humanize.support.files import decode

_PROPERTY = re.compile(r"\bpdf(?:author|creator|contact\w+|copyright)\s*=\s*|/Author\s*\(([^()]*)\)")
_CITATION = re.compile(r"\\[A-Za-z]*[Cc]ite(?!mize)[a-z]*\*?(?:\[[^\]]*\])*\{([^{}\\]*)\}")
_PANDOCS_KEY = re.compile(r"(?<=[{\[])ref-[^{}\]]*")  # of a reference
_TYPED_REFERENCES = re.compile(r"\\bibitem.*?\\end\{thebibliography\}", re.DOTALL)
_LABEL = re.compile(r"\\label\s*\{([^{}]*)\}")


def blinded(files: Mapping[str, bytes], main: str, marking: Marking) -> dict[str, bytes]:
    texts = {name: decode(data, name) for name, data in files.items() if is_latex(name)}
    written = read_together({name: text.text for name, text in texts.items()})
    codes = {name: without(code, _properties(code, marking)) for name, code in written.items()}
    reader = Reader(codes, main)
    marking.take_out([*reader.lines])
    local = {name: decoded(data) for name, data in files.items() if name.endswith((".cls", ".sty"))}
    styles = "\n".join(local.values())
    orphans = _orphans(codes, _applied(codes, _cuts(reader, styles)), styles, marking)
    marking.mask_all([line for line in reader.lines if not any(_is_inside(line, *orphan) for orphan in orphans)])
    cuts = _cuts(reader, styles)
    for line, target, span, words in reader.links:
        cuts[line.file] += [Cut(*span)] if marking.drops_link(target, line, words) else []
    for name, span in orphans:
        cuts[name].append(Cut(*span))
    _sweep(reader, cuts, marking)
    lists = [decoded(data) for name, data in files.items() if name.endswith((".bib", ".bbl"))]
    lists += [found for code in codes.values() for found in _TYPED_REFERENCES.findall(code.masked)]
    marking.look_for_own_title(main, MACRO.sub("", " ".join(lists)))
    masked = {name: encoded(_without_names(Code(style), marking).text) for name, style in local.items()}
    return dict(files) | masked | {name: texts[name].encode(code.text) for name, code in _applied(codes, cuts).items()}


def _sweep(reader: Reader, cuts: Mapping[str, list[Cut]], marking: Marking) -> None:
    """Search what stays and was not read as text: labels, code and the names of macros."""
    unread = {name: list(code.text) for name, code in reader.codes.items()}
    spans = [(name, Span(cut.start, cut.end)) for name, in_file in cuts.items() for cut in in_file]
    for line in reader.lines:
        sources = zip(line.text, line.sources, strict=True)
        spans += [(line.file, span) for sign, span in sources if span and sign not in (CODE, MATH, REFERENCE)]
    for name, (start, end) in spans:
        unread[name][start:end] = " " * (end - start)
    for name, signs in unread.items():
        text = _PANDOCS_KEY.sub("", _CITATION.sub("", "".join(signs)))
        marking.sweep(name, text, "The LaTeX code", "rename it, unless reviewers get only the PDF")


def _properties(code: Code, marking: Marking) -> Iterator[Cut]:
    """Those of the PDF."""
    for found in _PROPERTY.finditer(code.masked):
        if found[1] is not None:
            yield Cut(*found.span(1), put=" ")
        elif closer := code.closers.get(found.end()):
            yield Cut(found.end(), closer + 1, put="{}")
        else:
            yield Cut(found.end(), found.end() + len(re.split(r"[,}\]]", code.masked[found.end() :])[0]), put="{}")
        marking.record("The PDF's properties were emptied")


def _cuts(reader: Reader, styles: str) -> dict[str, list[Cut]]:
    cuts: dict[str, list[Cut]] = defaultdict(list)
    is_leaving = False
    for line in reader.lines:
        # A line with no words, such as a lone \\, goes with the one before it.
        is_leaving = line.leaves if line.text.strip() or not line.continues else is_leaving
        spans = [*filter(None, line.sources), *line.markup] if is_leaving else []
        cuts[line.file] += [*(Cut(*span) for span in spans), *_masks(line)]
    seen: set[str] = set()
    for construct in reader.constructs:
        if construct.macro:
            cuts[construct.file].append(
                Cut(*construct.span, put=_stand_in(construct, reader.codes[construct.file], seen))
            )
        elif all(line.leaves for line in construct.lines):
            cuts[construct.file].append(Cut(*construct.span, put=construct.put or _emptied(construct, reader, styles)))
    return cuts


def _emptied(field: Construct, reader: Reader, styles: str) -> str:
    """A class that keeps the text of \\topic in \\@topic may fail if that was never set."""
    macro = MACRO.match(reader.codes[field.file].masked, field.span.start)
    is_stored = macro and re.search(rf"\\[gex]?def\\@{re.escape(macro[0][1:])}\s*\{{#1\}}", styles)
    return f"{macro[0]}{{}}" if macro and is_stored else ""


def _without_names(style: Code, marking: Marking) -> Code:
    """Authors type their names into a class's footer. A lone word there is more likely the class's own."""
    mentions = [one for one in marking.search.mentions(style.masked) if one.mask == PERSON]
    names = [one for one in mentions if re.search(r"\w\.? +\w|\w@\w+\.", style.text[one.start : one.end])]
    for one in names:
        marking.record(f'"{style.text[one.start : one.end]}" in a class or style file became {PERSON}')
    return without(style, [Cut(one.start, one.end, put=f"{{{PERSON}}}") for one in names])


def _applied(codes: Mapping[str, Code], cuts: Mapping[str, list[Cut]]) -> dict[str, Code]:
    whole = "\n".join(code.masked for code in codes.values())
    return {
        name: without(code, [_keeping_keys(cut, code, whole) for cut in _outermost(cuts[name])])
        for name, code in codes.items()
    }


def _masks(line: LatexLine) -> Iterator[Cut]:
    for start, end, mask in line.edits:
        covered = (line.sources[at] for at in range(start, end) if not (mask and PLACEHOLDER.match(line.text[at])))
        for index, span in enumerate(dict.fromkeys(filter(None, covered))):
            # After \\ or \item, a bare bracket would open an option.
            yield Cut(*span, put=f"{{{mask}}}" if mask and not index else "")


def _stand_in(call: Construct, code: Code, seen: set[str]) -> str:
    """A class may fail without its \\author, or with none of its \\address."""
    is_first = call.macro not in seen
    seen.add(call.macro)
    if not is_first or latex_names.is_optional(call.macro):
        return ""
    at, arguments = code.arguments(call.span.start + len(call.macro) + 1, "so")[1], ""
    while at < call.span.end and (following := code.arguments(at, "d")[1]) > at:
        at, arguments = following, arguments + f"{{{{{PERSON}}}}}"
    has_key = bool(re.match(r"(?i)\\(?:author|address)\*?\[[\d, *]{1,12}\]", code.at(call.span)))
    return f"\\{call.macro}{'[1]' * has_key}{arguments}"


def _outermost(cuts: list[Cut]) -> list[Cut]:
    kept: list[Cut] = []
    for cut in sorted(cuts, key=lambda cut: (cut.start, -cut.end, not cut.put)):
        if kept and cut.start == kept[-1].end and not cut.put:
            kept[-1] = kept[-1]._replace(end=cut.end)
        elif not kept or cut.start >= kept[-1].end:
            kept.append(cut)
    return kept


def _keeping_keys(cut: Cut, code: Code, whole: str) -> Cut:
    """The reference list keeps its entries and their numbers, and a \\ref its \\label."""
    text = code.masked[cut.start : cut.end]
    kept = [f"\\nocite{{{keys}}}" for keys in _CITATION.findall(text) if not is_in_preamble(code, cut.end - 1)]
    kept += [label[0] for label in _LABEL.finditer(text) if whole.count(label[1]) > text.count(label[1])]
    return cut._replace(put=cut.put + "".join(kept))


def _orphans(
    before: Mapping[str, Code], after: Mapping[str, Code], styles: str, marking: Marking
) -> list[tuple[str, Span]]:
    """The definitions that only the byline or the acknowledgments used, and unused ones that name the authors."""
    old, new = (_uses(styles, *(code.masked for code in codes.values())) for codes in (before, after))
    waiting = [
        (name, one)
        for name, code in before.items()
        for one in definitions.definitions(code)
        if one.definer in ("newcommand", "def") and not code.is_in_group(one.whole.start)
        if not (latex_names.prints(one.name) or latex_names.is_running_head(one.name))  # a class may print these
    ]

    def is_orphan(one: definitions.Definition) -> bool:
        return new[one.name] == 1 and (old[one.name] > 1 or bool(marking.search.names_in(f"{one.name} {one.body}")))

    orphans = []
    while found := [(name, one) for name, one in waiting if is_orphan(one)]:  # each may leave more behind
        orphans += [(name, one.whole) for name, one in found]
        new -= _uses(*(one.code.masked[slice(*one.whole)] for _, one in found))
    return orphans


def _uses(*texts: str) -> Counter[str]:
    return Counter(name for text in texts for name in re.findall(r"\\([A-Za-z@]+)", text))


def _is_inside(line: LatexLine, file: str, span: Span) -> bool:
    first = next(filter(None, line.sources), None)
    return bool(first and line.file == file and span.start <= first.start < span.end)
