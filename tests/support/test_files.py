import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import PLAIN
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import decode

ENCODINGS = ["utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
PIECES = ["“sharp”", "it’s", "§2", "5 µm", "±", "—", "Müller", "\r\n", "\n\n", "| a | b |\n|---|---|\n", "$x_1$", PLAIN]


@pytest.mark.parametrize("encoding", ENCODINGS)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.booleans())
def test_text_is_read_and_written_back_byte_for_byte(encoding, pieces, has_mark):
    text = " ".join([PLAIN, *pieces])
    data = (("\ufeff" if has_mark and encoding != "cp1252" else "") + text).encode(encoding)
    decoded = decode(data, "p.md")
    assert (decoded.text, decoded.encode(decoded.text)) == (text, data)


@pytest.mark.parametrize(
    "text", ["", "é", "§2", "“a”", "±±± ××× ‰‰", "日本語です。", '<?xml encoding="windows-1252"?>é']
)
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode(), "p.md").text == text


@pytest.mark.parametrize("tail", [b"\xe2\x80", b" \xe2\x80", b"\x93pasted\x94"])
@pytest.mark.parametrize("text", ["Dose rose → fell.", "“Sharp” margins.", "Müller’s scans."])
def test_damaged_utf8_is_refused(text, tail):
    with pytest.raises(HumanizeError, match="Save it again as UTF-8"):
        decode((PLAIN + text).encode() + tail, "p.md")
