"""Write each cross-reference as the name and number of what it points to."""

import re
from itertools import groupby
from urllib.parse import unquote

from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan
from pandoc_humanize.submission.render.word.targets import PREFIXES, Target, Targets

_KEY = re.compile(rf"(?i:{'|'.join(PREFIXES.values())}|tab)[:-]")
_WORD = r"fig(?:ure)?|tab(?:le)?|tbl|eq(?:n|uation)?|sec(?:t|tion)?|chapter|appendix|listing|theorem|lemma"
# The author has typed the word, as in "Figure @fig:a" or "Figures 1 and @fig:b".
_NAMED_ALREADY = re.compile(
    rf"(?i)(?:\b(?:{_WORD})(?:s?\.|s)?|§"
    rf"|\b(?:{_WORD})s\.? (?:\(?\w?[\d.]+\w?\)?(?:,? (?:and|or|to)|,|[–-]) ?)+) ?[({{]?$"
)
_ENDS_SENTENCE = re.compile(r"(?i)\b(?:figure|table|equation|section|chapter|appendix|listing|theorem|lemma)s?\. ?$")
_IN_MATH = re.compile(r"\\href\{pointer:(\w+):([^{}]+)\}\{\?\}|\\(ref|eqref)\{([^{}]+)\}")
_BARE_COMMANDS = ("ref", "eqref", "subref", "labelcref")


class Pointers:
    def __init__(self, targets: Targets, plan: Plan, own_keys: set[str]) -> None:
        """`own_keys` are those of the bibliography, which stay citations whatever they look like."""
        self._targets, self._plan, self._own_keys = targets, plan, own_keys
        self.needs_section_numbers = False

    def resolved(self, items: Nodes) -> Nodes:
        result: Nodes = []
        for index, item in enumerate(items):
            if item["t"] == "Math":
                item["c"][1] = _IN_MATH.sub(self._in_math, item["c"][1])
            made = self._pointer(item, result) if item["t"] in ("Cite", "Link") else None
            if made is not None and item["t"] == "Cite":
                _take_off_marks(result, items[index + 1 : index + 2])
            result += [item] if made is None else made
        return result

    def _in_math(self, found: re.Match[str]) -> str:
        return f"\\text{{{nodes.text_of(self._command(found[1] or found[3], found[2] or found[4], True))}}}"

    def _pointer(self, item: Node, before: Nodes) -> Nodes | None:
        words = nodes.text_of(before[-14:])
        is_named = bool(_NAMED_ALREADY.search(words)) and not _ENDS_SENTENCE.search(words)
        if item["t"] == "Cite":
            return self._citation(item, is_named or words.endswith("!"))
        address = unquote(item["c"][2][0])
        if address.startswith("counter:"):
            return []
        if address.startswith("pointer:"):
            _, command, labels = address.split(":", 2)
            return self._command(command, labels, is_named)
        if "reference-type" in nodes.options_of(item) or (address.startswith("#") and not item["c"][1]):
            return self._myst(address[1:], is_named)
        return None

    def _find(self, label: str) -> Target:
        spellings = (label, label[:1].lower() + label[1:], label.replace("tab:", "tbl:"))
        for spelling in spellings:
            if target := self._targets.find(spelling):
                if spelling in self._targets.repeated:
                    self._plan.problems.append(f"the label {label} is used twice, so its cross-reference is unsure")
                return target
        self._plan.problems.append(f"the cross-reference {label} is not resolved; nothing numbered has that label")
        return Target("", "", "", label)

    def _is_pointer(self, key: str) -> bool:
        is_labelled = self._plan.kind == "myst" and self._targets.find(key.lower())
        return self._plan.kind != "latex" and key not in self._own_keys and bool(_KEY.match(key) or is_labelled)

    def _citation(self, item: Node, is_named: bool) -> Nodes | None:
        ours = [cited for cited in item["c"][0] if self._is_pointer(cited["citationId"])]
        if not ours:
            return None
        keys = [cited["citationId"].lower() if self._plan.kind == "myst" else cited["citationId"] for cited in ours]
        if len(ours) > 1 and not any(cited["citationPrefix"] or cited["citationSuffix"] for cited in ours):
            made = self._listed([*map(self._find, keys)], is_named or _wants_bare(ours[0]))
        else:
            made = nodes.joined([self._with_affixes(*pair, is_named) for pair in zip(ours, keys, strict=True)], "; ")
        others = [cited for cited in item["c"][0] if cited not in ours]
        return [*made, {"t": "Space"}, node("Cite", [others, item["c"][1]])] if others else made

    def _with_affixes(self, cited: Node, key: str, is_named: bool) -> Nodes:
        prefix = cited["citationPrefix"]
        is_bare = is_named or _wants_bare(cited) or bool(_NAMED_ALREADY.search(nodes.text_of(prefix)))
        gap = nodes.words(" " if prefix else "")
        return [*prefix, *gap, *self._listed([self._find(key)], is_bare), *cited["citationSuffix"]]

    def _command(self, command: str, labels: str, is_named: bool) -> Nodes:
        if command == "pageref":
            self._plan.problems.append(f"\\pageref{{{labels}}} is not resolved, as Word has other pages; name the part")
            return []
        found = [self._find(label.strip()) for label in labels.split(",")]
        if command in ("nameref", "subref"):
            return nodes.words(found[0].title if command == "nameref" else found[0].number[-1:])
        if command not in ("ref", "labelcref"):
            found = [one._replace(number=f"({one.number})") if one.kind == "equation" else one for one in found]
        return self._listed(found, is_named or command in _BARE_COMMANDS, " to " if "range" in command else " and ")

    def _myst(self, label: str, is_named: bool) -> Nodes:
        if not self._targets.find(label) and label in self._plan.pages:
            return nodes.words(self._plan.pages[label])
        target = self._find(label)
        if target.kind == "equation":
            return self._listed([target._replace(number=f"({target.number})")], True)
        is_by_title = target.kind == "section" and not is_named
        return self._listed([target._replace(number="") if is_by_title else target], is_named)

    def _listed(self, found: list[Target], is_bare: bool, last_joint: str = " and ") -> Nodes:
        phrases = []
        for (kind, has_number), group in groupby(found, lambda target: (target.kind, bool(target.number))):
            numbers = [nodes.words(target.number or target.title) for target in group]
            self.needs_section_numbers |= has_number and kind in ("section", "appendix")
            word = f"{self._targets.pointer_word(kind, len(numbers) > 1)} " if has_number and not is_bare else ""
            phrases.append([*nodes.words(word), *_in_a_row(numbers, last_joint)])
        return _in_a_row(phrases, " and ")


def _wants_bare(cited: Node) -> bool:
    return bool(cited["citationMode"]["t"] == "SuppressAuthor")


def _in_a_row(parts: list[Nodes], last_joint: str) -> Nodes:
    return nodes.joined([nodes.joined(parts[:-1], ", "), parts[-1]], last_joint) if len(parts) > 1 else parts[0]


def _take_off_marks(before: Nodes, after: Nodes) -> None:
    """pandoc-xnos writes `{@fig:a}`, `+@fig:a`, `*@fig:a` and `!@fig:a`."""
    if not before or before[-1]["t"] != "Str":
        return
    before[-1]["c"] = re.sub(r"(?<![^({])[+*!]$", "", before[-1]["c"])
    if before[-1]["c"].endswith("{") and after and after[0]["t"] == "Str" and after[0]["c"].startswith("}"):
        before[-1]["c"], after[0]["c"] = before[-1]["c"][:-1], after[0]["c"][1:]
