"""Print findings drawn at random from a corpus, for reading and labelling.

Usage: python scripts/sample_warnings.py MANIFEST.tsv COUNT SEED [counted | suggestions]

`counted`, the default, draws from those that count toward a gate. `suggestions` draws from those that offer words to
paste, and shows the words in place.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.pipeline.checking import check_files
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.validation import manifest

KINDS = {
    "counted": lambda finding: finding.in_patterns or finding.level == "warning",
    "suggestions": lambda finding: finding.suggestion and not load_catalogue().rules[finding.rule].fix,
}


def findings_in(entry: manifest.Entry) -> list[Finding]:
    return [
        finding for finding in check_files(Job(entry.files, config=ConfigSearch.NONE)).result.findings if finding.stands
    ]


def main(path: str, count: str, seed: str, *kinds: str) -> None:
    with ProcessPoolExecutor() as pool:
        every = [finding for found in pool.map(findings_in, manifest.load(Path(path))) for finding in found]
    for kind in kinds or ["counted"]:
        findings = list(filter(KINDS[kind], every))
        print(f"{kind}: {len(findings)} in all")
        drawn = random.Random(int(seed)).sample(findings, min(int(count), len(findings)))
        for finding in sorted(drawn, key=lambda finding: (finding.rule, finding.text.lower())):
            before, match, after = finding.location.excerpt
            offer = f" → {finding.suggestion}" if kind == "suggestions" else ""
            print(f"{finding.rule[:9]}: {before[-48:]}«{match}{offer}»{after[:42]}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) >= 4 and set(sys.argv[4:]) <= KINDS.keys() else sys.exit(__doc__)
