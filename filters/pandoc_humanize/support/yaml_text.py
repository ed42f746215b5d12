"""Parse YAML, with errors that name the line."""

from typing import Any

import yaml

from pandoc_humanize.support.errors import HumanizeError

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_SafeLoader):  # type: ignore[misc]
    """Refuses a repeated key, which would otherwise silently undo the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is set twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _ForeignLoader(_SafeLoader):  # type: ignore[misc]
    """For other programs' files, where a tag such as R's `!expr` is no mistake."""


_ForeignLoader.add_multi_constructor("!", lambda loader, tag, node: None)


def parse_foreign_yaml(text: str, name: str) -> Any:
    return parse_yaml(text, name, _ForeignLoader)


def parse_yaml(text: str, name: str, loader: Any = _Loader) -> Any:
    try:
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        lines = text.splitlines()
        hint = "; indent with spaces, not tabs" if line < len(lines) and "\t" in lines[line] else ""
        raise HumanizeError(f"{name}:{line + 1}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise HumanizeError(f"{name}: not valid YAML: {' '.join(str(error).split())}") from None
