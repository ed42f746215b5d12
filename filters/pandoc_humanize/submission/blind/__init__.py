"""Take the authors out of the files that reviewers see."""

from pandoc_humanize.submission.blind import latex_files, other_files, word_file
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.marking import Blinded, Marking
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import Upload

_UNSEEN = "No picture was looked at. See that none shows a name, a logo or a signature."
_CONVERT = "Give it as Markdown, Word or LaTeX; or blind it yourself, and upload it apart"


def blind(upload: Upload, identity: Identity, purpose: Purpose) -> Blinded:
    marking = Marking(identity, purpose)
    files, searched = upload.files, set[str]()
    if upload.is_word:
        upload = upload.with_main(word_file.blinded(files[upload.main], upload.main, marking))
        files, searched = upload.files, {upload.main}
    elif latex_files.is_latex(upload.main):
        files, searched = latex_files.blinded(files, upload.main, marking)
    elif other_files.is_document(upload.main) and identity.names:
        marking.stop(f"--blind cannot blind {upload.main}. {_CONVERT}")
    for name, data in files.items():
        marking.sweep(name, name, f"The name of {name}", "rename it")
        if name not in searched:
            marking.sweep(name, other_files.text_in(data), name, "take that out of its text or its properties")
    has_pictures = any(other_files.has_pictures(name, data) for name, data in files.items())
    unchecked = (_UNSEEN,) if has_pictures else ()
    return marking.outcome(upload._replace(files=files, unchecked=upload.unchecked + unchecked))
