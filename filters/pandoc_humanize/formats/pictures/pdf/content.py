"""Follow a PDF's drawing instructions, and cut out what lies off the page, outside a clip or on a hidden layer.

A drawing may be shown in several places, so all are looked at before any is cut.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Operator, Stream, String

from pandoc_humanize.formats.pictures.pdf import fonts, images
from pandoc_humanize.formats.pictures.pdf.geometry import EVERYWHERE, UNIT, Box

_PATH, _CLIP = {"m", "l", "c", "v", "y", "h", "re"}, {"W", "W*"}
_STROKE = {"S", "s", "B", "B*", "b", "b*"}
_PAINT = _STROKE | {"f", "F", "f*", "n"}
_SHOW, _LABELS = {"Tj", "TJ"}, {"BDC", "BMC", "EMC", "DP", "MP"}
_TEXT_SETTINGS = {"Tc": "letter_gap", "Tw": "word_gap", "Tz": "stretch", "TL": "leading", "Ts": "rise", "Tr": "mode"}
_NAMED_IN = {
    "Do": "/XObject",
    "Tf": "/Font",
    "gs": "/ExtGState",
    "sh": "/Shading",
    "scn": "/Pattern",
    "SCN": "/Pattern",
}
_INVISIBLE, _FIRST_CLIPPING_MODE = 3, 4
_MITRE, _BLUR = 5, 0.5  # how far ink may reach: in line widths, and in points
_NARROWEST, _WIDEST, _OVERHANG = 0.15, 1.05, 0.3  # of a letter, in ems


@dataclass
class _State:
    clip: Box | None
    matrix: Matrix = field(default_factory=Matrix)
    line_width: float = 1
    font: fonts.Font = field(default_factory=fonts.Font)
    size: float = 0
    letter_gap: float = 0
    word_gap: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0
    mode: float = 0


@dataclass
class _Drawing:
    owner: Any  # a page or a stream
    resources: Any
    steps: list[tuple[str, Any]]
    views: set[tuple[Box, float]] = field(default_factory=set)
    shown: set[int] = field(default_factory=set)  # steps
    letters: dict[int, list[Any]] = field(default_factory=dict)  # by step: each letter, or the gap that it leaves

    def named(self, group: str, name: Any) -> Any:
        return self.resources.get(group, Dictionary()).get(name) if isinstance(name, Name) else None


class Survey:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._drawings: dict[tuple[int, int], _Drawing] = {}
        self._images: dict[tuple[int, int], Box] = {}
        self._fonts: dict[tuple[int, int], fonts.Font] = {}
        layers: Any = pdf.Root.get("/OCProperties", Dictionary())
        start = layers.get("/D", Dictionary())
        off = layers.get("/OCGs", []) if start.get("/BaseState") == Name.OFF else start.get("/OFF", [])
        self._off = {layer.objgen for layer in off if layer is not None}
        if start.get("/BaseState") == Name.OFF:
            self._off -= {layer.objgen for layer in start.get("/ON", [])}

    def hides(self, node: Any) -> bool:
        return not self.is_on(node.get("/OC"))

    def is_on(self, layer: Any) -> bool:
        if not isinstance(layer, Dictionary):
            return True
        if "/OCGs" not in layer:
            return layer.objgen not in self._off
        members = layer.OCGs if isinstance(layer.OCGs, Array) else Array([layer.OCGs])
        states = [self.is_on(member) for member in iter(members)]
        policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or policies.get(str(layer.get("/P")), any(states))

    def font(self, font: Any) -> fonts.Font:
        if font is None or not font.is_indirect:
            return fonts.read(font)
        if font.objgen not in self._fonts:
            self._fonts[font.objgen] = fonts.read(font)
        return self._fonts[font.objgen]

    def look_at(self, owner: Any, resources: Any, clip: Box, line_width: float = 1) -> None:
        if owner.objgen not in self._drawings:
            self._drawings[owner.objgen] = _Drawing(owner, resources or Dictionary(), list(_steps(owner)))
        drawing = self._drawings[owner.objgen]
        if (clip, line_width) not in drawing.views:
            drawing.views.add((clip, line_width))
            _Pen(self, drawing, _State(clip, line_width=line_width)).run()

    def shows(self, thing: Any, resources: Any, state: _State) -> bool:
        if not isinstance(thing, Stream) or state.clip is None or self.hides(thing):
            return False
        if thing.get("/Subtype") == Name.Image:
            if part := UNIT.within(state.clip.before(state.matrix)):
                self._images[thing.objgen] = Box.of([*part, *self._images.get(thing.objgen, part)])
            return part is not None
        matrix = Matrix(thing.Matrix) @ state.matrix if "/Matrix" in thing else state.matrix
        if part := Box.of(thing.get("/BBox", EVERYWHERE)).within(state.clip.before(matrix)):
            self.look_at(thing, thing.get("/Resources", resources), part, state.line_width)
        return part is not None

    def cut_the_rest(self) -> None:
        drawings = self._drawings.values()
        used = [self._rewrite(drawing) for drawing in drawings]
        # A drawing with no resources of its own borrows from whichever shows it.
        borrowed = set().union(
            *(names for one, names in zip(drawings, used, strict=True) if "/Resources" not in one.owner)
        )
        for drawing, names in zip(drawings, used, strict=True):
            if "/Resources" in drawing.owner:
                drawing.owner.Resources = _only(drawing.resources, names | borrowed)
        for place, part in self._images.items():
            images.blank_outside(self._pdf.get_object(place), part)

    def _rewrite(self, drawing: _Drawing) -> set[tuple[str, str]]:
        """Gives the resources that it still names."""
        steps = list(_kept(drawing))
        content = pikepdf.unparse_content_stream([step for _, step in steps])
        if isinstance(drawing.owner, Stream):
            drawing.owner.write(content)
        else:
            drawing.owner.Contents = Stream(self._pdf, content)
        return {(_NAMED_IN[name], str(one)) for name, step in steps if name in _NAMED_IN for one in step.operands}


def _only(resources: Any, used: set[tuple[str, str]]) -> Dictionary:
    """A copy, since other pages may share the original."""
    kept = Dictionary(dict(resources.items()))
    for group in set(_NAMED_IN.values()) & set(kept.keys()):
        kept[group] = Dictionary({name: one for name, one in kept[group].items() if (group, name) in used})
    return kept


def _step(name: str, *operands: Any) -> tuple[str, Any]:
    return name, pikepdf.ContentStreamInstruction(list(operands), Operator(name))


def _steps(owner: Any) -> Iterator[tuple[str, Any]]:
    """With the two short forms for a new line of text spelled out."""
    for step in pikepdf.parse_content_stream(owner):
        name = str(step.operator)
        if name == '"':
            yield from (_step("Tw", step.operands[0]), _step("Tc", step.operands[1]))
        if name in ("'", '"'):
            yield from (_step("T*"), _step("Tj", step.operands[-1]))
        else:
            yield name, step


def _kept(drawing: _Drawing) -> Iterator[tuple[str, Any]]:
    for index, (name, step) in enumerate(drawing.steps):
        if index in drawing.shown:
            yield name, step
        elif index in drawing.letters:
            yield _step("TJ", Array(_merged(drawing.letters[index])))


def _merged(pieces: list[Any]) -> list[Any]:
    """The gaps are added up, or their sizes would spell the letters out."""
    merged: list[Any] = []
    for piece in pieces:
        if merged and isinstance(piece, bytes) == isinstance(merged[-1], bytes):
            merged[-1] += piece
        else:
            merged.append(piece)
    return [String(piece) if isinstance(piece, bytes) else piece for piece in merged]


class _Pen:
    """One pass over one drawing, which notes what can be seen."""

    def __init__(self, survey: Survey, drawing: _Drawing, state: _State) -> None:
        self._survey, self._drawing, self._state = survey, drawing, state
        self._saved: list[_State] = []
        self._layers: list[bool] = []
        self._path: list[int] = []
        self._points: list[Any] = []
        self._clips = False
        self._start_line(Matrix())

    def run(self) -> None:
        for index, (name, step) in enumerate(self._drawing.steps):
            if name in _PATH or name in _CLIP:
                self._extend_path(index, name, list(step.operands))
            elif name in _PAINT:
                self._paint(index, name)
            elif name in _SHOW:
                self._show(index, step.operands[0])
            elif name in _LABELS:
                self._label(name, list(step.operands))
            elif self._obey(name, list(step.operands)):
                self._drawing.shown.add(index)

    def _is_seen(self, box: Box, matrix: Matrix) -> bool:
        return all(self._layers) and box.through(matrix).grown(_BLUR).within(self._state.clip) is not None

    def _label(self, name: str, operands: list[Any]) -> None:
        if name == "EMC":
            del self._layers[-1:]
        elif name in ("BDC", "BMC"):
            layer = self._drawing.named("/Properties", operands[-1]) if operands[0] == Name.OC else None
            self._layers.append(self._survey.is_on(layer))

    def _obey(self, name: str, operands: list[Any]) -> bool:
        """Whether the step is needed."""
        state, drawing = self._state, self._drawing
        match name:
            case "q":
                self._saved.append(replace(state))
            case "Q" if self._saved:
                self._state = self._saved.pop()
            case "cm":
                state.matrix = Matrix(*map(float, operands)) @ state.matrix
            case "w":
                state.line_width = float(operands[0])
            case "gs" if (settings := drawing.named("/ExtGState", operands[0])) is not None:
                state.line_width = float(settings.get("/LW", state.line_width))
                state.font = fonts.Font() if "/Font" in settings else state.font
            case "Tf":
                state.font, state.size = self._survey.font(drawing.named("/Font", operands[0])), float(operands[1])
            case "BT" | "Tm":
                self._start_line(Matrix(*map(float, operands)))
            case "Td" | "TD" | "T*":
                across, up = map(float, operands or (0, -state.leading))
                state.leading = -up if name == "TD" else state.leading
                self._start_line(Matrix(1, 0, 0, 1, across, up) @ self._line)
            case "Do":
                thing = drawing.named("/XObject", operands[0])
                return all(self._layers) and self._survey.shows(thing, drawing.resources, state)
            case "INLINE IMAGE":
                return self._is_seen(UNIT, state.matrix)
            case "sh":
                return all(self._layers) and state.clip is not None
            case _ if name in _TEXT_SETTINGS:
                setattr(state, _TEXT_SETTINGS[name], float(operands[0]))
        return True

    def _extend_path(self, index: int, name: str, operands: list[Any]) -> None:
        if name == "re":
            x, y, width, height = operands
            operands = [x, y, x + width, y + height]
        self._path.append(index)
        self._points += operands
        self._clips = self._clips or name in _CLIP

    def _paint(self, index: int, name: str) -> None:
        state, box = self._state, Box.of(self._points or EVERYWHERE)
        reach = abs(state.line_width) * _MITRE if name in _STROKE else 0
        if self._clips or self._is_seen(box.grown(reach), state.matrix):
            self._drawing.shown.update(self._path, [index])
        if self._clips:
            state.clip = box.through(state.matrix).within(state.clip)
        self._path, self._points, self._clips = [], [], False

    def _start_line(self, line: Matrix) -> None:
        self._line = line
        # Where widths are unknown, so is the pen's exact place, and what a seen letter follows must stay.
        self._least = self._most = 0.0
        self._unmeasured: list[int] = []

    def _show(self, index: int, operand: Any) -> None:
        state, font = self._state, self._state.font
        scale, matrix = state.stretch / 100, self._line @ state.matrix
        pieces: list[bytes | float] = []
        is_whole = True
        for item in iter(operand) if isinstance(operand, Array) else [operand]:
            if not isinstance(item, String):
                pieces.append(float(item))
                self._advance(*[-float(item) / 1000 * state.size * scale] * 2)
                continue
            text = bytes(item)
            for at in range(0, len(text), font.code_size):
                letter = text[at : at + font.code_size]
                gap = state.letter_gap + (state.word_gap if letter == b" " else 0)
                if font.widths is None:
                    least, most = _NARROWEST, _WIDEST
                else:
                    least = most = font.widths.get(int.from_bytes(letter, "big"), font.usual_width)
                if self._letter_is_seen(most, matrix):
                    pieces.append(letter)
                    self._drawing.shown.update(self._unmeasured)
                else:
                    pieces.append(-1000 * (most + gap / state.size))
                    is_whole = False
                self._advance((least * state.size + gap) * scale, (most * state.size + gap) * scale)
        if is_whole or (font.widths is None and any(isinstance(piece, bytes) for piece in pieces)):
            self._drawing.shown.add(index)
        if font.widths is None:
            self._unmeasured.append(index)
        earlier = self._drawing.letters.get(index, pieces)
        if len(earlier) == len(pieces):
            pieces = [old if isinstance(old, bytes) else new for old, new in zip(earlier, pieces, strict=True)]
        self._drawing.letters[index] = pieces

    def _advance(self, one: float, other: float) -> None:
        self._least += min(one, other)
        self._most += max(one, other)

    def _letter_is_seen(self, width: float, matrix: Matrix) -> bool:
        state, extent = self._state, self._state.font.extent
        if not state.size or state.mode >= _FIRST_CLIPPING_MODE:
            return True
        if width > _NARROWEST and extent != EVERYWHERE:  # an accent has no width, and may lie anywhere
            extent = extent._replace(left=max(extent.left, -_OVERHANG), right=min(extent.right, width + _OVERHANG))
        ink = extent.through(Matrix(state.size * state.stretch / 100, 0, 0, state.size, 0, state.rise))
        ink = ink._replace(left=ink.left + self._least, right=ink.right + self._most)
        return state.mode != _INVISIBLE and self._is_seen(ink, matrix)
