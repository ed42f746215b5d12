"""Word files with XML of a test's choosing."""

import zipfile
from functools import cache
from pathlib import Path

from lxml import etree

from helpers.running import run
from helpers.word_reading import parts_of, with_parts


def as_word(markdown):
    return run("pandoc", "-t", "docx", "-o", "-", stdin=markdown).stdout


def word_file(markdown, **replacements):
    """A Word file from pandoc, in which each run that holds only a key is replaced by raw XML."""
    assert run("pandoc", "-o", "base.docx", stdin=markdown).returncode == 0
    with zipfile.ZipFile("base.docx") as base, zipfile.ZipFile("p.docx", "w") as result:
        for name in base.namelist():
            data = base.read(name)
            for key, xml in replacements.items() if name == "word/document.xml" else ():
                data = data.replace(key.encode(), f'</w:t></w:r>{xml}<w:r><w:t xml:space="preserve">'.encode())
            result.writestr(name, data)
    return {"p.docx": Path("p.docx").read_bytes()}


def text_run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(code, *texts):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{mark('separate')}{''.join(map(text_run, texts))}{mark('end')}"


def paragraph(*content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(content)}</w:p>"


def formatted_run(text, properties):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def style(name, properties, kind="paragraph", based_on=""):
    parent = f'<w:basedOn w:val="{based_on}"/>' if based_on else ""
    return f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>{parent}{properties}</w:style>'


def tracked(name, content=""):
    if name == "del":
        content = content.replace("<w:t ", "<w:delText ").replace("</w:t>", "</w:delText>")
        content = content.replace("w:instrText", "w:delInstrText")
    return f'<w:{name} w:id="1" w:author="B">{content}</w:{name}>'


@cache
def _blank():
    return as_word("")


def word_with(body, styles="", footnotes="", comments=""):
    """Pandoc's empty Word file, with this XML in its body and at the end of its other parts."""
    parts = parts_of(_blank())
    additions = {"document": body, "styles": styles, "footnotes": footnotes, "comments": comments}
    changed = {}
    for name, xml in additions.items():
        root = etree.fromstring(parts[f"word/{name}.xml"])
        declared = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in root.nsmap.items())
        added = list(etree.fromstring(f"<added {declared}>{xml}</added>"))
        if name == "document":
            root[0][:] = added
        else:
            root.extend(added)
        changed[f"word/{name}.xml"] = etree.tostring(root)
    return with_parts(_blank(), changed)
