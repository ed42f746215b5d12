"""Checks on listings that a pattern alone cannot make."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import at_start
from pandoc_humanize.model.blocks import UNLABELLED, Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.secrets import places
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_FROM = lazy.regex(r"(?im)^[ \t]*FROM +(?:--\S+ +)*(?P<image>\S+)(?: +AS +(?P<stage>\S+))?")
_SHEBANG = lazy.regex(r"\s*#!.*\b(?P<shell>(?:ba|z|k|da)?sh)\b(?P<flags>.*)")
_CONTROL = lazy.regex(r"(?m)^[ \t]*(?:done|fi|esac)\b")
_SET = lazy.regex(r"(?m)(?:^|;)[ \t]*set +(-[^\n#;]*)")
_OPTIONS = {"e": "errexit", "u": "nounset"}


def secret(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    for found in block.secrets:
        message = f"This looks like {found.kind}"
        # A short password is also a word. It is masked wherever it stands, but is a leak only in code.
        if block.kind == BlockKind.CODE or found.shown or len(found.value) >= 12 or f":{found.value}@" in block.text:
            yield from (Match(block, *span, message) for span in places(found, block.text))
        atoms = [offset for offset, atom in block.atoms.items() if any(places(found, atom.shown))]
        yield from (Match(block, offset, offset + 1, message) for offset in atoms)


def no_language(scan: Scan, rule: Rule) -> Iterator[Match]:
    for listing in scan.listings:
        if listing.block.language == UNLABELLED:
            yield at_start(listing.block, f"{rule.message}; it looks like {listing.language.partition('-')[0]}")


def unpinned_image(scan: Scan, rule: Rule) -> Iterator[Match]:
    for listing in (listing for listing in scan.listings if listing.language == "dockerfile"):
        stages = {"scratch"}
        for line in _FROM.finditer(listing.text):
            image = line["image"].lower()
            tag = image.rpartition("/")[2].partition(":")[2]
            if image not in stages and "$" not in image and "@" not in image and tag in ("", "latest"):
                yield Match(listing.block, *line.span("image"))
            stages.add((line["stage"] or "").lower())


def shell_strict(scan: Scan, rule: Rule) -> Iterator[Match]:
    for listing in (listing for listing in scan.listings if listing.language == "shell"):
        shebang = _SHEBANG.match(listing.text)
        is_long = listing.text.strip().count("\n") + 1 >= rule.options["min-lines"]
        if not (shebang or (is_long and _CONTROL.search(listing.text))):
            continue
        given = " ".join([shebang["flags"] if shebang else "", *_SET.findall(listing.text)])
        letters = "".join(re.findall(r"(?<!\S)-([a-z]+)", given))
        missing = [f"-{letter}" for letter, name in _OPTIONS.items() if letter not in letters and name not in given]
        # POSIX sh may not have pipefail.
        if "pipefail" not in given and not (shebang and shebang["shell"] in ("sh", "dash")):
            missing.append("-o pipefail")
        if missing:
            yield at_start(listing.block, f"{rule.message}: it does not set {', '.join(missing)}")
