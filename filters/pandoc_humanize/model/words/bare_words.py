"""A quick look at a text's words, so that patterns run only where they may find something."""

_LOWER_CASE_OR_SPACE = bytes(
    ord(chr(code).lower()) if code < 128 and chr(code).isalpha() else 32 for code in range(256)
)


def bare_text(text: str) -> str:
    """In lower case and at the same offsets, with a space for all but the letters a to z."""
    return text.encode("ascii", "replace").translate(_LOWER_CASE_OR_SPACE).decode()
