import json

import pytest

from pandoc_humanize.formats.pandoc import json_ast
from pandoc_humanize.support.errors import HumanizeError

NO_ATTRIBUTES = ["", [], []]
WORD = {"t": "Str", "c": "word"}
CITATION = {
    "citationId": "a",
    "citationPrefix": [WORD],
    "citationSuffix": [{"t": "RawInline", "c": ["typst", "#h(1em)"]}],
    "citationMode": {"t": "SuppressAuthor"},
    "citationNoteNum": 2,
    "citationHash": 0,
}


def document(block):
    return {"pandoc-api-version": [1, 23, 1], "meta": {}, "blocks": [block]}


@pytest.mark.parametrize(
    "block",
    [
        {"t": "Figure", "c": [NO_ATTRIBUTES, [None, []], []]},
        {"t": "Figure", "c": [NO_ATTRIBUTES, [[], []], []]},
        {"t": "Figure", "c": [NO_ATTRIBUTES, [[WORD], []], []]},
        {"t": "Header", "c": [0, NO_ATTRIBUTES, [WORD]]},
        {"t": "Header", "c": [11, NO_ATTRIBUTES, [WORD]]},
        {"t": "Para", "c": [{"t": "Cite", "c": [[CITATION], [WORD]]}, {"t": "SoftBreak"}, {"t": "Space"}]},
    ],
)
def test_a_block_is_written_as_it_was_read(block):
    doc = json_ast.load(json.dumps(document(block)).encode())
    assert json.loads(json_ast.dump(doc)) == document(block)


@pytest.mark.parametrize("inline", [{"t": "Para", "c": []}, {"t": "Str", "c": 1}])
def test_a_node_of_the_wrong_type_is_refused(inline):
    with pytest.raises(HumanizeError, match="not a well-formed pandoc document"):
        json_ast.load(json.dumps(document({"t": "Para", "c": [inline]})).encode())
