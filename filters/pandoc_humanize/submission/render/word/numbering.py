"""Go through a document in order, and number its headings, figures, tables, equations and theorems."""

import re
from string import ascii_uppercase
from urllib.parse import unquote

from pandoc_humanize.submission.render.word import equations, floats, nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan
from pandoc_humanize.submission.render.word.targets import PREFIXES, Target, Targets

_TYPED_NUMBER = re.compile(r"(\d{1,2}(?:\.\d+)+|\d{1,2}(?=\.))\.? ")
_NEVER_NUMBERED = re.compile(r"(?i)abstract|references|bibliography|acknowledge?ments?")
_BOOKDOWN_DIVIDER = re.compile(r"\((PART|APPENDIX)\*?\)")
_THEOREMS = {prefix: kind for kind, prefix in PREFIXES.items() if prefix not in ("fig", "tbl", "eq", "sec")}


class Numbering:
    def __init__(self, targets: Targets, plan: Plan, body: Nodes) -> None:
        self._targets, self._plan = targets, plan
        headings = [block for block in nodes.walk(body, "Header") if nodes.text_of(block) != plan.title]
        self.top_level: int = min((heading["c"][0] for heading in headings), default=1)
        self._counts: list[int] = []
        self._is_appendix = False
        self._section: Target | None = None
        self._headings: list[tuple[Node, str]] = []

    def number_headings(self) -> None:
        for heading, number in self._headings:
            heading["c"][2][:0] = nodes.words(f"{number} ")

    def blocks(self, blocks: Nodes) -> Nodes:
        blocks = [part for block in blocks for part in floats.side_by_side(block) or [block]]
        result: Nodes = []
        for index, block in enumerate(blocks):
            near = blocks[max(index - 1, 0) : index + 2]
            neighbours = [other for other in near if other is not block and not any(nodes.walk(other, "Image"))]
            if (made := floats.numbered(block, neighbours, self._targets, self._plan.is_letter)) is not None:
                result += made
                continue
            if block["t"] == "Header":
                self._heading(block)
            elif block["t"] in nodes.PARAGRAPHS:
                self._paragraph(block, _lone_label(blocks[index - 1]) if index else "")
            else:
                self._container(block)
            if block["t"] != "Header" or block["c"][2]:
                result.append(block)
        return result

    def _container(self, block: Node) -> None:
        label = nodes.label_of(block)
        if block["t"] in ("Div", "CodeBlock") and label:
            self._labelled(block, label)
        for blocks in _inner_blocks(block):
            blocks[:] = self.blocks(blocks)

    def _labelled(self, block: Node, label: str) -> None:
        """A theorem, a listing or the like."""
        by_class = next((kind for kind in _THEOREMS.values() if kind in nodes.classes_of(block)), None)
        kind = by_class or _THEOREMS.get(re.split("[:-]", label)[0] if label[3:4] in ("-", ":") else "")
        first = next(nodes.walk(block, "Strong"), None)
        if self._plan.kind == "latex" and (name := re.fullmatch(r"(\w+) ([\d.]+)", nodes.text_of(first))):
            self._targets.add(label, Target(name[1].lower(), name[2], label))  # pandoc has numbered it
        elif kind:
            options, target = nodes.options_of(block), Target(kind, self._targets.next_number(kind), label)
            for spelling in (label, f"{PREFIXES[kind]}:{label}"):  # the second is bookdown's
                self._targets.add(spelling, target)
            content = block["c"][1] if block["t"] == "Div" else [node("CodeBlock", [["", [], []], block["c"][1]])]
            title = options.get("name") or options.get("lst-cap") or options.get("caption") or ""
            if content and content[0]["t"] == "Header":
                title, content = nodes.text_of(content[0]), content[1:]
            lead = f"{kind.title()} {target.number}" + (f" ({title})." if title else ".")
            block |= nodes.div(floats.with_lead([node("Strong", nodes.words(lead))], content), label)

    def _heading(self, heading: Node) -> None:
        text, label = nodes.text_of(heading), nodes.label_of(heading)
        if divider := _BOOKDOWN_DIVIDER.match(text):
            heading["c"][2] = nodes.trimmed(heading["c"][2][1:])
            if divider[1] == "APPENDIX":
                self._is_appendix, self._counts = True, []
            return
        depth, number = heading["c"][0] - self.top_level + 1, ""
        is_counted = "unnumbered" not in nodes.classes_of(heading) and not _NEVER_NUMBERED.fullmatch(text)
        if typed := _TYPED_NUMBER.match(text):
            number = typed[1]
        elif is_counted and 0 < depth <= 3 and text != self._plan.title:
            self._counts = [*self._counts, 0, 0, 0][:depth]
            self._counts[-1] += 1
            first = ascii_uppercase[(self._counts[0] - 1) % 26] if self._is_appendix else self._counts[0]
            number = ".".join(map(str, [first, *self._counts[1:]]))
            self._headings.append((heading, number))
        self._section = Target("appendix" if self._is_appendix else "section", number, label, text)
        for item in (heading, *nodes.walk(heading, "Span")):
            self._targets.add(nodes.label_of(item), self._section)

    def _paragraph(self, block: Node, label_before: str) -> None:
        for item in [item for item in block["c"] if item["t"] == "Link" and item["c"][2][0].startswith("counter:")]:
            _, name, value = unquote(item["c"][2][0]).split(":", 2)
            self._targets.set_counter(name, value)
            if name == "appendix":
                self._is_appendix, self._counts = True, []
        for item in nodes.walk(block, "Image"):  # one that shares its paragraph with text
            if nodes.label_of(item).startswith(("fig-", "fig:")):
                self._plan.problems.append(
                    f"the figure {nodes.label_of(item)} would have no caption; put a blank line before and after it"
                )
        for item in nodes.walk(block, "Span"):
            if any(map(equations.is_display, item["c"][1])):
                equations.number_all(item["c"][1], self._targets, nodes.label_of(item), False)
            elif "label" in nodes.options_of(item) and self._section:
                self._targets.add(nodes.label_of(item), self._section)
        equations.number_all(block["c"], self._targets, label_before, self._plan.kind == "myst")


def _inner_blocks(block: Node) -> list[Nodes]:
    kind, content = block["t"], block.get("c", [])
    if kind in ("Div", "BlockQuote"):
        return [content[1] if kind == "Div" else content]
    if kind in ("BulletList", "OrderedList"):
        return list(content if kind == "BulletList" else content[1])
    return [blocks for _, meanings in content for blocks in meanings] if kind == "DefinitionList" else []


def _lone_label(block: Node) -> str:
    """MyST puts a label before what it names."""
    is_lone = block["t"] == "Para" and len(block["c"]) == 1 and not nodes.text_of(block)
    return nodes.label_of(block["c"][0]) if is_lone and "label" not in nodes.options_of(block["c"][0]) else ""
