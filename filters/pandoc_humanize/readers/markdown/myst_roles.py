"""MyST's roles and links, written as pandoc's Markdown."""

import re

from pandoc_humanize.formats.markdown.literals import CODE
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.support import lazy

_ROLE_NAME = r"\{(?P<role>[A-Za-z][\w:+-]*)(?: [^{}`\n]*)?\}"
_ROLE_CONTENT = r"(?P<ticks>`+)(?P<content>(?:[^`]|(?!(?P=ticks))`){1,2000})(?P=ticks)"
# MyST writes the words of a link that has none, or that asks for a number.
_NUMBERED_LINK = r"(?<![!\\])\[(?:[^\[\]\n]*(?:%s|\{number\})[^\[\]\n]*)?\]\(#?(?P<target>[^()\s]+)\)"
_INLINE = lazy.regex(f"{_ROLE_NAME}{_ROLE_CONTENT}|{_NUMBERED_LINK}|{CODE}")
_WITH_TARGET = lazy.regex(r"(?s)(.*?)\s*<([^<>]+)>\s*")
_POINTING = ("ref", "numref", "eq", "doc", "any", "prf:ref", "download")
_AROUND = {
    "math": ("$", "$"),
    **dict.fromkeys(("sub", "subscript"), ("~", "~")),
    **dict.fromkeys(("sup", "superscript"), ("^", "^")),
    **dict.fromkeys(("del", "delete", "strike"), ("[", "]{.deletion}")),
    **dict.fromkeys(("term", "abbr", "u", "underline", "sc", "smallcaps", "span", "si", "chem"), ("", "")),
    "emphasis": ("*", "*"),
    "strong": ("**", "**"),
}


def identifier(label: str) -> str:
    """MyST ignores a label's case, and allows characters that pandoc does not."""
    name = re.sub(r"[^\w:.-]+", "-", label.strip().lower())
    return name if name[:1].isalpha() else f"x-{name}"


def add_text(joined: JoinedText, file: SourceFile, start: int, end: int) -> None:
    for found in _INLINE.finditer(file.text, start, end):
        if found["code"]:
            continue
        joined.add(file, start, found.start())
        start, whole = found.end(), SourceSpan(file, *found.span())
        if found["target"]:
            joined.write(_pointer(found["target"]), whole)
        else:
            _add_role(joined, found, whole)
    joined.add(file, start, end)


def _pointer(target: str) -> str:
    if "://" in target:
        return f"[@{{{target}}}]" if "doi.org/" in target else f"<{target}>"
    label = identifier(target)
    return f'[{label}](#{label}){{reference-type="ref+label"}}'


def _add_role(joined: JoinedText, found: re.Match[str], whole: SourceSpan) -> None:
    role, content, (start, end) = found["role"].lower(), found["content"], found.span("content")
    named = _WITH_TARGET.fullmatch(content)
    if "cite" in role:
        keys = re.split(r"[,;]", re.sub(r"\{[^{}]*\}", "", content))
        cited = "; ".join(f"@{key.strip()}" for key in keys if key.strip())
        joined.write(cited if role.endswith((":t", ":ts")) and len(keys) == 1 else f"[{cited}]", whole)
    elif role in _POINTING and named and not re.search(r"%s|\{number\}", named[1]):
        joined.write("[")
        joined.add(whole.file, start, start + named.end(1))
        joined.write(f"](#{identifier(named[2])})")
    elif role in _POINTING:
        joined.write(_pointer(named[2] if named else content), whole)
    elif role in _AROUND:
        shown = re.sub(r"(?s)\s*(?:\(.*\)|<.*>)\s*$", "", content) if role in ("abbr", "term") else content
        joined.write(_AROUND[role][0], whole._replace(end=start))
        joined.add(whole.file, start, start + len(shown))
        joined.write(_AROUND[role][1], whole._replace(start=end))
    else:
        joined.add(whole.file, found.start("ticks"), found.end())  # as code
