"""Text that is printed in some builds only: Quarto's conditional content, and the `only` of Sphinx and MyST."""

import re
from collections.abc import Collection, Mapping

from pandoc_humanize.model.blocks import Condition

VISIBLE, HIDDEN = "content-visible", "content-hidden"
_FORMAT_NAMES = {"latex": "pdf", "latexpdf": "pdf", "word": "docx", "html4": "html", "html5": "html", "html:js": "html"}


def stated(attributes: Mapping[str, str]) -> list[Condition]:
    """Those in attributes such as `when-format` and `unless-meta`."""
    found = []
    for key, value in attributes.items():
        sense, _, subject = key.partition("-")
        if sense in ("when", "unless"):
            name = _FORMAT_NAMES.get(value, value) if subject == "format" else value
            found.append(Condition(subject, name, sense == "when"))
    return found


def to_be_printed(classes: Collection[str], attributes: Mapping[str, str]) -> list[Condition]:
    """What holds in every build that prints a div or a span."""
    if VISIBLE not in classes and HIDDEN not in classes:
        return []
    # Each field of the metadata is a subject of its own, since any number of them may be on.
    found = [one._replace(subject=one.value) if one.subject == "meta" else one for one in stated(attributes)]
    if VISIBLE in classes:
        return found
    # Of several reasons to hide it, any one may fail.
    return [found[0]._replace(holds=not found[0].holds)] if len(found) == 1 else []


def of_only(expression: str) -> list[Condition]:
    """`expression` is the directive's argument, such as `not html`. Nothing is made of a longer one."""
    tag = re.fullmatch(r"(not )?(?:format_|builder_)?(\w+)", expression.strip())
    return stated({"unless-format" if tag[1] else "when-format": tag[2]}) if tag else []


def opening(conditions: list[Condition]) -> str:
    """The first line of a div that is printed under these conditions."""
    attributes = (f"{'when' if holds else 'unless'}-{subject}={value}" for subject, value, holds in conditions)
    return f"::: {{.{VISIBLE} {' '.join(attributes)}}}"
