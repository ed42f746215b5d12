"""Make rules/words/english.txt from SCOWL word lists, such as Debian's wamerican and wbritish.

Usage: python scripts/make_word_list.py WORD_LIST...

A word that the lists also have with a capital (bell, Bell) is marked with a star: it may be a name.
"""

import re
import sys
from pathlib import Path

TARGET = Path(__file__).parent.parent / "rules" / "words" / "english.txt"


def main(sources: list[str]) -> None:
    words = {word for source in sources for word in Path(source).read_text("utf-8").split()}
    entries = [f"{word}*" if word.capitalize() in words else word for word in words if re.fullmatch("[a-z]{2,}", word)]
    TARGET.write_bytes("".join(f"{entry}\n" for entry in sorted(entries)).encode())


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
