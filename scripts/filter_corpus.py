"""Put a corpus through the filter: check that it is safe, and count how often the gate fails each class.

Usage: python scripts/filter_corpus.py MANIFEST.tsv
"""

import json
import os
import re
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from corpus import Document, documents
from pandoc_humanize import filter as pandoc_filter
from pandoc_humanize.formats.pandoc import json_ast

_TARGETS = ("html", "latex", "markdown")


def _facts(node: object, found: Counter[str]) -> Counter[str]:
    """Counted from the raw JSON, so that this does not rest on the filter's own comparison."""
    if isinstance(node, list):
        for item in node:
            _facts(item, found)
    elif isinstance(node, dict):
        if node.get("t") in ("Math", "Code", "CodeBlock", "RawBlock"):
            found[json.dumps(node)] += 1
        elif node.get("t") == "Str":
            found.update(re.findall(r"\d+", node["c"]))
        else:
            found.update([node["citationId"]] if "citationId" in node else [])
            _facts(list(node.values()), found)
    return found


def _examine(document: Document) -> tuple[float | None, bool, list[str]]:
    data = document.pandoc_json()
    if data is None:
        return None, True, []
    original, faults = json.loads(data), []
    if json.loads(json_ast.dump(json_ast.load(data))) != original:
        faults.append("loading and dumping changes the AST")
    unfixed = original | {"meta": original["meta"] | {"humanize-fix": {"t": "MetaBool", "c": False}}}
    if json.loads(pandoc_filter.run(json.dumps(unfixed).encode(), "html")[0]) != unfixed:
        faults.append("`fix: false` changes the AST")
    for target in _TARGETS:
        once, result = pandoc_filter.run(data, target)
        faults += result.notices
        if json.loads(pandoc_filter.run(once, target)[0]) != json.loads(once):
            faults.append(f"a second pass changes the AST for {target}")
        if _facts(json.loads(once), Counter()) != _facts(original, Counter()):
            faults.append(f"facts change for {target}")
    return result.density, result.passed, faults


def main(manifest: str) -> int:
    corpus = documents(Path(manifest))
    densities, failed, fault_count = defaultdict(list), Counter[str](), 0
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(initializer=os.chdir, initargs=(folder,)) as pool:
        for document, (density, passed, faults) in zip(corpus, pool.map(_examine, corpus), strict=True):
            if density is None:
                print(f"{document.name}: pandoc cannot read it")
                continue
            densities[document.label].append(density)
            failed[document.label] += not passed
            fault_count += len(faults)
            for fault in faults:
                print(f"{document.name}: {fault}")
    for label, found in densities.items():
        found.sort()
        print(f"{label}: the gate fails {failed[label]} of {len(found)}; densities {found[:4]} ... {found[-6:]}")
    print(f"{fault_count} faults")
    return int(fault_count > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
