"""Sentence length."""

from collections.abc import Iterator
from dataclasses import replace

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule


def aphorism_density(scan: Scan, rule: Rule) -> list[Match]:
    options, sentences = rule.options, scan.manuscript.body_sentences
    brief = {(s.block, s.start): s for s in sentences if s.words <= options["max-definition-words"]}
    hits = []
    for match in scan.matches(rule):
        if match.block and (sentence := brief.get((match.block, match.block.sentence_around(match.start)[0]))):
            hits.append(Match(sentence.block, sentence.start, sentence.end, term=match.term))
    if hits and len(sentences) >= options["min-sentences"]:
        definitions = 100 * len(hits) / len(sentences)
        short = 100 * sum(2 <= s.words <= options["short-sentence-words"] for s in sentences) / len(sentences)
        if definitions > options["max-definition-percent"] and short > options["max-short-percent"]:
            message = f"{rule.message} ({definitions:.1f}% of sentences are; {short:.0f}% are very short)"
            return [replace(hit, is_over_limit=True, message=message) for hit in hits]
    return hits


def sentence_uniform(scan: Scan, rule: Rule) -> Iterator[Match]:
    lengths = [sentence.words for sentence in scan.manuscript.body_sentences]
    if not lengths or len(lengths) < rule.options["min-sentences"]:
        return
    if min(lengths) > rule.options["short-words"] or max(lengths) < rule.options["long-words"]:
        message = f"{rule.message}: all {len(lengths)} have {min(lengths)} to {max(lengths)} words"
        yield Match(None, message=message, is_over_limit=True)


def sentence_overlong(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    if block not in scan.body_paragraphs:
        return
    for sentence in block.sentences:
        if sentence.words > rule.options["max-words"]:
            message = f"{rule.message}: {sentence.words} words"
            yield Match(sentence.block, sentence.start, sentence.end, message, is_over_limit=True)
