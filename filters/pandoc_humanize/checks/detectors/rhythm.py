"""Sentence length."""

from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.settings.rules.rule import Rule


def aphorism_density(scan: Scan, rule: Rule) -> list[Finding]:
    options, sentences = rule.options, scan.manuscript.body_sentences
    brief = {(s.block, s.start): s for s in sentences if s.words <= options["max-definition-words"]}
    hits = []
    for match in scan.matches(rule):
        if match.block and (sentence := brief.get((match.block, match.block.sentence_around(match.start)[0]))):
            hits.append(Finding(sentence.block, sentence.start, sentence.end, term=match.term))
    if hits and len(sentences) >= options["min-sentences"]:
        definitions = 100 * len(hits) / len(sentences)
        short = 100 * sum(2 <= s.words <= options["short-sentence-words"] for s in sentences) / len(sentences)
        if definitions > options["max-definition-percent"] and short > options["max-short-percent"]:
            for hit in hits:
                hit.over_limit = True
                hit.message = f"{rule.message} ({definitions:.1f}% of sentences are; {short:.0f}% are very short)"
    return hits


def sentence_uniform(scan: Scan, rule: Rule) -> Iterator[Finding]:
    lengths = [sentence.words for sentence in scan.manuscript.body_sentences]
    if not lengths or len(lengths) < rule.options["min-sentences"]:
        return
    if min(lengths) > rule.options["short-words"] or max(lengths) < rule.options["long-words"]:
        message = f"{rule.message}: all {len(lengths)} have {min(lengths)} to {max(lengths)} words"
        yield Finding(None, message=message, over_limit=True)


def sentence_overlong(scan: Scan, rule: Rule) -> Iterator[Finding]:
    for sentence in scan.manuscript.body_sentences:
        if sentence.words > rule.options["max-words"]:
            message = f"{rule.message}: {sentence.words} words"
            yield Finding(sentence.block, sentence.start, sentence.end, message, over_limit=True)
