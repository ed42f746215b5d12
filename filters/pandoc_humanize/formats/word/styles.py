"""A file's styles, and the formatting that a paragraph or a run has through them."""

from pandoc_humanize.formats.word.elements import Element, every, find, value, w

_OUTLINE_LEVELS = tuple("012345678")  # 9 is body text


class Styles:
    def __init__(self, root: Element) -> None:
        """`root` is that of the file's styles; None if it has none."""
        self.root = root
        self.by_id: dict[str, Element] = {}
        self.ids_by_name: dict[str, str] = {}  # ids differ with Word's language, and names do not
        self._default_paragraph: list[Element] = []
        for style in [] if root is None else every(root, "style"):
            self._enter(style)

    def _enter(self, style: Element) -> None:
        self.by_id[style.get(w("styleId"))] = style
        if name := name_of(style):
            self.ids_by_name[name] = style.get(w("styleId"))
        if style.get(w("type")) == "paragraph" and style.get(w("default")) in ("1", "true", "on"):
            self._default_paragraph = [style]

    def add(self, style: Element) -> None:
        self._enter(style)
        self.root.append(style)

    def named(self, name: str) -> Element:
        """A style, or None."""
        return self.by_id.get(self.ids_by_name.get(name.lower(), ""))

    def chain(self, style_id: str) -> list[Element]:
        """A style, and those that it is based on."""
        chain: list[Element] = []
        while (style := self.by_id.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = value(style, "basedOn")
        return chain

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        return self.chain(style_id_of(paragraph)) or self._default_paragraph

    def of_run(self, run: Element) -> list[Element]:
        """Its character style, and those that it is based on."""
        return self.chain(value(run, "rPr/rStyle"))

    def of_table(self, table: Element) -> list[Element]:
        return self.chain(value(table, "tblPr/tblStyle"))

    def heading_level(self, paragraph: Element) -> int:
        """From 1, as in Word's outline; 0 for body text."""
        return outline_level([paragraph, *self.of_paragraph(paragraph)])


def style_id_of(paragraph: Element) -> str:
    return value(paragraph, "pPr/pStyle")


def name_of(style: Element) -> str:
    """In lower case, since Word takes "Heading 1" and "heading 1" for one style."""
    return value(style, "name").lower()


def stated(holders: list[Element], path: str) -> Element:
    """A property, from the first of these paragraphs, runs or styles that has it; or None."""
    found = (find(holder, path) for holder in holders)
    return next((element for element in found if element is not None), None)


def stated_value(holders: list[Element], path: str) -> str:
    found = stated(holders, path)
    return "" if found is None else str(found.get(w("val"), ""))


def outline_level(holders: list[Element]) -> int:
    level = stated_value(holders, "pPr/outlineLvl")
    return int(level) + 1 if level in _OUTLINE_LEVELS else 0
