"""The text that a Typst document does not print, and what may stand in its place so that the pages stay the same."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pandoc_humanize.formats.typst import COMMENTS, Node, call_of
from pandoc_humanize.formats.typst.values import (
    IF,
    IMPORT,
    LET,
    Arguments,
    Opener,
    Values,
    bound_name,
    changed_by,
    parameters,
)
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.support.named import Named

_WORDLESS = ("identifier", "boolean", "`none`", "`auto`", "integer", "float", "numeric value")
_BETWEEN = ("space", "paragraph break", "hash", "semicolon", *COMMENTS)
_LONGEST_PHANTOM = 3  # characters; so short a hidden text only aligns its neighbours
_DEEPEST_CALL = 5
_OF_LIKE_WIDTH = {"l": "ijlI", "t": "frt", "e": "acesz", "m": "mwMW", "0": "0123456789"}


class Cut(NamedTuple):
    start: int
    end: int
    put: str


class Fate(Named):
    PRINTED = "printed"
    HIDDEN = "hidden"  # it takes up room
    DROPPED = "dropped"


class Printing:
    """Follows a document from its main file. What cannot be told for certain counts as printed."""

    def __init__(self, main: SourceFile, open_file: Opener) -> None:
        self._open, self._values = open_file, Values(open_file)
        self._cuts: dict[SourceFile, set[Cut]] = defaultdict(set)
        self._is_printed: dict[SourceFile, bool] = {}  # otherwise it is only imported
        self._used: set[str] = set()
        self._unused: dict[str, list[Node]] = defaultdict(list)
        self._metadata: list[Node] = []
        self._waiting: list[tuple[Node, Fate]] = []
        self.strings: list[Node] = []  # those that stay
        self._add_file(main, is_printed=True)
        while self._waiting:
            self._visit(*self._waiting.pop())
        self._cut_the_rest()

    @property
    def files(self) -> list[SourceFile]:
        return list(self._is_printed)

    def cuts(self, file: SourceFile) -> list[Cut]:
        """In order, and none inside another."""
        outermost: list[Cut] = []
        for cut in sorted(self._cuts[file], key=lambda cut: (cut.start, -cut.end)):
            if not outermost or cut.start >= outermost[-1].end:
                outermost.append(cut)
        return outermost

    def _cut(self, node: Node, put: str) -> None:
        self._cuts[node.file].add(Cut(node.start, node.end, put))

    def _cut_the_rest(self) -> None:
        for name, lets in self._unused.items():
            for value in (let.parts[-1] for let in lets if let.parts[-1].kind not in _WORDLESS):
                is_named_function = value.kind == "closure" and value.parts[0].kind == "identifier"
                self._cut(value, f"{name} = none" if is_named_function else "none")
        for file in (file for file, is_printed in self._is_printed.items() if not is_printed):
            for node in _text_at_top(self._values.root(file)):
                self._cut(node, "")
        for node in self._metadata if "query" not in self._used else ():
            self._cut(node, "none")

    def _add_file(self, file: SourceFile, is_printed: bool) -> None:
        if file in self._is_printed and (self._is_printed[file] or not is_printed):
            return
        root = self._values.root(file)
        self._is_printed[file] = is_printed
        self._waiting.append((root, Fate.PRINTED))

    def _use(self, name: str) -> None:
        self._used.add(name)
        self._waiting += [(let.parts[-1], Fate.PRINTED) for let in self._unused.pop(name, [])]

    def _visit(self, node: Node, fate: Fate) -> None:
        if fate == Fate.DROPPED:
            if node.kind not in _WORDLESS:
                self._cut(node, {"string": '""', "code block": "{}", IF: "{}"}.get(node.kind, "[]"))
        elif node.kind.endswith("identifier"):
            self._use(node.text)
        elif node.kind == LET and self._may_be_unused(node):
            self._unused[bound_name(node)].append(node)
        elif node.kind == IMPORT and node.parts[1].kind == "string":
            if file := self._open(node.parts[1].text[1:-1], node.file):
                self._add_file(file, is_printed=False)
            self._waiting += [(item, fate) for item in node.walk() if item.kind == "renamed import item"]
        elif node.kind == "string":
            self._string(node)
        elif node.kind == "text" and fate == Fate.HIDDEN:
            self._cut(node, _filler(node.text))
        else:
            self._inside(node, fate)

    def _inside(self, node: Node, fate: Fate) -> None:
        call = call_of(node) if node.kind == "function call" else None
        if call and call.name == "metadata":
            self._metadata += call.positional
        for child, its_fate in self._parts(node, {}, 0):
            is_address = call and call.name in ("link", "raw") and child == next(iter(call.positional), None)
            if child.kind == "string" and its_fate == Fate.HIDDEN:
                self._cut(child, _filler(re.sub(r"\\.", " ", child.text)))
            elif not (is_address and child.kind == "string"):
                self._waiting.append((child, fate if its_fate == Fate.PRINTED else its_fate))

    def _may_be_unused(self, let: Node) -> bool:
        name = bound_name(let)
        if not name or name in self._used or not (let.parts[2:] or let.child("closure")):
            return False
        return let.parts[-1].kind == "closure" or not any(map(changed_by, let.walk()))

    def _string(self, node: Node) -> None:
        """It may name a file for a template to include, or hold code for `eval`."""
        self.strings.append(node)
        if node.text.endswith('.typ"') and (file := self._open(node.text[1:-1], node.file)):
            self._add_file(file, is_printed=True)
        if "eval" in node.file.text:
            for name in re.findall(r"[\w-]+", node.text):
                self._use(name)

    def _parts(self, node: Node, given: Arguments, depth: int) -> list[tuple[Node, Fate]]:
        """What is inside a node, each with what the node does to it."""
        parts, fates = node.parts, {}
        if node.kind == "named pair":
            parts = parts[1:]
        elif node.kind == IF and (dead := self._values.branches(node, given)[1]):
            fates = {dead.start: Fate.DROPPED}
        elif node.kind == "markup":
            fates = {block.start: Fate.DROPPED for block in _shown_as_none(node)}
        elif node.kind == "function call":
            arguments = [part.parts[-1] if part.kind == "named pair" else part for part in parts[-1].parts]
            parts, fates = [parts[0], *arguments], self._of_arguments(node, given, depth)
        return [(part, fates.get(part.start, Fate.PRINTED)) for part in parts]

    def _of_arguments(self, node: Node, given: Arguments, depth: int) -> dict[int, Fate]:
        call, function = call_of(node), self._values.settled(node.parts[0], given)
        if function.text == "hide":
            bodies = [body for body in call.positional if len(body.text[1:-1]) > _LONGEST_PHANTOM]
            return {body.start: Fate.HIDDEN for body in bodies}
        if function.kind != "closure" or depth > _DEEPEST_CALL or any(one.kind == "spread" for one in call.positional):
            return {}
        taken = _taken(function, call.positional, call.named)
        defaults = {one.parts[0].text: one.parts[-1] for one in parameters(function) if one.kind == "named pair"}
        values = defaults | {name: self._values.settled(value, given) for name, value in taken}
        sinks = [one.parts[-1].text for one in parameters(function) if one.kind == "spread"]
        inner = {(function.file, function.start, name): value for name, value in values.items() if name not in sinks}
        uses = set(self._uses(function.parts[-1], inner, depth + 1, Fate.PRINTED))
        fates = (Fate.PRINTED, Fate.HIDDEN)
        return {value.start: next((one for one in fates if (name, one) in uses), Fate.DROPPED) for name, value in taken}

    def _uses(self, node: Node, given: Arguments, depth: int, fate: Fate) -> Iterator[tuple[str, Fate]]:
        if node.kind.endswith("identifier"):
            yield node.text, fate
        for part, its_fate in self._parts(node, given, depth):
            # Text may be hidden whole, but any other value may decide how much room is taken.
            if its_fate != Fate.DROPPED:
                is_whole = its_fate == Fate.HIDDEN or (fate == Fate.HIDDEN and node.kind in ("content block", "markup"))
                yield from self._uses(part, given, depth, Fate.HIDDEN if is_whole else Fate.PRINTED)


def _taken(function: Node, positional: list[Node], named: dict[str, Node]) -> list[tuple[str, Node]]:
    """Each argument with its parameter's name. Empty where that is not plain."""
    listed = parameters(function)
    places = [one for one in listed if one.kind != "named pair"]
    sink = places.pop().parts[-1].text if places and places[-1].kind == "spread" else ""
    if any(one.kind not in ("identifier", "underscore") for one in places):
        return []
    keys = {one.parts[0].text for one in listed if one.kind == "named pair"}
    names = [*(one.text for one in places), *[sink] * len(positional)]
    return [*zip(names, positional, strict=False), *((key if key in keys else sink, named[key]) for key in named)]


def _text_at_top(root: Node) -> Iterator[Node]:
    for before, node in pairwise([root, *root.children]):
        if node.kind not in _BETWEEN and before.kind != "hash":
            yield node


def _shown_as_none(markup: Node) -> Iterator[Node]:
    """The blocks whose label an earlier rule shows as nothing."""
    labels, parts = set(), markup.parts
    for node, following in pairwise(parts):
        if node.kind == "`show` expression" and node.parts[1].kind == "label":
            labels.discard(node.parts[1].text)
            labels |= {node.parts[1].text} if node.parts[-1].text in ("none", "[]") else set()
        elif node.kind == "content block" and following.text in labels:
            yield node


def _filler(text: str) -> str:
    """Words of about the same width, which say nothing."""

    def like(letter: str) -> str:
        plain = "N" if letter.isupper() else "n"
        return next((kind for kind, letters in _OF_LIKE_WIDTH.items() if letter in letters), plain)

    return re.sub(r"[^\W_]+", lambda word: "".join(sorted(map(like, word[0]))), text)
