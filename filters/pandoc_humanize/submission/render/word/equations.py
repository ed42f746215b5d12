"""Give each labelled equation its number."""

import re

from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.latex_source import rows_of
from pandoc_humanize.submission.render.word.nodes import Node, Nodes
from pandoc_humanize.submission.render.word.targets import Target, Targets

_LABEL = re.compile(r"\\label\s*\{([^{}]*)\}|\(\\#(eq:[^()\s]+)\)")
_TAG = re.compile(r"\\tag\*?\{([^{}]*)\}")
_NO_NUMBER = re.compile(r"\\(?:nonumber|notag)\b")
_ENVIRONMENT = re.compile(
    r"(?s)\s*\\begin\{(?P<name>(?:equation|multline|(?:fl)?align|aligned|gather|gathered|eqnarray)\*?)\}"
    r"(?P<body>(?:(?!\\end\{(?P=name)\}).)*)\\end\{(?P=name)\}\s*"
)
_LABEL_AFTER = re.compile(r"\{#(?P<label>[^\s{}]+)\}(?P<rest>.*)")
_MYST_LABEL_AFTER = re.compile(r"\((?P<label>[^\s()]+)\)(?P<rest>)")


def is_display(item: Node) -> bool:
    return bool(item["t"] == "Math" and item["c"][0]["t"] == "DisplayMath")


def number_all(inlines: Nodes, targets: Targets, label_before: str, is_myst: bool) -> None:
    for index, item in enumerate(inlines):
        if not is_display(item):
            continue
        label, label_before = label_before, ""
        following = next((later for later in inlines[index + 1 : index + 3] if later["t"] not in nodes.GAPS), None)
        if following and following["t"] == "Str":
            found = _LABEL_AFTER.fullmatch(following["c"]) or (is_myst and _MYST_LABEL_AFTER.fullmatch(following["c"]))
            if found:
                label, following["c"] = found["label"].lower() if is_myst else found["label"], found["rest"]
        item["c"][1] = _numbered(item["c"][1], label, targets)


def _numbered(math: str, outer_label: str, targets: Targets) -> str:
    if not (outer_label or _LABEL.search(math) or _TAG.search(math) or _NO_NUMBER.search(math)):
        return math
    environment = _ENVIRONMENT.fullmatch(math)
    body = environment["body"] if environment else math
    rows = [row for row in rows_of(body) if row.strip()] or [""]
    for index, row in enumerate(rows):
        labels = [latex or bookdown for latex, bookdown in _LABEL.findall(row)]
        labels += [outer_label] if outer_label and index == len(rows) - 1 else []
        tag = _TAG.search(row)
        rows[index] = _NO_NUMBER.sub("", _TAG.sub("", _LABEL.sub("", row))).strip()
        if labels or tag:
            number = tag[1] if tag else targets.next_number("equation")
            rows[index] += f" \\qquad \\text{{({number})}}"
            for label in labels:
                targets.add(label, Target("equation", number, ""))
    if len(rows) == 1 and not (environment and "&" in body and "equation" not in environment["name"]):
        return rows[0]
    return "\\begin{aligned}" + " \\\\ ".join(rows) + "\\end{aligned}"
