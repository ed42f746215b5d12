"""Suppression comments, which have the same words in every format."""

import re
from dataclasses import dataclass

from pandoc_humanize.model.manuscript import Suppression
from pandoc_humanize.model.source import Position
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.resources import RULES

COMMENT_AUTHOR = "humanize"  # of the comments and changes in an annotated Word copy
_DIRECTIVE = lazy.regex(r"\s*humanize(?:[-_:] ?([\w-]+)| (ignore|off|on)\b):?(.*)", re.DOTALL | re.IGNORECASE)
_REASON = lazy.regex(r"\s(?:--|[–—#]|\()|:\s|\n\s*\n")
_ACTIONS = ("humanize-ignore", "humanize-off", "humanize-on")
_LIKELY_ACTIONS = ("ignore", "off", "on", "disable", "enable")  # ours, and those of other tools
_PLAIN_WORD = lazy.regex(r"[^\d*_-]+")


@dataclass(eq=False, repr=False)
class Directive:
    action: str  # ignore, off or on
    selectors: list[str]
    words: str
    start: tuple[int, int]
    end: tuple[int, int]  # the reader sets this for `ignore`
    position: Position | None = None


def parse_directive(comment: str, start: tuple[int, int], position: Position | None = None) -> Directive | None:
    """None for a comment that is not for us. One that is mistyped is an error, lest it seem to work."""
    match = _DIRECTIVE.match(comment)
    if not match:
        return None
    name = f"humanize-{match[1] or match[2]}".lower()
    selectors = _REASON.split(match[3])[0].replace(",", " ").split()
    if _is_remark(comment, name, selectors):
        return None
    if name not in _ACTIONS:
        where = f"{position.file}:{position.line}: " if position else ""
        raise HumanizeError(f"{where}{unknown('comment', name, _ACTIONS)}")
    return Directive(name.removeprefix("humanize-"), selectors, " ".join([name, *selectors]), start, start, position)


def _is_remark(comment: str, name: str, selectors: list[str]) -> bool:
    """A co-author may open a sentence with our name: "Humanize: this reads stiffly", or "Humanize: ignore this"."""
    import difflib

    first_word = comment.split()[0]
    if first_word.startswith(("humanize-", "humanize_")) or first_word.lower().rstrip(":") in _ACTIONS:
        return False
    action = name.removeprefix("humanize-")
    if not difflib.get_close_matches(action, _LIKELY_ACTIONS, cutoff=0.8):
        return True
    return bool(selectors) and not _could_be_rule(selectors[0])


def _could_be_rule(selector: str) -> bool:
    """Most ids have a hyphen, and a few are a plain word."""
    shipped = {path.stem for path in (RULES / "checks").rglob("*.yaml")}
    return selector.lower() in shipped or not _PLAIN_WORD.fullmatch(selector)


def regions(directives: list[Directive], document_end: tuple[int, int]) -> list[Suppression]:
    found: list[Suppression] = []
    opened: list[Suppression] = []
    for directive in directives:
        start, words, position = directive.start, directive.words, directive.position
        if directive.action == "ignore":
            found.append(Suppression(directive.selectors, start, directive.end, words, position))
        elif directive.action == "off":
            # One for each rule, so that `humanize-on RULE` can end one and leave the rest.
            for selectors in [[selector] for selector in directive.selectors] or [[]]:
                named = " ".join(["humanize-off", *selectors])
                opened.append(Suppression(selectors, start, document_end, named, position))
                found.append(opened[-1])
        else:
            closing = [s for s in opened if not directive.selectors or set(s.selectors) <= set(directive.selectors)]
            for suppression in closing:
                suppression.end = start
                opened.remove(suppression)
            if directive.selectors or not closing:
                # Empty, so that its rules are checked and a stray one is reported.
                found.append(Suppression(directive.selectors, start, start, "" if closing else words, position))
    return found
