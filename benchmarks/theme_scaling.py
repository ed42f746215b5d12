"""CPU time of the repeated-theme search on ten times the text, and what it misses against comparing every pair.

Usage: python benchmarks/theme_scaling.py MANIFEST.tsv
"""

import gc
import random
import statistics
import sys
import time
from itertools import groupby
from pathlib import Path

from pandoc_humanize.checks import themes, wording
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import NO_FLAGS, ConfigSearch, Job
from pandoc_humanize.validation import manifest

WORDS = 30_000


def search(paragraphs: list[tuple[str, object]]) -> list[int]:
    wording.stem.cache_clear()
    sets = [wording.content_words(text) for text, _ in paragraphs]
    return [later for later, _, _ in themes.repeats(sets, [section for _, section in paragraphs], 0.5)]


def every_pair(paragraphs: list[tuple[str, object]]) -> list[int]:
    sets = [(wording.content_words(text), section) for text, section in paragraphs]
    return [
        index
        for index, (words, section) in enumerate(sets)
        if any(other != section and wording.jaccard(words, earlier) > 0.5 for earlier, other in sets[:index])
    ]


def first_words(paragraphs: list[tuple[str, object]], words: int) -> list[tuple[str, object]]:
    return [paragraph for paragraph in paragraphs if (words := words - len(paragraph[0].split())) >= 0]


def seconds(paragraphs: list[tuple[str, object]]) -> float:
    start = time.process_time()
    search(paragraphs)
    return time.process_time() - start


def main(path: Path) -> None:
    papers = []
    for entry in manifest.load(path):
        manuscript = load(Job(entry.files, NO_FLAGS, config=ConfigSearch.NONE)).manuscript
        papers.append(
            [(b.judged, b.section) for b in manuscript.body_paragraphs if len(wording.content_words(b.judged)) >= 6]
        )
    gc.disable()  # as the command does
    found, real = (sum(len(method(paper)) for paper in papers) for method in (search, every_pair))
    print(f"repeated themes in {len(papers)} documents: {found} of the {real} that comparing every pair finds")
    # Sections are shuffled, so that the short text is of the same sort as the long one.
    sections = [list(group) for paper in papers for _, group in groupby(paper, key=lambda paragraph: paragraph[1])]
    random.Random(0).shuffle(sections)
    prose = [paragraph for section in sections for paragraph in section]
    draw, vocabulary = random.Random(0), sorted(wording.content_words(" ".join(text for text, _ in prose[:40])))[:400]
    texts = {
        "real papers": prose,
        "one text, repeated": [(t, (s, copy)) for copy in range(11) for t, s in first_words(prose, WORDS)],
        "400 words, shuffled": [(" ".join(draw.choices(vocabulary, k=60)), i // 4) for i in range(WORDS // 6)],
    }
    for name, text in texts.items():
        sizes = [first_words(text, words) for words in (WORDS, 10 * WORDS)]
        # The short text is run ten times, so that both timings are as long and meet as much noise.
        timings = [(sum(seconds(sizes[0]) for _ in range(10)) / 10, seconds(sizes[1])) for _ in range(15)]
        small, large = map(statistics.median, zip(*timings, strict=True))
        print(f"themes, {name}: {small:.3f} s, then {large:.3f} s on ten times the text, {large / small:.1f} times")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) > 1 else sys.exit(__doc__)
