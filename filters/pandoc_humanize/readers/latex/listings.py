"""The language of a LaTeX listing, and where its code starts."""

from pandoc_humanize.model.blocks import UNKNOWN_LANGUAGE, UNLABELLED
from pandoc_humanize.support import lazy

_OPTIONS = lazy.regex(r"[ \t]*(?:\[(?:[^\[\]]|\[[^\[\]]*\]){0,2000}\])?(?:[ \t]*\{(?P<name>[\w+#-]*)\})?")
_LANGUAGE = lazy.regex(r"language\s*=\s*\{?(?:\[[^\]]*\])?\s*([\w+#-]+)")
_DEFAULT = lazy.regex(r"(?s)\\lstset\b.{0,2000}?\b(?:language|style)\s*=")
_NOT_SOURCE_CODE = ("algorithmic", "knitrout", "Shaded")  # pseudocode, or code that is already marked up


def describe(environment: str, text: str, start: int, end: int, preambles: list[str]) -> tuple[str | None, int]:
    """`start` is just after `\\begin{environment}`."""
    if environment in _NOT_SOURCE_CODE:
        return None, start
    options = _OPTIONS.match(text, start, end)
    assert options  # every part of it is optional
    named = _LANGUAGE.search(options[0])
    if language := options["name"] or (named and named[1]):
        return language.lower(), options.end()
    if environment.endswith("code") and environment != "code":  # as \newminted names them
        return environment.removesuffix("code").lower(), options.end()
    if environment != "lstlisting":
        return UNKNOWN_LANGUAGE, options.end() if environment[0].isupper() else start
    has_default = "style" in options[0] or any(_DEFAULT.search(preamble) for preamble in preambles)
    return UNKNOWN_LANGUAGE if has_default else UNLABELLED, options.end()
