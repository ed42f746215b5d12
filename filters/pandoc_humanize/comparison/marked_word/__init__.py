"""A Word file whose tracked changes lead from one version to another.

The new file is edited in place, so it keeps its styles and layout. `alignment` pairs paragraphs and rows, `wording`
finds the changed words in a pair, `blocks`, `tables` and `paragraphs` write the changes, and `carrying` brings over
what deleted text needs from the old file.
"""

from pandoc_humanize.comparison.marked_word.blocks import mark_changes
from pandoc_humanize.comparison.marked_word.version import Version
from pandoc_humanize.formats.word.revisions import number_changes


def marked(old: bytes, new: bytes) -> bytes:
    """Accepting every change gives `new`, and rejecting every change gives `old`.

    Both are taken as they would be uploaded: with earlier changes accepted, and with no comment or hidden text.
    """
    before, after = Version(old, "the old version"), Version(new, "the new version")
    mark_changes(before, after)
    after.notes.put_in_order()
    number_changes(after.package)
    return after.package.saved()
