"""Does a text keep to its Diátaxis mode?"""

from collections.abc import Iterator

from pandoc_humanize.checks.limits import gathered
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.steps import steps
from pandoc_humanize.checks.wording import at, at_start
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule


def no_steps(scan: Scan, rule: Rule) -> Iterator[Match]:
    body = scan.manuscript.body
    if body and max(len(steps(scan.manuscript)), sum(block.is_step for block in body)) < rule.options["min-steps"]:
        yield at_start(body[0])


def no_check(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript = scan.manuscript
    shows_output = any(block.language in ("output", "stdout") for block in manuscript.listings)
    if manuscript.body and not shows_output and not scan.matches(rule):
        yield at(manuscript.body[-1].sentences[-1])


def walkthrough(scan: Scan, rule: Rule) -> Iterator[Match]:
    hits = scan.standing(rule, scan.matches(rule))
    hits += [step for step in scan.standing(rule, steps(scan.manuscript)) if step.block and step.block.is_step]
    if hits and len(hits) >= rule.options["min-signs"]:
        yield gathered(sorted(hits, key=lambda hit: hit.place), f"{rule.message} ({len(hits)} signs)")


def procedure(scan: Scan, rule: Rule) -> Iterator[Match]:
    hits, sentences = scan.standing(rule, steps(scan.manuscript)), len(scan.manuscript.prose_sentences)
    is_much = 100 * len(hits) > rule.options["max-percent"] * sentences
    numbered = sum(bool(hit.block and (hit.block.is_step or hit.block.kind == BlockKind.HEADING)) for hit in hits)
    if hits and (len(hits) if is_much else numbered) >= rule.options["min-steps"]:
        yield gathered(hits, f"{rule.message} ({len(hits)} steps)")
