"""Typst's own format for a bibliography, without what no reference list prints."""

from collections.abc import Collection

import yaml

_PRINTED_FIELDS = """type title author date editor affiliated publisher location organization issue chapter volume
    volume-total edition page-range page-total time-range runtime url serial-number doi isbn issn language archive
    archive-location call-number note genre parent""".split()


def cleaned(text: str, cited: Collection[str] | None) -> str | None:
    """`cited` holds keys in lower case; with None, every entry stays. None for YAML that is no bibliography."""
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError:
        return None
    if not isinstance(root, yaml.MappingNode) or not all(_is_entry(entry) for _, entry in root.value):
        return None
    root.value = [(key, entry) for key, entry in root.value if cited is None or str(key.value).lower() in cited]
    waiting, seen = [entry for _, entry in root.value], set()
    while waiting:
        node = waiting.pop()
        if node in seen or isinstance(node, yaml.ScalarNode):
            continue
        seen.add(node)
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        else:
            node.value = [(key, value) for key, value in node.value if key.value in _PRINTED_FIELDS]
            waiting += [value for key, value in node.value if key.value == "parent"]
    return str(yaml.serialize(root, allow_unicode=True))


def _is_entry(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and any(key.value == "type" for key, _ in node.value)
