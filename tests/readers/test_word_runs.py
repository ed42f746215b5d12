import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import to_json
from pandoc_humanize.formats.pandoc import json_ast

WORDS = st.sampled_from(["a", "", "b c", " ", "Space", "LineBreak", '"},{"t":"Space"}', "\\", "é\u00a0"])
INLINES = st.one_of(
    WORDS.map(lambda text: {"t": "Str", "c": text}),
    st.sampled_from([{"t": "Space"}, {"t": "SoftBreak"}, {"t": "New", "c": "x"}, {"t": "Str", "c": "dose"}]),
)
RUN = [{"t": "Str", "c": "one"}, {"t": "Space"}, {"t": "Str", "c": "two"}]


@given(st.lists(INLINES, max_size=8))
def test_any_inlines_come_back_as_they_went_in(inlines):
    blocks = [{"t": "Para", "c": [*RUN, *inlines]}, {"t": "Plain", "c": [*inlines, *RUN[1:]]}]
    document = {"pandoc-api-version": [1, 23], "meta": {}, "blocks": blocks}
    data = json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()
    assert json.loads(json_ast.dump(json_ast.load_to_edit(data))) == document


@pytest.mark.parametrize("text", ["Dose fell by half.", "# Dose fell by half"])
def test_what_pandoc_writes_is_joined(text):
    (run,) = json_ast.load_to_edit(to_json(text)).content.list[0].content.list
    assert run.text == text.strip("# ")
