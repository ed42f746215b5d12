"""Typst shows one page of a PDF. The others are emptied, and so each keeps its number."""

import posixpath

from pandoc_humanize.formats import typst
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.submission.upload import Upload


def without_unused_pages(upload: Upload) -> Upload:
    texts = {name: data.decode("utf-8", "replace") for name, data in upload.files.items() if name.endswith(".typ")}
    nodes = [node for name, text in texts.items() for node in typst.parse(SourceFile(name, text)).walk()]
    calls = [typst.call_of(node) for node in nodes if node.kind == "function call"]
    pages = [call.named["page"].text for call in calls if call.name.endswith("image") and "page" in call.named]
    if not all(map(str.isdecimal, pages)):
        return upload  # a loop over the pages
    files = dict(upload.files)
    for name in [name for name, data in files.items() if data.startswith(b"%PDF")]:
        from pandoc_humanize.formats.pictures import pdf

        own = posixpath.basename(name)
        direct = [call for call in calls if call.name == "image" and call.positional and own in call.positional[0].text]
        shown = {int(call.named["page"].text) if "page" in call.named else 1 for call in direct}
        is_also_passed_on = not direct or len(direct) < sum(text.count(own) for text in texts.values())
        files[name] = pdf.emptied_but(files[name], {1, *map(int, pages)} if is_also_passed_on else shown)
    return upload._replace(files=files)
