"""The filter that makes a document a manuscript. Pandoc runs it after the author's filters, and before citeproc."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from pandoc_humanize.submission.render.word import byline, cleaning, nodes, pictures, sections
from pandoc_humanize.submission.render.word.numbering import Numbering
from pandoc_humanize.submission.render.word.plan import VARIABLE, Plan
from pandoc_humanize.submission.render.word.pointers import Pointers
from pandoc_humanize.submission.render.word.raw_markup import RawMarkup
from pandoc_humanize.submission.render.word.targets import Targets


def _printed(doc: dict[str, Any]) -> dict[str, Any]:
    """The same lists as the document's, so that a change to one is a change to both."""
    return {key: doc["meta"].get(key) for key in ("title", "subtitle", "author", "abstract")} | {"body": doc["blocks"]}


def make_manuscript(doc: dict[str, Any], plan: Plan) -> None:
    meta, body = doc["meta"], doc["blocks"]
    level = Numbering(Targets(meta), plan, body).top_level
    sections.from_metadata(meta, body, level)
    nodes.rewrite(body, cleaning.with_paragraphs_joined)
    nodes.rewrite(_printed(doc), lambda items: cleaning.for_readers(items, meta, plan))
    nodes.rewrite(_printed(doc), RawMarkup(plan).converted)
    byline.write(meta, body, plan)
    byline.write_keywords(meta, body, plan)
    cleaning.write_date(meta)

    targets = Targets(meta)
    numbering = Numbering(targets, plan, body)
    body[:] = numbering.blocks(body)
    pointers = Pointers(targets, plan, sections.bibliography_keys(meta, plan))
    nodes.rewrite(_printed(doc), pointers.resolved)
    if plan.numbers_sections or pointers.needs_section_numbers:
        numbering.number_headings()

    sections.leave_citations_as_typed(meta, _printed(doc), plan)
    sections.place_references(meta, body, level)
    pictures.place(_printed(doc), plan)
    nodes.rewrite(_printed(doc), cleaning.tidied)
    cleaning.name_leftovers(_printed(doc), plan)


if __name__ == "__main__":
    document, plan_file = json.load(sys.stdin.buffer), Path(os.environ[VARIABLE])
    our_plan = Plan.load(plan_file)
    make_manuscript(document, our_plan)
    our_plan.save(plan_file)
    json.dump(document, sys.stdout)
