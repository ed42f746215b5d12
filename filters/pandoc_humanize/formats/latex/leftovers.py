"""Text that TeX runs, and puts on no page: phantoms, idle boxes, the PDF's properties and messages for the log."""

import re
from collections.abc import Iterable, Iterator

from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.formats.latex.cuts import Cut
from pandoc_humanize.formats.latex.definitions import definitions

_PHANTOMS = ("phantom", "hphantom", "vphantom")
_MEASURES = ("settowidth", "settoheight", "settodepth")
_IS_PHANTOM = re.compile(r"\s*\\[hv]?phantom\s*(?:\{#1\})?\s*")
# Words, and not the name of a macro or the argument of one that takes a key, a colour or a length.
_PIECE = re.compile(
    r"\\(?:text[a-z]{2}|emph|[mh]box|text)\s*\{|\\[A-Za-z@]+\*?(?:\[[^\]]*\])*(?:\{[^{}]*\}|[ =]*[-\d.]+ ?[a-z]{2}\b)?"
    r"|\\.|(?P<words>[A-Za-z0-9][A-Za-z0-9 \t\r\n,.;:'-]*)"
)
_BOX = r"\s*\{?(?P<box>\\[A-Za-z]+|\d+)\}?"
_FILLING = re.compile(
    rf"\\(?:sbox|savebox|setbox|begin\s*\{{(?P<environment>lrbox)\}}){_BOX}"
    r"(?:\s*\[[^\]]*\]|\s*=?\s*\\(?:[hv]box|vtop)\b)*"
)
_HAS_EFFECTS = re.compile(r"\\(?:\w*cite\w*|label|global|[gx]def|\w*counter|caption|footnote\w*|section|input)\b")
_PROPERTY = re.compile(
    r"\bpdf(?:title|subtitle|author\w*|subject|keywords|creator|producer|info|contact\w+|copyright|captionwriter)\s*=\s*"
)
_TEMPLATE_VERSION = re.compile(r"/TemplateVersion\s*\([\w. ]*\)")  # AAAI asks for it
_DELIMITED = re.compile(r"\\def\s*(\\[A-Za-z]+)\s*#1(\\[A-Za-z]+)\s*\{\s*\}")


class Leftovers:
    def __init__(self, every: Iterable[Code]) -> None:
        codes = list(every)
        self._whole = "\n".join(code.masked for code in codes)
        defined = [one for code in codes for one in definitions(code)]
        printing = {one.name for one in defined if not _IS_PHANTOM.fullmatch(one.masked_body)}
        self._phantoms = {*_PHANTOMS, *({one.name for one in defined} - printing)}

    def cuts(self, code: Code) -> Iterator[Cut]:
        yield from self._boxes(code)
        yield from self._properties(code)
        yield from self._skipped(code)
        for call in code.calls(*self._phantoms, *_MEASURES):
            if measured := code.arguments(call.end, "md" if call.name in _MEASURES else "d")[0][-1]:
                yield from self._unreadable(code, measured.span)
        for call in code.calls("typeout", "message", "wlog"):
            if said := code.argument(call.end, "d"):
                yield from _emptied(said.span)
        if not re.search(r"\\(?:listof|@starttoc|tableofcontents)", self._whole):
            short = (code.argument(call.end, "o") for call in code.calls("caption"))
            yield from (Cut(one.start - 1, one.after) for one in short if one and one.text and "#" not in one.text)

    def _unreadable(self, code: Code, span: Span) -> Iterator[Cut]:
        """Only its size matters, so its characters are sorted. Words that stand elsewhere too are lined up with it."""
        for piece in _PIECE.finditer(code.masked, *span):
            words = piece["words"] or ""
            if re.search(r"\w{4}|\w\w \w\w", words) and self._whole.count(words.strip()) == 1:
                parts = re.split(r"(\w)", words)
                parts[1::2] = sorted(parts[1::2])
                yield Cut(*piece.span(), put="".join(parts))

    def _boxes(self, code: Code) -> Iterator[Cut]:
        for filling in _FILLING.finditer(code.masked):
            if filling["environment"]:
                around = code.environments.get(filling.start())
                content = Span(filling.end(), around.body.end) if around else None
            else:
                content = given.span if (given := code.argument(filling.end(), "d")) else None
            box = rf"\s*\{{?{re.escape(filling['box'])}(?![A-Za-z\d])"
            is_register = filling["box"].isdigit()
            # A numbered box is anybody's, so only what follows in the same file can be about this text.
            later = code.masked[filling.end() :] if is_register else self._whole
            is_declared = is_register or re.search(rf"\\new(?:save)?box{box}", later)
            if not (content and is_declared) or _HAS_EFFECTS.search(code.masked, *content):
                continue
            users = set(re.findall(rf"\\([A-Za-z]+|begin\{{lrbox\}}){box}", later))
            users -= {"newsavebox", "newbox", "sbox", "savebox", "setbox", "begin{lrbox}"}
            is_handed_on = not is_register and re.search(rf"[=,\]}}]{box}", later.replace("{lrbox}", ""))
            if users <= {"wd", "ht", "dp"} and not is_handed_on:
                yield from self._unreadable(code, content) if users else _emptied(content)

    def _properties(self, code: Code) -> Iterator[Cut]:
        for found in _PROPERTY.finditer(code.masked):
            braced = code.argument(found.end(), "d")
            bare = re.compile(r"(?:[^,{}\]%]|\{[^{}]*\})*").match(code.masked, found.end())
            assert bare  # it may be empty
            value = braced.text if braced else bare[0].strip()
            is_printed = "\\" not in value and self._whole.count(value) > 1
            if value and not is_printed:
                yield Cut(found.end(), braced.after if braced else bare.end(), put="{}")
        for call in code.calls("pdfinfo"):
            if given := code.argument(call.end, "d"):
                yield Cut(given.start - 1, given.after, put=f"{{{''.join(_TEMPLATE_VERSION.findall(given.text))}}}")

    def _skipped(self, code: Code) -> Iterator[Cut]:
        """What stands between the two ends of a macro such as `\\def\\hide#1\\endhide{}`."""
        for opening, closing in _DELIMITED.findall(self._whole):
            if len(re.findall(rf"def\s*{re.escape(opening)}\b", self._whole)) == 1:
                between = rf"(?s){re.escape(opening)}\b(?!\s*#)(.*?){re.escape(closing)}\b"
                yield from (Cut(*found.span(1), put=" ") for found in re.finditer(between, code.masked))


def _emptied(span: Span) -> Iterator[Cut]:
    if span.start < span.end:
        yield Cut(*span)
