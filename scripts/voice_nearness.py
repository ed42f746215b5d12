"""Against a writer's other works, is each of their works nearer than other people's papers are?

python scripts/voice_nearness.py MANIFEST.tsv PREFIX    # PREFIX starts the paths of that writer's works
"""

import sys
from pathlib import Path

from pandoc_humanize.validation import manifest
from pandoc_humanize.voice import distance, earlier_work, texts


def main(path: Path, prefix: str) -> None:
    entries = [entry for entry in manifest.load(path) if entry.label == manifest.NEGATIVE]
    read = {entry.columns["path"]: texts.read(entry.job({}, None)) for entry in entries}
    own = {name: text for name, text in read.items() if name.startswith(prefix)}
    others = {name: earlier_work.chunk_of(text.sentences) for name, text in read.items() if name not in own}
    for name, text in own.items():
        norm = distance.norm_of(earlier_work.build([work for work in own.values() if work is not text], [], [prefix]))
        delta = norm.delta(earlier_work.chunk_of(text.sentences))
        nearer = [other for other, chunk in others.items() if norm.delta(chunk) <= delta]
        print(f"{name}: Delta {delta:.3f}, nearer than {len(others) - len(nearer)} of {len(others)}")
        print("".join(f"  not than {other} ({norm.delta(others[other]):.3f})\n" for other in nearer), end="")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
