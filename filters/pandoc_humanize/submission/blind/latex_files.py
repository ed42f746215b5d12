"""A LaTeX bundle for blind review. Only text is cut, or markup that is whole, so it still compiles."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from pandoc_humanize.formats.latex import definitions
from pandoc_humanize.formats.latex.code import Code, read_together
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.files import decoded
from pandoc_humanize.formats.latex.preamble import is_in_preamble
from pandoc_humanize.model.words.text import PLACEHOLDER
from pandoc_humanize.submission.blind import latex_names
from pandoc_humanize.submission.blind.latex_text import Construct, LatexLine, Reader
from pandoc_humanize.submission.blind.line import Kind
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.blind.mention import PERSON
from pandoc_humanize.submission.clean import latex_references
from pandoc_humanize.support.files import decode

_DEEPEST_MACRO = 3  # as when the byline uses one for an author, and that uses one for the surname
_REFERENCE_LISTS = (".bib", ".bbl")
_PROPERTY = re.compile(r"\bpdf(?:author|creator|contact\w+|copyright)\s*=\s*|/Author\s*\(([^()]*)\)")
_CITATION = re.compile(r"\\[A-Za-z]*[Cc]ite[a-z]*\*?(?:\[[^\]]*\])*\{([^{}]*)\}")
_LABEL = re.compile(r"\\label\s*\{([^{}]*)\}")


def is_latex(name: str) -> bool:
    return name.lower().endswith((".tex", ".ltx", ".latex"))


def blinded(files: Mapping[str, bytes], main: str, marking: Marking) -> tuple[dict[str, bytes], set[str]]:
    """With the names of the files that need no further search."""
    texts = {name: decode(data, name) for name, data in files.items() if is_latex(name)}
    before = read_together({name: text.text for name, text in texts.items()})
    codes = {name: without(code, _properties(code, marking)) for name, code in before.items()}
    reader = Reader(codes, main)
    marking.decide([*reader.lines])
    cuts = _cuts(reader, codes, marking)
    codes_after = {name: without(code, cuts[name]) for name, code in codes.items()}
    styles = [decoded(data) for name, data in files.items() if name.endswith((".cls", ".sty"))]
    for _ in range(_DEEPEST_MACRO):
        codes_after = _without_orphans(before, codes_after, "\n".join(styles), marking)
    result = dict(files) | {name: texts[name].encode(code.text) for name, code in codes_after.items()}
    for name, code in codes_after.items():
        text = code.text
        for line in (line for line in reader.lines if line.kind == Kind.REFERENCE and line.file == name):
            spans = [span for span in line.sources if span]
            text = text.replace(codes[name].text[spans[0].start : spans[-1].end], "") if spans else text
        marking.sweep(name, text, "The LaTeX code", "rename it, unless reviewers get only the PDF")
    # An author's library is full of the author's own work.
    reference_lists = [name for name in files if name.endswith(_REFERENCE_LISTS)]
    return latex_references.without_uncited(result), {*codes, *reference_lists}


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


def _cuts(reader: Reader, codes: Mapping[str, Code], marking: Marking) -> dict[str, list[Cut]]:
    cuts: dict[str, list[Cut]] = defaultdict(list)
    is_leaving = False
    for line in reader.lines:
        # A line with no words, such as a lone \\, goes with the one before it.
        is_leaving = line.leaves if line.text.strip() or not line.continues else is_leaving
        spans = [*filter(None, line.sources), *line.markup] if is_leaving else []
        cuts[line.file] += [*(Cut(*span) for span in spans), *_masks(line)]
    for line, target, span in reader.links:
        cuts[line.file] += [Cut(*span)] if marking.drops_link(target, line) else []
    seen: set[str] = set()
    for construct in reader.constructs:
        if construct.macro:
            cuts[construct.file].append(Cut(*construct.span, put=_stand_in(construct, codes[construct.file], seen)))
        elif all(line.leaves for line in construct.lines):
            cuts[construct.file].append(Cut(*construct.span, put=construct.put))
    whole = "\n".join(code.masked for code in codes.values())
    return {name: [_keeping_keys(cut, code, whole) for cut in _outermost(cuts[name])] for name, code in codes.items()}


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


def _without_orphans(
    before: Mapping[str, Code], after: dict[str, Code], styles: str, marking: Marking
) -> dict[str, Code]:
    """A macro that only the byline or the acknowledgments used may hold a name or a grant's number."""
    old, new = ("\n".join([styles, *(code.masked for code in codes.values())]) for codes in (before, after))

    def is_orphan(one: definitions.Definition) -> bool:
        use = re.compile(rf"\\{re.escape(one.name)}(?![A-Za-z@])")
        is_own = one.definer in ("newcommand", "def") and not one.code.is_in_group(one.whole.start)
        if not is_own or len(use.findall(new)) > 1 or PERSON in one.body:  # a class may print one that was masked
            return False
        return len(use.findall(old)) > 1 or bool(marking.search.names_in(f"{one.name} {one.body}"))

    return {
        name: without(code, (Cut(*one.whole) for one in definitions.definitions(code) if is_orphan(one)))
        for name, code in after.items()
    }
