"""Hold each run of words in pandoc's JSON as one Str, which leaves a tenth of the nodes to build, walk and write.

Inside a JSON string every quote is escaped, so these expressions can match only the structure.
"""

import re

_BETWEEN_WORDS = b'"},{"t":"Space"},{"t":"Str","c":"'
_JOINT = re.compile(rb'"\},\{"t":"Space"\},\{"t":"Str","c":"(?<!(?:Space|Break)"\},\{"t":"Space"\},\{"t":"Str","c":")')
_STR = re.compile(rb'\{"t":"Str","c":"([^"\\]*(?:\\.[^"\\]*)*)"\}')
_PIECE = 100_000  # bytes
_WORD_OR_SPACE = rb" |[^ ]+"


def joined(data: bytes) -> bytes:
    """A long text is taken some paragraphs at a time, since `sub` holds every word until it is done."""
    pieces, start = [], 0
    while (cut := data.find(b'{"t":"Para"', start + _PIECE)) >= 0:
        pieces.append(_JOINT.sub(b" ", data[start:cut]))
        start = cut
    return b"".join([*pieces, _JOINT.sub(b" ", data[start:])])


def parted(data: bytes) -> bytes:
    """With a Space for every space inside a Str."""
    return _STR.sub(_parted_run, data)


def _parted_run(run: re.Match[bytes]) -> bytes:
    text = run[1]
    if not (text.startswith(b" ") or text.endswith(b" ") or b"  " in text):
        return run[0].replace(b" ", _BETWEEN_WORDS)
    parts = re.findall(_WORD_OR_SPACE, text)
    return b",".join(b'{"t":"Space"}' if part == b" " else b'{"t":"Str","c":"%s"}' % part for part in parts)
