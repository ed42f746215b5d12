"""The rules that need an algorithm. Each is a function named after its rule, in the module listed here.

In a family, the function's name leaves out the family's: `structure-passive` is `passive`.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.settings.rules.rule import Rule

if TYPE_CHECKING:
    from pandoc_humanize.checks.scan import Scan

Detector = Callable[["Scan", Rule], Iterable[Finding]]

_MODULES = {
    "checks.detectors.lists": ("rule-of-three", "synonym-cycling", "false-range"),
    "checks.detectors.rhythm": ("aphorism-density", "sentence-uniform", "sentence-overlong"),
    "checks.detectors.emphasis": ("emphasis-density",),
    "checks.detectors.letters": ("draft-line-number",),
    "checks.detectors.language": ("not-english",),
    "checks.detectors.headings": ("heading-case",),
    "checks.detectors.quotes": ("curly-quotes",),
    "checks.detectors.pointers": ("section-sign", "self-reference"),
    "checks.detectors.disclosure": ("ai-disclosure",),
}


def detector(rule: Rule) -> Detector:
    if rule.family:
        module, name = f"checks.detectors.{rule.family}", rule.id.removeprefix(f"{rule.family}-")
    else:
        module, name = next(module for module, ids in _MODULES.items() if rule.id in ids), rule.id
    function: Detector = getattr(import_module(f"pandoc_humanize.{module}"), name.replace("-", "_"))
    return function
