"""Text that is printed in some builds only: Quarto's conditional content, and the `only` of Sphinx and MyST."""

import re
from collections.abc import Collection, Iterable, Mapping

from pandoc_humanize.model.blocks import Condition
from pandoc_humanize.settings.job import WordBuild

VISIBLE, HIDDEN = "content-visible", "content-hidden"
BUILDERS = ("html", "dirhtml", "singlehtml", "epub", "latex", "latexpdf", "pdf", "docx", "word", "typst", "text", "man")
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


def is_printed(classes: Collection[str], attributes: Iterable[tuple[str, str]], build: WordBuild | None) -> bool:
    """Of conditional content, by Quarto's rules. With no build, whether any might print it."""
    asked: dict[tuple[str, bool], set[str]] = {}  # where an attribute is repeated, any of its values will do
    for key, given in attributes:
        for subject, value, holds in stated({key: given}):
            asked.setdefault((subject, holds), set()).add(value)
    if build is None:
        return VISIBLE in classes or bool(asked)
    facts = {"format": {"docx"}, "profile": build.profiles, "meta": build.switches}
    all_hold = all(bool(values & facts.get(subject, set())) == holds for (subject, holds), values in asked.items())
    return all_hold == (VISIBLE in classes)


def of_only(expression: str) -> list[Condition]:
    """`expression` is the directive's argument, such as `not html and draft`. Nothing is made of a harder one."""
    found = []
    for term in expression.strip().split(" and "):
        if not (tag := re.fullmatch(r"(not )?(?:format_|builder_)?(\w+)", term.strip())):
            return stated({"when-format": "tagged"}) if needs_a_tag(expression) else []
        found += stated({"unless-format" if tag[1] else "when-format": tag[2]})
    return found


def needs_a_tag(expression: str) -> bool:
    """Whether `only` asks for tags of the author's own, such as `draft`, which no plain build has."""
    if re.search(r"[()]|\bnot\b", expression):
        return False
    choices = (re.sub("format_|builder_", "", choice).split(" and ") for choice in expression.split(" or "))
    return all(any(tag.strip() not in BUILDERS for tag in choice) for choice in choices)


def opening(conditions: list[Condition]) -> str:
    """The first line of a div that is printed under these conditions."""
    attributes = (f"{'when' if holds else 'unless'}-{subject}={value}" for subject, value, holds in conditions)
    return f"::: {{.{VISIBLE} {' '.join(attributes)}}}"
