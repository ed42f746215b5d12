"""Line numbers, spacing and page numbers in a LaTeX upload. What the author or the class already sets is kept."""

import re
from collections.abc import Iterator

from pandoc_humanize.formats.latex.code import Code, read_together
from pandoc_humanize.formats.latex.files import STYLES, decoded, encoded, sources_in
from pandoc_humanize.formats.latex.preamble import DocumentClass, begin_document, document_class
from pandoc_humanize.settings.journals import Layout
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.plurals import listed

# Each line does nothing where its package is not installed, and loads none over a class's own version.
_LINE_NUMBERS = r"\IfFileExists{lineno.sty}{\ifdefined\linenumbers\else\usepackage%s{lineno}\fi\linenumbers}{}"
_SPACING = r"\IfFileExists{setspace.sty}{\ifdefined\setstretch\else\usepackage{setspace}\fi%s}{}"
_PAGE_NUMBERS = r"\AtBeginDocument{\pagestyle{plain}}"
_OUR_LINES = re.compile(
    "(?:{})(?:\r\n?|\n)".format(
        "|".join(re.escape(line).replace("%s", "[^\r\n]*") for line in (_LINE_NUMBERS, _SPACING, _PAGE_NUMBERS))
    )
)
_NAMED_SPACING = {1: r"\singlespacing", 1.5: r"\onehalfspacing", 2: r"\doublespacing"}
_LEADING = 1.2  # TeX's single spacing, in sizes of the type

_SETS_LINE_NUMBERS = re.compile(r"\\(?:pagewise|running)?linenumbers\b|\\begin\{linenumbers")
_SETS_SPACING = re.compile(
    r"\\(?:(?:single|onehalf|double)spacing|(?:Onehalf|Double)Spacing|setstretch|linespread)\b"
    r"|\\(?:def|renewcommand\*?)\s*\{?\\baselinestretch|\\usepackage\s*\[[^\]]*spacing[^\]]*\]\s*\{setspace\}"
)
_SPACED_BODY = re.compile(r"\\begin\{(?:doublespace|onehalfspace)\}")
_NO_PAGE_NUMBERS = re.compile(r"\\pagestyle\s*\{empty\}|\\pagenumbering\s*\{gobble\}")
# These classes take their layout from their options, and break or are refused with any other.
_OWN_LAYOUT = re.compile(r"revtex.*|aastex.*|acmart|apa[67]|achemso|memoir|beamer|standalone|mnras|copernicus")
_WITHOUT_PAGE_NUMBERS = ("llncs", "IEEEtran")
_LINE_OPTIONS = {"lineno", "linenumbers", "linenum"}
_SPACING_OPTIONS = {"review", "referee", "doublespacing", "doublespace", "draftcls", "draftclsnofoot"}


def laid_out(upload: Upload, layout: Layout) -> Upload:
    wanted = {"line numbers": layout.line_numbers, "line spacing": layout.spacing, "page numbers": layout.page_numbers}
    if upload.has_own_layout or not any(wanted.values()):
        return upload
    codes = read_together(sources_in(upload.files, upload.main))
    begins = ((name, begin_document(code)) for name, code in codes.items() if not name.endswith(STYLES))
    home, begin = next(((name, begin) for name, begin in begins if begin), ("", None))
    if begin is None:
        gap = f"The journal's page layout was not set, because no \\begin{{document}} was found in {upload.main}."
        return upload._replace(unchecked=(*upload.unchecked, gap))
    lines = {what: line for what, line in _lines(list(codes.values()), layout) if wanted[what]}
    text = codes[home].text
    newline = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    added = "".join(line + newline for line in lines.values() if line)
    upload = upload._replace(files=upload.files | {home: encoded(text[: begin.start] + added + text[begin.start :])})
    if kept := [what for what in wanted if wanted[what] and what not in lines]:
        remark = f"The document or its class sets its own {listed(kept)}. Check the PDF against the journal's layout."
        upload = upload._replace(remarks=(*upload.remarks, remark))
    return upload


def without_layout(upload: Upload) -> Upload:
    sources = {name: data for name, data in upload.files.items() if name == upload.main or name.endswith(".tex")}
    plain = {name: encoded(_OUR_LINES.sub("", decoded(data))) for name, data in sources.items()}
    return upload._replace(files=upload.files | plain)


def _lines(codes: list[Code], layout: Layout) -> Iterator[tuple[str, str]]:
    """What is ours to set, each with the line that sets it, if one is needed."""
    whole = "\n".join(code.masked for code in codes)
    declared = next(filter(None, map(document_class, codes)), DocumentClass("", ""))
    name, options = declared.name, set(re.findall(r"\w+", declared.options))
    if _OWN_LAYOUT.fullmatch(name):
        return
    if not (options & _LINE_OPTIONS or _SETS_LINE_NUMBERS.search(whole)):
        has_two_columns = "twocolumn" in options or (name == "IEEEtran" and "onecolumn" not in options)
        yield "line numbers", _LINE_NUMBERS % ("[switch]" if has_two_columns else "")
    if layout.spacing and not (options & _SPACING_OPTIONS or any(map(_sets_spacing, codes))):
        stretch = f"\\setstretch{{{max(1, layout.spacing / _LEADING):.3g}}}"
        yield "line spacing", _SPACING % _NAMED_SPACING.get(layout.spacing, stretch)
    if not _NO_PAGE_NUMBERS.search(whole):
        yield "page numbers", _PAGE_NUMBERS if name in _WITHOUT_PAGE_NUMBERS and "\\pagestyle" not in whole else ""


def _sets_spacing(code: Code) -> bool:
    """For the whole text, and not for one table or quotation."""
    for found in _SETS_SPACING.finditer(code.masked):
        around = {environment.name for environment in code.environments_around(found.start())}
        if around <= {"document"} and not code.is_in_group(found.start()):
            return True
    return bool(_SPACED_BODY.search(code.masked))
