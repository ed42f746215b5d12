"""Keep the fields that are allowed. Any other becomes the text that it shows."""

import re
from itertools import pairwise

from pandoc_humanize.formats.word.allowed import citations
from pandoc_humanize.formats.word.allowed.lists import has_local_path, is_public, listed, stand_in_number
from pandoc_humanize.formats.word.allowed.markup import WORDS_OWN_BOOKMARK
from pandoc_humanize.formats.word.elements import Element, drop, every, find, value, w
from pandoc_humanize.formats.word.fields import Field, fields_in

_WORD = re.compile(r'"[^"]*"|[^\s"]+')
_KIND = re.compile(r"\s*(=|\w*)")
# What stands before the name of a bookmark, in the code of a field.
_BEFORE_BOOKMARK = r"^\s*(?:REF|PAGEREF|NOTEREF|GOTOBUTTON|HYPERLINK\s+\\l|TOC\b.*\\b)\s+"
_BOOKMARK = re.compile(rf'(?i)(?P<before>{_BEFORE_BOOKMARK}"?)(?P<name>(?<=")[^"]+|[^\s"]+)')


def keep_allowed_fields(root: Element) -> None:
    fields = fields_in(root)
    in_fields = {part for field in fields for part in field.parts}
    drop(*(code for code in every(root, "instrText") if code not in in_fields))
    for field in fields:
        code = _kept_code(field)
        if not _keep_data(field) or code is None:
            field.make_plain()
        elif code.strip() != field.code.strip():
            field.set_code(f" {code} ")
    for tag in every(root, "tag"):
        if code := citations.cleaned_code(tag.get(w("val"), "")):
            tag.set(w("val"), code)
        else:
            drop(tag)
    for form in every(root, "ffData"):
        _keep_choice(form)


def kind_of(code: str) -> str:
    found = _KIND.match(code)
    return found[1].upper() if found else ""


def words_in(code: str) -> list[str]:
    return [word.strip('"') for word in _WORD.findall(code)]


def _kept_code(field: Field) -> str | None:
    kind = kind_of(field.code)
    if kind == "ADDIN":
        return citations.cleaned_code(field.code)
    if kind == "HYPERLINK":
        return _link(words_in(field.code)[1:])
    if kind == "IF":  # a header may differ from page to page; elsewhere, one of the two texts is never printed
        inner_codes = (node.text or "" for node in field.code_content() if node.tag == w("instrText"))
        return field.code if any(kind_of(code) == "PAGE" for code in inner_codes) else None
    return field.code if kind in listed("fields") and (kind == "EQ" or not has_local_path(field.code)) else None


def _link(words: list[str]) -> str | None:
    """Without its tip and its window."""
    switches = {word: after for word, after in pairwise(words) if word in ("\\l", "\\o", "\\t")}
    address = next((word for word in words if not word.startswith("\\") and word not in switches.values()), "")
    place = switches.get("\\l")
    if (address and not is_public(address)) or not (address or place):
        return None
    return "HYPERLINK" + (f' "{address}"' if address else "") + (f' \\l "{place}"' if place else "")


def _keep_data(field: Field) -> bool:
    """False if the field cannot do without data that cannot be read."""
    for data in [data for part in field.parts for data in part.findall(w("fldData"))]:
        if field.code.strip() not in ("ADDIN EN.CITE", "ADDIN EN.CITE.DATA") or field.parts[0].tag == w("fldSimple"):
            drop(data)
        elif text := citations.cleaned_field_data(data.text or ""):
            data.text = text
        else:
            drop(data)
            return False
    return True


def _keep_choice(form: Element) -> None:
    """A list to choose from prints one entry."""
    drop(*form.findall(w("name")))
    if (choices := find(form, "ddList")) is not None:
        chosen = value(choices, "result") or value(choices, "default")
        index = int(chosen) if chosen.isdecimal() else 0
        choices[:] = choices.findall(w("listEntry"))[index : index + 1]


def keep_cited_bookmarks(roots: list[Element]) -> None:
    """Those that a link or a field leads to stay, under names such as Word makes."""
    cited = set()
    for root in roots:
        for link in every(root, "hyperlink"):
            if (name := link.get(w("anchor"))) and link.get(w("r:id")) is None:
                link.set(w("anchor"), _neutral(name))
                cited.add(_neutral(name))
        for field in fields_in(root):
            if found := _BOOKMARK.match(field.code):
                name = _neutral(found["name"])
                cited.add(name)
                if name != found["name"]:
                    field.set_code(found["before"] + name + field.code[found.end() :])
    for root in roots:
        for start in every(root, "bookmarkStart"):
            start.set(w("name"), name := _neutral(start.get(w("name"), "")))
            if name not in cited:
                drop(start)
            cited.discard(name)  # a link leads to the first of that name


def _neutral(name: str) -> str:
    return name if re.fullmatch(WORDS_OWN_BOOKMARK, name) else f"_Ref{stand_in_number(name.lower())}"
