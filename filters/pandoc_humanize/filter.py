"""The pandoc filter: a document's AST in, the fixed AST out, and the report on standard error."""

import os
import sys
from pathlib import Path

from pandoc_humanize import reports
from pandoc_humanize.checks import engine
from pandoc_humanize.checks.detectors.disclosure import stays
from pandoc_humanize.cli import console
from pandoc_humanize.fixes import ast
from pandoc_humanize.pipeline import baseline
from pandoc_humanize.readers.pandoc import json_ast
from pandoc_humanize.readers.pandoc.metadata import document_settings
from pandoc_humanize.settings import config as configuration
from pandoc_humanize.settings import project
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.layers import document_layer, file_layers, make_layer
from pandoc_humanize.verdict.result import Result, judge, shown_text


def main(target: str) -> int:
    output, result = run(sys.stdin.buffer.read(), target)
    console.show(sys.stderr, [result])
    if not result.passed:
        return 1
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()
    return 0


def run(data: bytes, target: str) -> tuple[bytes, Result]:
    doc = json_ast.load(data)
    layers = [*file_layers(Path.cwd()), *(document_layer(name, raw) for name, raw in document_settings(doc))]
    if report := os.environ.get("HUMANIZE_REPORT"):
        layers.append(make_layer("HUMANIZE_REPORT", {"report": report}))
    config = configuration.resolve(layers)
    for path in config.settings.report:
        reports.check_destination(Path(path))
    try:
        outcome = ast.fix(doc, config, target) if config.settings.fix else ast.Outcome(ast.read(doc, config))
    except ast.FactsChanged as error:
        outcome = ast.Outcome(ast.read(json_ast.load(data), config))
        outcome.notices.append(f"nothing was fixed, because a fix would have changed a fact ({error})")
    result = _judge(outcome, config)
    for path in config.settings.report:
        reports.write(Path(path), [result])
    if config.settings.history:
        from pandoc_humanize.history.recording import record

        result.notices += record([(result, config.settings)])
    return json_ast.dump(doc) if outcome.is_changed else data, result


def _judge(outcome: ast.Outcome, config: Config) -> Result:
    found = engine.run(outcome.manuscript, config)
    for finding in found.findings:
        if finding.move and (reason := outcome.stuck.get(finding.move.statement.key)):
            stays(finding, reason)
    if config.settings.baseline:
        baseline.apply(Path(config.settings.baseline), found.findings, None)
    if os.path.isdir(reviews := project.private_file(Path(), None, project.REVIEWS)):
        from pandoc_humanize.pipeline import review_notes

        outcome.notices += review_notes.add(reviews, found, ())
    result = judge(outcome.manuscript, found, config, earlier=outcome.findings)
    if reports.wants_detail(config.settings.report):
        result.text = shown_text(outcome.manuscript)
    result.notices += outcome.notices
    result.metrics["quotes_changed"] = outcome.quotes_changed
    return result
