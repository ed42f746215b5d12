"""Shipped data, and the YAML loader that it shares with users' files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the data inside the package; a checkout holds it at the top.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
RULES = DATA / "rules"
LATEX = DATA / "latex"

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_SafeLoader):  # type: ignore[misc]
    """Refuses a repeated key, which would otherwise silently undo the first."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # Nearly every node is a string, and the general path costs several calls for each.
        is_string = node.tag == "tag:yaml.org,2002:str" and isinstance(node.value, str)
        return node.value if is_string else super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is set twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, name: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        lines = text.splitlines()
        hint = "; indent with spaces, not tabs" if line < len(lines) and "\t" in lines[line] else ""
        raise HumanizeError(f"{name}:{line + 1}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise HumanizeError(f"{name}: not valid YAML: {' '.join(str(error).split())}") from None


def load_yaml(path: Path) -> Any:
    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    return parse_yaml(read_text(path).replace("\u00a0", " "), str(path))


def load_shipped_yaml(path: Path) -> Any:
    """Our own files are UTF-8."""
    return parse_yaml(path.read_bytes().decode(), str(path))


@cache
def word_lists(name: str) -> Any:
    """One of the files in rules/words/."""
    return load_shipped_yaml(RULES / "words" / f"{name}.yaml")
