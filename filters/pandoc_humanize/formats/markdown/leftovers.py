"""Markup that pandoc did not understand, as it stands in the text that pandoc would print."""

import re

from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_SHORTCODE = r"\{\{[<%].*?[>%]\}\}"
_TEMPLATE_TAG = r"\{%.*?%\}|\{\{ ?[\w.]+(?: ?\|[^{}]*)? ?\}\}"
_DIV_FENCE = r"(?<!\S):{3,}(?: ?\{[^{}]*\})?"
_LABEL = r"\{#[\w:.-]+[^{}]*\}"
_BOOKDOWN = r"\(#(?:fig|tab|eq):[\w-]+\)|@ref\(\S+\)|\(ref:[\w-]+\)"
# Pandoc may have made an en dash of two hyphens.
_CRITIC_MARKUP = r"\{(?:\+\+|>>|==|--|–).*?(?:\+\+|<<|==|--|–)\}"
_UNCLOSED_COMMENT = r"<!(?:--|–).{0,40}"
_LEFTOVER = lazy.regex(
    any_of(_SHORTCODE, _TEMPLATE_TAG, _DIV_FENCE, _LABEL, _BOOKDOWN, _CRITIC_MARKUP, _UNCLOSED_COMMENT)
)


def unresolved_by_bookdown(printed: str) -> list[str]:
    """A plain R Markdown format prints these as they are."""
    return re.findall(_BOOKDOWN, printed)


def leftovers(printed: str) -> list[str]:
    return _LEFTOVER.findall(printed)
