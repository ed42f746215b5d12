"""A paragraph as words, spaces and whole objects, each of which remembers the XML that it came from."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pandoc_humanize.comparison.marked_word.version import Story
from pandoc_humanize.formats.word.elements import Element, find, is_on, local_name, make, tags, value, w
from pandoc_humanize.formats.word.fields import FIELD_PARTS, long_fields, long_form
from pandoc_humanize.formats.word.notes import NOTE_KINDS
from pandoc_humanize.formats.word.package import relation_ids
from pandoc_humanize.formats.word.removal import MARKERS

OBJECT = "\ufffc"  # starts the key of whatever is not text
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"  # written without spaces
_LETTER = rf"(?:[^\W{_IDEOGRAPH}]|[\u0300-\u036f])"
_TOKEN = re.compile(rf"(?s){_LETTER}+(?:(?:['’]|(?<=\d)[.,](?=\d)){_LETTER}+)*|\s+|.")
_WRAPPERS = tags("hyperlink sdt sdtContent smartTag customXml dir bdo")
WRAPPER_PROPERTIES = tags("sdtPr sdtEndPr smartTagPr customXmlPr")
_UNSEEN = tags(f"{MARKERS} {FIELD_PARTS} lastRenderedPageBreak")
_EQUATIONS = tags("m:oMath m:oMathPara")
_MATH_SYMBOLS = tags("m:chr m:begChr m:endChr")
_MATH_PLACES = tags("m:e m:num m:den m:sub m:sup m:deg m:lim m:mr m:rad m:bar")


class Piece(NamedTuple):
    """Some text, or one element, from a run or straight from the paragraph."""

    text: str
    node: Element
    run: Element
    wrappers: tuple[Element, ...]  # the links and content controls around it, outermost first
    is_unseen: bool = False  # a bookmark or the like: the new version's are kept, and none is tracked


@dataclass
class Token:
    key: str
    text: str
    pieces: list[Piece]
    ends: Element = None  # the paragraph, if this is its mark

    @property
    def is_object(self) -> bool:
        return self.key.startswith(OBJECT)

    @property
    def seen(self) -> list[Piece]:
        return [piece for piece in self.pieces if not piece.is_unseen]

    @property
    def notes(self) -> list[Element]:
        return [piece.node for piece in self.pieces if piece.node is not None and piece.node.tag in NOTE_KINDS]


def tokens_of(paragraph: Element, story: Story) -> list[Token]:
    """The last is the paragraph's mark."""
    groups = list(_with_whole_fields(list(_pieces(paragraph, ()))))
    text = "".join("" if group[0].is_unseen else group[0].text or OBJECT for group in groups)
    words = iter(_TOKEN.findall(text))
    tokens: list[Token] = []
    waiting: list[Piece] = []
    lacking = 0  # characters that the last token still needs, since a word may span runs
    for group in groups:
        first = group[0]
        if first.is_unseen:
            (tokens[-1].pieces if lacking else waiting).append(first)
        elif not first.text:
            next(words)
            tokens.append(Token(_object_key(group, story), "", [*waiting, *group]))
            waiting = []
        else:
            at, setting = 0, _setting(first, story)
            while at < len(first.text):
                if not lacking:
                    word = next(words)
                    tokens.append(Token("", word, waiting))
                    waiting, lacking = [], len(word)
                part = first.text[at : at + lacking]
                tokens[-1].pieces.append(first._replace(text=part))
                tokens[-1].key += "".join(letter + setting for letter in part) if setting else part
                at, lacking = at + len(part), lacking - len(part)
    return [*tokens, Token("\n", "\n", waiting, paragraph)]


def _pieces(parent: Element, wrappers: tuple[Element, ...]) -> Iterator[Piece]:
    for node in parent:
        if node.tag == w("r"):
            for inner in node:
                if inner.tag == w("t"):
                    yield from [Piece(inner.text, None, node, wrappers)] if inner.text else []
                elif inner.tag != w("rPr"):
                    yield Piece("", inner, node, wrappers, inner.tag in _UNSEEN)
        elif node.tag in _WRAPPERS:
            yield from _pieces(node, (*wrappers, node))
        elif node.tag == w("fldSimple"):
            yield from _spelled_out(node, wrappers)
        elif node.tag not in (w("pPr"), *WRAPPER_PROPERTIES):
            yield Piece("", node, None, wrappers, node.tag in _UNSEEN)


def _spelled_out(field: Element, wrappers: tuple[Element, ...]) -> Iterator[Piece]:
    """Word can track a field only in its long form."""
    opening, end = long_form(field)
    yield from (Piece("", node, make("r"), wrappers, True) for node in opening)
    yield from _pieces(field, wrappers)
    yield Piece("", end, make("r"), wrappers, True)


def _with_whole_fields(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Half a field would break the file. One that spans paragraphs, such as a bibliography, is compared as text."""
    places = {piece.node: index for index, piece in enumerate(pieces) if piece.node is not None}
    ends = {places[field.content[0]]: places[field.content[-1]] for field in long_fields(places) if field.content}
    index = 0
    while index < len(pieces):
        group = pieces[index : ends.get(index, index) + 1]
        index += len(group)
        if len(group) > 1:
            code = tags(FIELD_PARTS)
            group = [p._replace(is_unseen=False) if p.is_unseen and p.node.tag in code else p for p in group]
        yield group


def _setting(piece: Piece, story: Story) -> str:
    """What changes the meaning of text, besides its letters: being raised, lowered, struck out or a link."""
    raised = value(piece.run, "rPr/vertAlign").replace("baseline", "")
    struck = "struck" if is_on(find(piece.run, "rPr/strike")) else ""
    return raised + struck + "".join(_targets(wrapper, story) for wrapper in piece.wrappers)


def _targets(node: Element, story: Story) -> str:
    """The addresses that an element itself links to, and a digest of the pictures that it shows."""
    found = []
    for relation in filter(None, map(story.relation, relation_ids(node).values())):
        data = story.version.package.parts.get(relation.part or "")
        found.append(relation.address if data is None else hashlib.sha256(data).hexdigest())
    return "".join(found)


def _object_key(group: list[Piece], story: Story) -> str:
    """What a reader sees of an object. Ids, sizes and a field's code differ between saves, and do not count."""
    key = [OBJECT]
    for piece in (piece for piece in group if not piece.is_unseen):
        node = piece.node
        if node is None:
            key.append(piece.text)
        elif node.tag in _EQUATIONS:
            key.append(node.tag + _formula(node))
        elif node.tag == w("instrText"):
            key += re.findall(r'HYPERLINK\s+("[^"]*")', node.text or "")
        elif node.tag != w("fldChar"):
            key += [local_name(node), node.get(w("char"), ""), node.get(w("type"), "")]
            for inner in node.iter("{*}*"):
                key += [_targets(inner, story), (inner.text or "") if inner.tag.endswith("}t") else ""]
    return "".join(key)


def _formula(node: Element) -> str:
    if node.tag == w("m:t"):
        return str(node.text or "")
    if node.tag in _MATH_SYMBOLS:
        return str(node.get(w("m:val"), "")).strip("()")  # Word leaves out the default
    inner = "".join(map(_formula, node))
    return f"{local_name(node)}({inner})" if node.tag in _MATH_PLACES else inner


def emphasis(token: Token) -> tuple[bool, ...]:
    return tuple(is_on(find(token.seen[0].run, f"rPr/{name}")) for name in ("b", "i", "u"))
