"""Fields: text that Word or an add-in fills in from a code, such as a citation or a page number.

The short form is one element around its result. The long form is a row of runs: a mark that begins it, its code, a
mark that separates, its result, and a mark that ends it. It may hold other fields, and span paragraphs.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pandoc_humanize.formats.word.elements import Element, drop, every, make, tags, unwrap, value, w
from pandoc_humanize.formats.word.paragraphs import set_text

FIELD_PARTS = "fldChar instrText"


@dataclass(eq=False)
class Field:
    code: str
    parts: list[Element]  # what makes it a field: its marks and its code, or the one element of the short form
    content: list[Element] = field(default_factory=list)  # all that its runs hold; nothing, if it never ends

    def set_code(self, code: str) -> None:
        self.code = code
        pieces = [part for part in self.parts if part.tag == w("instrText")]
        if pieces:
            set_text(pieces[0], code)
            drop(*pieces[1:])
        if self.parts[0].tag == w("fldSimple"):
            self.parts[0].set(w("instr"), code)

    def make_plain(self) -> None:
        """Its result stays, as ordinary text."""
        if self.parts[0].tag == w("fldSimple"):
            unwrap(self.parts[0])
        else:
            drop(*self.parts, *self.code_content())

    def code_content(self) -> list[Element]:
        """All that stands before the result of a long field, with the fields that its code holds."""
        marks = [part for part in self.parts[1:] if part.tag == w("fldChar")]
        return self.content[: self.content.index(marks[0])] if marks and self.content else []


def fields_in(root: Element) -> list[Field]:
    short = [Field(node.get(w("instr"), ""), [node], _run_contents(node)) for node in every(root, "fldSimple")]
    return short + long_fields(_run_contents(root) if every(root, "fldChar") else [])


def long_fields(nodes: Iterable[Element]) -> list[Field]:
    """Those among the contents of some runs, in the order in which they begin."""
    nodes = list(nodes)
    found: list[Field] = []
    opened: list[tuple[Field, int]] = []
    for index, node in enumerate(nodes):
        mark = node.get(w("fldCharType"))
        if mark == "begin":
            found.append(Field("", [node]))
            opened.append((found[-1], index))
        elif opened and node.tag in tags(FIELD_PARTS):
            innermost, start = opened[-1]
            innermost.parts.append(node)
            if node.tag == w("instrText"):
                innermost.code += node.text or ""
            elif mark == "end":
                innermost.content = nodes[start : index + 1]
                opened.pop()
    return found


def tagged_controls(root: Element) -> Iterator[Field]:
    """Some add-ins use a content control as a field, with its tag for a code."""
    for control in every(root, "sdt"):
        if code := value(control, "sdtPr/tag"):
            yield Field(code, [control], _run_contents(control))


def long_form(short: Element) -> tuple[list[Element], Element]:
    """What would stand before the result of a short field, and after it, in the long form."""
    begin, separate, end = (make("fldChar", fldCharType=kind) for kind in ("begin", "separate", "end"))
    return [begin, set_text(make("instrText"), short.get(w("instr"))), separate], end


def _run_contents(holder: Element) -> list[Element]:
    return [node for run in every(holder, "r") for node in run if node.tag != w("rPr")]
