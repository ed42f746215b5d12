"""The pictures in a Word file, which pandoc or Word made. Each goes to the legend that stands beside it."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import groupby, pairwise
from typing import NamedTuple

from rapidfuzz import fuzz

from pandoc_humanize.formats.word.elements import is_inside
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import paragraphs_in, text_of
from pandoc_humanize.formats.word.styles import style_id_of
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.displays.names import leading_name
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.words.text import simplify
from pandoc_humanize.submission.layout.pictures.picture import Artwork, Found
from pandoc_humanize.submission.layout.pictures.word_drawings import Drawing, drawings_in

_ICON = 0.75  # inches; a picture in running text that is no taller is a symbol
_LOGO = 2.5  # inches; a picture with no legend that is no larger is passed over in silence
_ALIKE = 80  # of 100; a built legend differs from its source by its citations, formulas and masks
_PANEL_LABELS = re.compile(r"(?:\W*\b[A-Za-z]\b)*\W*")


class _Legend(NamedTuple):
    figure: Display


class _Group(NamedTuple):
    """Pictures with no text between them."""

    drawings: tuple[Drawing, ...]
    is_closed: bool = False  # pandoc set it apart as a figure, with its caption below

    @property
    def artwork(self) -> Artwork:
        large = [drawing for drawing in self.drawings if drawing.size > _ICON]
        return reduce(Artwork.plus, (drawing.artwork for drawing in large or self.drawings))


_Item = _Legend | _Group | None  # None: other text


def find(docx: bytes, figures: list[Display]) -> Found:
    items = _merged(list(_items(Package(docx), figures)))
    artwork: dict[Display, Artwork] = {}
    paired: set[int] = set()
    for legend, group in _neighbours(items):
        named, pictures = items[legend], items[group]
        if isinstance(named, _Legend) and isinstance(pictures, _Group) and not {legend, group} & paired:
            earlier = artwork.get(named.figure, Artwork())
            if not set(pictures.artwork.pictures) & set(earlier.pictures):  # a figure may be shown again at the end
                artwork[named.figure] = earlier.plus(pictures.artwork)
            paired |= {legend, group}
    loose = {at: item for at, item in enumerate(items) if isinstance(item, _Group) and at not in paired}
    unpictured = [figure for figure in figures if figure not in artwork]
    start = max(
        (at for at, item in enumerate(items) if isinstance(item, _Legend) and item.figure in unpictured), default=-1
    )
    # Many journals want a list of legends, and then the pictures, each on a page of its own.
    after = [drawing for at, group in loose.items() if at > start for drawing in group.drawings]
    if unpictured and len(after) == len(unpictured):
        artwork |= {f: d.artwork._replace(is_by_order=True) for f, d in zip(unpictured, after, strict=True)}
        loose = {at: group for at, group in loose.items() if at <= start}
    return Found(artwork, sum(drawing.size > _LOGO for group in loose.values() for drawing in group.drawings))


def _neighbours(items: list[_Item]) -> list[tuple[int, int]]:
    """The places of a legend and of the pictures beside it, the surest pairs first."""
    sure, below, above = [], [], []
    for is_text, run in groupby(range(len(items)), key=lambda at: items[at] is None):
        places = [] if is_text else list(run)
        if _is_list_then_pictures([items[at] for at in places]):
            continue
        opens_with_picture = bool(places) and isinstance(items[places[0]], _Group)
        ends_with_picture = bool(places) and isinstance(items[places[-1]], _Group)
        for first, second in pairwise(places):
            one, other = items[first], items[second]
            if isinstance(one, _Group) and isinstance(other, _Legend):
                below.append((second, first))
                if one.is_closed or (opens_with_picture and not ends_with_picture):
                    sure.append((second, first))
            elif isinstance(one, _Legend) and isinstance(other, _Group) and not other.is_closed:
                above.append((first, second))
                if ends_with_picture and not opens_with_picture:
                    sure.append((first, second))
    # A picture between two legends goes the way that most of the paper's pictures go.
    is_mostly_above = sum(legend < group for legend, group in sure) * 2 > len(sure)
    return sure + (above + below if is_mostly_above else below + above)


def _is_list_then_pictures(run: list[_Item]) -> bool:
    """The last legend of a list is not the first picture's."""
    last = run[-1] if run else None
    is_list = all(isinstance(item, _Legend) for item in run[:-1])
    return is_list and isinstance(last, _Group) and not last.is_closed and len(last.drawings) > 1 and len(run) > 2


def _merged(items: list[_Item]) -> list[_Item]:
    kept: list[_Item] = []
    for item in items:
        last = kept[-1] if kept else None
        if isinstance(item, _Group) and isinstance(last, _Group) and not (item.is_closed or last.is_closed):
            kept[-1] = _Group(last.drawings + item.drawings)
        elif item != last:
            kept.append(item)
    return kept


def _items(package: Package, figures: list[Display]) -> Iterator[_Item]:
    paragraphs = paragraphs_in(package.tree(package.main))
    texts = [" ".join(simplify(text_of(paragraph)).split()) for paragraph in paragraphs]
    legends = _Legends(figures)
    for at, (paragraph, text) in enumerate(zip(paragraphs, texts, strict=True)):
        drawings = list(drawings_in(paragraph, package))
        figure = legends.figure_of(text, is_caption="Caption" in style_id_of(paragraph))
        is_prose = figure is None and not legends.is_inside_figure(text)
        if figure or is_prose:
            drawings = [d for d in drawings if d.size > _ICON or (figure and not d.follows_text)]
        if is_prose and not is_inside(paragraph, "txbxContent"):
            yield None
        is_captioned = style_id_of(paragraph) == "CaptionedFigure"
        is_closed = is_captioned and not legends.is_panel_caption("".join(texts[at + 1 : at + 2]))
        if before := tuple(d for d in drawings if not (figure and d.follows_text)):
            yield _Group(before, is_closed)
        if figure:
            yield _Legend(figure)
            if after := tuple(d for d in drawings if d.follows_text):
                yield _Group(after)


class _Legends:
    """Knows a figure's text again in the Word file."""

    def __init__(self, figures: list[Display]) -> None:
        self._figures = figures
        self._captions = [(figure, _key_of(block)) for figure in figures for block in figure.caption]
        self._notes = [_key_of(block) for figure in figures for block in figure.notes]
        self._seen: set[tuple[Display, str]] = set()

    def figure_of(self, text: str, is_caption: bool) -> Display | None:
        name, key = leading_name(text), _key(text)
        numbered = [f for f in self._figures if name and f.number in (name.number, name.number + name.panel)]
        if name and name.kind != TargetKind.FIGURE:
            return None
        if name and not key:  # a bare "Figure 2"
            return next(iter(numbered), None)
        if not key or (key in self._notes and all(key != words for _, words in self._captions)):
            return None
        # Of two figures with one caption, the first that has not been met.
        ranked = [
            (_likeness(key, words, is_caption), figure in numbered, (figure, words) not in self._seen, -at)
            for at, (figure, words) in enumerate(self._captions)
        ]
        if not ranked or (best := max(ranked))[0] < _ALIKE:
            return next(iter(numbered), None) if is_caption else None
        self._seen.add(self._captions[-best[-1]])
        return self._captions[-best[-1]][0]

    def is_panel_caption(self, text: str) -> bool:
        key = _key(text)
        is_legend = any(key == words for _, words in self._captions)
        return not is_legend and any(key and fuzz.ratio(key, words) >= _ALIKE for words in self._notes)

    def is_inside_figure(self, text: str) -> bool:
        return bool(_PANEL_LABELS.fullmatch(text)) or self.is_panel_caption(text)


def _likeness(key: str, words: str, is_caption: bool) -> float:
    """A short caption may be outweighed by the citation that is printed in it."""
    within = fuzz.partial_ratio(key, words) - 10 if is_caption and len(words) < len(key) and words else 0
    return float(max(fuzz.ratio(key, words), within))


def _key_of(block: Block) -> str:
    return _key(re.sub(r"^\W+", "", block.plain))


def _key(text: str) -> str:
    """A legend's letters and digits, without its number."""
    name = leading_name(text)
    return re.sub(r"[\W_]+", "", text[name.end if name else 0 :]).lower()
