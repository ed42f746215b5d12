"""A Markdown file's blocks of metadata, and where their fields are."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.formats.markdown.literals import Span, without_fences
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.support import lazy

_OPENING = r"---(?:(?<=\A---)|(?<=\n\n---)|(?<=\n\r\n---))[ \t\r]*\n(?![ \t\r]*\n)"  # a blank line before, none after
_CLOSING = r"(?:---|\.\.\.)[ \t\r]*(?:\n|\Z)"
_YAML_BLOCK = lazy.regex(rf"{_OPENING}(.*?\n){_CLOSING}", re.DOTALL)
_FIELD = lazy.regex(r"(?m)^([\w-]+):(.*(?:\n(?![\w-]+:).*)*)")
_FIRST_FIELD = lazy.regex(r"(?:[ \t\r]*(?:#.*)?\n)*[ \t]*[a-z][\w.-]*:\s")  # after any comments
_COLUMN_RULES = lazy.regex(r"(?m)^ *-+(?: +-+)+[ \r]*$")
_TITLE_BLOCK = lazy.regex(r"%([^\n]*(?:\n[ \t]+\S[^\n]*)*)(?:\n%[^\n]*(?:\n[ \t]+\S[^\n]*)*){0,2}")


class Scalar(NamedTuple):
    start: int
    end: int
    quote: str  # the mark around it; "plain" or "" (a block) when there is none


class Metadata(NamedTuple):
    spans: list[Span]
    fields: list[tuple[str, list[Scalar]]]
    """In their order. In pandoc, a later one replaces an earlier one of the same name."""


def find(text: str) -> Metadata:
    """`text` has its fences blanked."""
    found = Metadata([], [])
    if title := _TITLE_BLOCK.match(text):
        found.spans.append(title.span())
        found.fields.append(("title", [Scalar(*title.span(1), "")]))
    for block in _YAML_BLOCK.finditer(text):
        import yaml  # slow to import, and a chapter has no header

        try:
            root = yaml.compose(re.sub("[\0\t]", " ", block[1]), yaml.SafeLoader)
        except yaml.YAMLError:
            # Pandoc's YAML takes more than PyYAML's. The fields can still be found, but not how they are quoted.
            if fields := list(_FIELD.finditer(text, *block.span(1))):
                found.spans.append(block.span())
                found.fields.extend((field[1], [Scalar(*field.span(2), "code")]) for field in fields)
            continue
        if isinstance(root, yaml.MappingNode):
            found.spans.append(block.span())
            for key, value in root.value:
                found.fields.append((str(key.value), list(_scalars(value, block.start(1), set()))))
    return found


def _scalars(node: Any, base: int, seen: set[int]) -> Iterator[Scalar]:
    if id(node) in seen:  # an alias
        return
    seen.add(id(node))
    if node.id == "scalar":
        quote = "plain" if not node.style else node.style if node.style in "\"'" else ""
        yield Scalar(base + node.start_mark.index, base + node.end_mark.index, quote)
    elif node.id == "sequence":
        for item in node.value:
            yield from _scalars(item, base, seen)
    else:
        # Pandoc keeps a mapping's keys in alphabetical order.
        for _, item in sorted(node.value, key=lambda pair: str(pair[0].value)):
            yield from _scalars(item, base, seen)


def with_rules_respelled(text: str) -> str:
    """Pandoc takes a rule of `---` with text right under it for the start of metadata. It becomes `***`."""
    unfenced, rules, done = without_fences(text), [], 0
    while block := _YAML_BLOCK.search(unfenced, done):
        is_top = block.start() == 0
        if is_top or _is_metadata(block[1]) or _COLUMN_RULES.search(block[1]):
            done = block.end()
            continue
        done = block.start() + len("---")
        rules.append((block.start(), done, "***"))
        is_one_paragraph = all(line.strip() for line in block[1].splitlines())
        if is_one_paragraph and unfenced.startswith("---", block.end(1)):
            # The second rule would make a heading of it.
            rules.append((block.end(1), block.end(1) + len("---"), "   "))
    return splice(text, rules)


def _is_metadata(inside: str) -> bool:
    """Metadata with a mistake in it still counts, so that pandoc names the mistake."""
    import yaml

    if _FIRST_FIELD.match(inside):
        return True
    if not inside.splitlines()[-1].strip():
        return False  # a blank line before the next `---` makes that a rule too
    try:
        root = yaml.compose(inside, yaml.SafeLoader)
    except yaml.YAMLError:
        return False
    return root is None or isinstance(root, yaml.MappingNode)


def yaml_blocks(text: str) -> list[str]:
    return [text[slice(*block.span(1))] for block in _YAML_BLOCK.finditer(without_fences(text))]


def block_end(text: str, offset: int) -> int:
    """Where the block of metadata around an offset ends; 0 if there is none."""
    blocks = _YAML_BLOCK.finditer(without_fences(with_rules_respelled(text)))
    return next((block.end() for block in blocks if block.start() <= offset < block.end()), 0)


def leading_yaml(text: str) -> str:
    """The metadata at the top of a file, with the same offsets as there."""
    block = _YAML_BLOCK.match(text)
    return text[: block.end(1)] if block else ""


def leading_block_end(text: str) -> int:
    """Where the metadata at the top of a file ends; 0 if there is none."""
    block = _YAML_BLOCK.match(with_line_feeds(text))
    return block.end() if block else 0


def find_field(text: str, keys: Sequence[str]) -> tuple[Any, Any] | None:
    """The nodes of a nested key and of its value. `text` is YAML."""
    import yaml

    try:
        pair = None, yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError:
        return None
    for key in keys:
        entries = pair[1].value if isinstance(pair[1], yaml.MappingNode) else []
        if not (found := [entry for entry in entries if entry[0].value == key]):
            return None
        pair = found[0]
    return pair


def names_a_file(node: Any) -> bool:
    """As MyST lets an abstract do."""
    return isinstance(node.value, str) and bool(re.fullmatch(r"\S+\.(?:md|ipynb)", node.value))
