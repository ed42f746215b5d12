"""Which environments and macros a project does not run, with those that its files declare."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pandoc_humanize.support import lazy

_VERBATIM = r"""(?:[BL]|Save)?[Vv]erbatim\w* (?:sp|boxed)verbatim lstlisting minted alltt filecontents tcblisting
    luacode pycode pyblock sageblock sagesilent Sinput Soutput Code(?:Input|Output)""".split()
_INLINE = ("Verb", "spverb", "lstinline", "url", "nolinkurl", "href", "doi", "Sexpr")

_OPTION = r"\s*(?:\[[^\]]*\])?"
_NAME = rf"{_OPTION}\s*\{{([\w-]+)\}}"
_MACRO = r"\s*\{?\\([A-Za-z]+)\}?"
_WITHIN_OPENING = rf"{_OPTION}{_OPTION}\s*\{{(?:[^{{}}]|\{{[^{{}}]*\}})*?"
_STARTS_VERBATIM = r"\\(?:[Vv]erbatim\b|VerbatimEnvironment|alltt\b|begin\{alltt\})"
_STARTS_COMMENT = r"\s*\{\s*(?:\\expandafter)?\\comment\b"
_EMPTY = r"\s*\{(?:\s|\{\})*\}"
_DROPS_BODY = r"\s*\{\s*\+?b\s*\}\s*\{\s*\}\s*\{\s*\}"
_BOXES_BODY = r"\s*\{\s*\\setbox\s*(?:0|\\z@)\s*=?\s*\\[hv]box\s*\\bgroup\s*\}\s*\{\s*\\egroup\s*\}"
_TAKES_VERBATIM = rf"\\(?:(?:lstinline|[Vv]erb|url)\b\*?{_OPTION}|mintinline{_OPTION}\{{[\w+-]+\}})"
# A field of the dialect, a macro that adds a name to it, and what that name gets at its end.
_DECLARATIONS = [
    (field, lazy.regex(rf"\\{pattern}"), ending)
    for field, pattern, ending in (
        ("verbatim", rf"(?:lstnewenvironment|(?:Define|Custom)VerbatimEnvironment){_NAME}", ""),
        ("verbatim", rf"(?:(?:re)?newtcblisting|(?:New|Declare)TCBListing){_NAME}", ""),
        ("verbatim", rf"newenvironment{_NAME}{_WITHIN_OPENING}{_STARTS_VERBATIM}", ""),
        ("verbatim", r"newminted\[(\w+)\]", ""),
        ("verbatim", r"newminted\{(\w+)\}", "code"),
        ("inline", rf"(?:newcommand\*?|def){_MACRO}\s*\{{{_TAKES_VERBATIM}\s*\}}", ""),
        ("inline", rf"let{_MACRO}\s*=?\s*{_TAKES_VERBATIM}", ""),
        ("inline", rf"(?:DeclareUrlCommand|CustomVerbatimCommand){_MACRO}", ""),
        ("inline", r"newmint(?:inline)?\[(\w+)\]", ""),
        ("inline", r"newmintinline\{(\w+)\}", "inline"),
        ("fences", rf"(?:MakeShortVerb\*?|DefineShortVerb|lstMakeShortInline){_OPTION}\s*\{{?\\?([^\w\s])", ""),
        ("excluded", rf"exclude(?:comment|version){_NAME}", ""),
        ("excluded", rf"(?:New|Renew)Environ{_NAME}{_EMPTY}", ""),
        ("excluded", rf"NewDocumentEnvironment{_NAME}{_DROPS_BODY}", ""),
        ("excluded", rf"newenvironment{_NAME}{_BOXES_BODY}", ""),
        ("excluded", rf"newenvironment{_NAME}{_STARTS_COMMENT}\s*\}}", ""),
        ("included", rf"(?:include(?:comment|version)|specialcomment|newtheorem\*?){_NAME}", ""),
        ("included", rf"(?:newtcolorbox|newmdenv|NewDocumentEnvironment){_NAME}(?!{_DROPS_BODY})", ""),
        ("included", rf"(?:re)?newenvironment\*?{_NAME}(?!{_STARTS_COMMENT}|{_BOXES_BODY})", ""),
        ("digits", rf"(?:newcommand\*?|def){_MACRO}\s*\{{\d", ""),
        ("switches", r"newif\s*\\(if[A-Za-z@]+)", ""),
    )
]
_COMMENT = lazy.regex(r"%(?<!\\%)[^\r\n]*")


class Dialect(NamedTuple):
    verbatim: frozenset[str] = frozenset(_VERBATIM)  # environments, each a pattern
    inline: frozenset[str] = frozenset(_INLINE)  # macros whose argument is verbatim
    fences: frozenset[str] = frozenset()  # characters that enclose verbatim text with no macro
    excluded: frozenset[str] = frozenset({"comment"})  # environments that print nothing, unless they are also
    included: frozenset[str] = frozenset()
    switches: frozenset[str] = frozenset()  # conditionals that \newif made
    digits: frozenset[str] = frozenset()  # macros that stand for a number, which \if0 may test

    @property
    def hidden(self) -> frozenset[str]:
        return self.excluded - self.included

    def is_verbatim(self, environment: str) -> bool:
        return bool(re.fullmatch("|".join(sorted(self.verbatim)), environment.rstrip("*")))

    def reading(self, texts: Iterable[str]) -> "Dialect":
        """With what these files declare."""
        whole, fields = _COMMENT.sub("", "\n".join(texts)), self._asdict()
        for field, declaration, ending in _DECLARATIONS:
            fields[field] |= {name + ending for name in declaration.findall(whole)}
        return Dialect(**fields)

    def marks(self) -> re.Pattern[str]:
        """Finds the next thing that TeX does not run. The last group in a match says what it is."""
        fences = "".join(map(re.escape, sorted(self.fences)))
        environments = "|".join(sorted(self.verbatim | self.hidden))
        named = rf"(?:{'|'.join(sorted(self.inline))})(?![A-Za-z@])\*?(?:\[[^\]\r\n]*\])?"
        inline = rf"\\(?:{named}|path(?=[{{|])|mint(?:inline)?(?:\[[^\]]*\])?\{{[\w+-]+\}})"
        braced = r" ?\{(?P<braced>(?:[^{}\r\n]|\{[^{}\r\n]*\})*)\}"
        marks = [
            r"%(?P<comment>[^\r\n]*)",
            rf"\\(?P<escaped>[\\{{}}%{fences}])",
            rf"\\begin[ \t]*\{{(?P<environment>(?:{environments})\*?)\}}",
            r"\\verb(?:\*|(?![A-Za-z@*]))" + _fenced("verb", r"[^\s}]"),
            inline + "(?:" + braced + "|" + _fenced("fenced", "[|!+/\"'`$@~^:;?]") + ")",
            r"<(?P<chunk><[^\r\n]*>>=)",
        ]
        if fences:
            marks.append(_fenced("short", f"[{fences}]"))
        return re.compile("|".join(marks))


def _fenced(group: str, fence: str) -> str:
    return rf"(?P<{group}>(?P<{group}_fence>{fence})[^\r\n]*?(?P={group}_fence))"
