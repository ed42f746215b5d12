"""What a name or a condition stands for, where that is certain without running the document."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from pandoc_humanize.formats.typst import Node, call_of, parse
from pandoc_humanize.model.source import SourceFile

LET, IF, IMPORT = "`let` expression", "`if` expression", "`import` expression"
Opener = Callable[[str, SourceFile], SourceFile | None]  # the file that a name in another file leads to
Arguments = Mapping[tuple[SourceFile, int, str], Node]  # by the file and start of a function, and its parameter's name

_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_MUTATORS = ("push", "pop", "insert", "remove")
_WRAPPERS = ("group", "code block", "code")
_MOST_STEPS = 20


def bound_name(let: Node) -> str:
    """Empty where it takes a value apart."""
    first = let.parts[1].parts[0] if let.parts[1].kind == "closure" else let.parts[1]
    return first.text if first.kind == "identifier" else ""


def changed_by(node: Node) -> Node | None:
    """What an assignment, or a method such as `push`, changes."""
    if node.kind == "binary expression" and node.parts[1].text in _ASSIGNMENTS:
        return node.parts[0]
    return node.parts[0] if node.kind == "field access" and node.parts[-1].text in _MUTATORS else None


def _names(pattern: Node) -> Iterator[str]:
    return (node.text for node in pattern.walk() if node.kind == "identifier")


def parameters(closure: Node) -> list[Node]:
    listed = closure.child("closure parameters")
    return listed.parts if listed else []


class _File:
    def __init__(self, file: SourceFile) -> None:
        self.root = parse(file, opens_formulas=True)
        if any(node.kind == "syntax error" for node in self.root.walk()):  # the reader names it
            self.root = self.root._replace(children=[])
        self.changed: set[str] = set()
        self.scopes: dict[str, list[Node]] = defaultdict(list)  # where a name has a meaning of its own, outermost first
        for node in self.root.walk():
            if target := changed_by(node):
                self.changed.update(_names(target))
            for name in self._bound_in(node):
                self.scopes[name].append(node)

    def _bound_in(self, node: Node) -> Iterator[str]:
        if node.kind == "closure":
            for parameter in parameters(node):
                yield from _names(parameter.parts[0] if parameter.kind == "named pair" else parameter)
        elif node.kind == "for-loop expression":
            yield from _names(node.parts[1])
        elif node is not self.root:
            for child in node.children:
                if child.kind == LET and bound_name(child):
                    yield bound_name(child)
                elif child.kind in (LET, IMPORT):
                    yield from _names(child.parts[1] if child.kind == LET else child)


class Values:
    def __init__(self, open_file: Opener) -> None:
        self._open = open_file
        self._files: dict[SourceFile, _File] = {}

    def root(self, file: SourceFile) -> Node:
        return self._parsed(file).root

    def _parsed(self, file: SourceFile) -> _File:
        if file not in self._files:
            self._files[file] = _File(file)
        return self._files[file]

    def constant(self, node: Node, given: Arguments, steps: int = 0) -> str | None:
        """A boolean, `none` or a string, as Typst writes it; None if it is not certain."""
        node = self.settled(node, given, steps)
        if node.kind in ("boolean", "`none`") or (node.kind == "string" and "\\" not in node.text):
            return node.text
        if node.kind not in ("unary expression", "binary expression") or steps > _MOST_STEPS:
            return None
        operator, last = node.parts[-2].text, self.constant(node.parts[-1], given, steps + 1)
        if node.kind == "unary expression":
            return {"true": "false", "false": "true"}.get(last or "") if operator == "not" else None
        first = self.constant(node.parts[0], given, steps + 1)
        if operator == "in" and node.parts[-1].text == "sys.inputs":
            return "true" if node.parts[1].text == "not" else "false"
        if operator in ("and", "or"):
            decisive = "false" if operator == "and" else "true"
            return decisive if decisive in (first, last) else first and last
        if operator in ("==", "!=") and first and last:
            return "true" if (first == last) == (operator == "==") else "false"
        return None

    def branches(self, node: Node, given: Arguments, steps: int = 0) -> tuple[Node | None, Node | None]:
        """Of an `if`, the one that is taken and the one that is not."""
        _, condition, then, *rest = node.parts
        other = rest[-1] if rest else None
        outcomes = {"true": (then, other), "false": (other, then)}
        return outcomes.get(self.constant(condition, given, steps + 1) or "", (None, None))

    def settled(self, node: Node, given: Arguments, steps: int = 0) -> Node:
        """The expression that this one comes down to."""
        inner = None
        if steps > _MOST_STEPS:
            return node
        if node.kind == "identifier":
            inner = self._meaning(node, given)
        elif node.kind in _WRAPPERS and len(node.parts) == 1:
            inner = node.parts[0]
        elif node.kind == IF:
            inner = self.branches(node, given, steps)[0]
        elif node.kind == "function call" and node.parts[0].text == "sys.inputs.at":
            inner = call_of(node).named.get("default")  # a journal gives no inputs
        return self.settled(inner, given, steps + 1) if inner else node

    def _meaning(self, use: Node, given: Arguments) -> Node | None:
        file = self._parsed(use.file)
        scopes = [scope for scope in file.scopes[use.text] if scope.start <= use.start < scope.end]
        if use.text in file.changed:
            return None
        if scopes:
            return given.get((use.file, scopes[-1].start, use.text))
        return self._at_top(use.text, use.file, use.start, ())

    def _at_top(self, name: str, file: SourceFile, before: int, chain: tuple[SourceFile, ...]) -> Node | None:
        """The latest definition, here or in a file that is imported."""
        if file in chain or name in self._parsed(file).changed:
            return None
        for node in reversed([node for node in self.root(file).children if node.end <= before]):
            if node.kind == LET and bound_name(node) == name:
                return node.parts[-1] if node.parts[2:] or node.child("closure") else None
            if node.kind == LET and not bound_name(node) and name in _names(node.parts[1]):
                return None
            if node.kind == IMPORT and (original := _imported_as(name, node)):
                other = self._open(node.parts[1].text[1:-1], file) if node.parts[1].kind == "string" else None
                found = self._at_top(original, other, len(other.text), (*chain, file)) if other else None
                if found or not other or not node.child("star") or self._may_define(other, name):
                    return found
        return None

    def _may_define(self, file: SourceFile, name: str) -> bool:
        top = [node for node in self.root(file).children if node.kind in (LET, IMPORT)]
        return any(node.child("star") or name in _names(node.parts[1] if node.kind == LET else node) for node in top)


def _imported_as(name: str, node: Node) -> str:
    """Its name in the file that it would come from."""
    items = node.child("import items")
    for item in items.parts if items else ():
        if item.parts[-1].text == name:
            return item.parts[0].text if item.kind == "renamed import item" else item.text
    return name if node.child("star") else ""
