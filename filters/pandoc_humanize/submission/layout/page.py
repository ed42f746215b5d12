"""Line numbers, page numbers and spacing, in whichever format the upload is."""

from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.journals import Layout
from pandoc_humanize.submission.layout import latex_page, word_page
from pandoc_humanize.submission.render.building import is_latex
from pandoc_humanize.submission.upload import Upload


def laid_out(document: Document, upload: Upload, wanted: Layout) -> Upload:
    if upload.has_own_layout:
        remark = "The layout is your own, and not the journal's. Check its line numbers and spacing."
        return upload._replace(remarks=(*upload.remarks, remark))
    if upload.is_word:
        return upload.with_main(word_page.laid_out(upload.files[upload.main], wanted))
    if is_latex(document, upload):
        return latex_page.laid_out(upload, wanted)
    return upload._replace(unchecked=(*upload.unchecked, "The journal's line numbers and spacing were not set."))
