"""From a reader's blocks to a Manuscript: the steps that every format shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pandoc_humanize.model.assembly import letters
from pandoc_humanize.model.assembly.directives import Directive, regions
from pandoc_humanize.model.assembly.statements import find_statements
from pandoc_humanize.model.blocks import Block, Mark
from pandoc_humanize.model.kinds import BlockKind, DocumentKind, MarkKind, Role
from pandoc_humanize.model.manuscript import Exemption, Exemptions, Manuscript, Suppression, Unread
from pandoc_humanize.model.markup import Markup
from pandoc_humanize.model.source import Position
from pandoc_humanize.model.structure.sections import divide
from pandoc_humanize.model.structure.titles import Titles
from pandoc_humanize.model.words import secrets
from pandoc_humanize.model.words.text import CODE


@dataclass(eq=False, repr=False)
class Draft:
    """What a reader has collected, in reading order."""

    blocks: list[Block] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    suppressions: list[Suppression] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)
    markup: Markup = field(default_factory=Markup)
    exemptions: list[Exemptions] = field(default_factory=list)
    has_chapters: bool = False  # so its first heading is no title of a paper

    @property
    def here(self) -> tuple[int, int]:
        """The start of the next block."""
        return len(self.blocks), 0

    def extend(self, other: "Draft") -> None:
        shift = len(self.blocks)
        placed: list[Suppression | Directive] = [*other.suppressions, *other.directives]
        for item in placed:
            item.start, item.end = (item.start[0] + shift, item.start[1]), (item.end[0] + shift, item.end[1])
        for block in other.blocks:
            self.add(block)
        self.unread += other.unread
        self.suppressions += other.suppressions
        self.directives += other.directives
        self.exemptions += other.exemptions
        self.markup.extend(other.markup)

    def pass_over(self, reason: str, text: str, position: Position | None = None) -> None:
        self.exemptions.append(lambda: [Exemption(reason, text, position)])

    def add(self, block: Block) -> None:
        block.index = len(self.blocks)
        self.blocks.append(block)

    def assemble(self, kind: DocumentKind | None, section_titles: Mapping[str, Sequence[str]]) -> Manuscript:
        found = _conceal_secrets(self.blocks)
        sections = divide(self.blocks, Titles(section_titles), self.has_chapters)
        kind = kind or letters.guess_kind(self.blocks)
        if kind == DocumentKind.LETTER:
            letters.exempt_reviewers(self.blocks, self.markup)
        statements = find_statements(sections)
        for statement in statements:
            for span in statement.spans:
                span.block.hidden.append((span.start, span.end))
        suppressions = self.suppressions + regions(self.directives, self.here)
        unread = [u._replace(text=secrets.masked(u.text, [*found, *secrets.keys_in(u.text)])) for u in self.unread]
        return Manuscript(
            self.blocks, sections, kind, statements, unread, suppressions, found, self.markup, self.exemptions
        )


def _conceal_secrets(blocks: list[Block]) -> tuple[secrets.Secret, ...]:
    """A secret is masked wherever it stands, whichever rules run."""
    texts = ["\n".join([block.text, *(atom.shown for atom in block.atoms.values())]) for block in blocks]
    code = [block.text for block in blocks if block.kind == BlockKind.CODE and block.zone != Role.REFERENCES]
    code += [atom.shown.strip("`") for block in blocks for at, atom in block.atoms.items() if block.text[at] == CODE]
    by_value: dict[str, secrets.Secret] = {}
    for secret in (*secrets.keys_in("\n\0".join(texts)), *secrets.passwords_in("\n".join(code))):
        by_value.setdefault(secret.value, secret)
    if not by_value:
        return ()
    for block, text in zip(blocks, texts, strict=True):
        block.secrets = tuple(secret for value, secret in by_value.items() if value in text)
        if block.kind != BlockKind.CODE:  # so that no rule takes one for a word, and names it
            block.marks += [
                Mark(MarkKind.OPAQUE, *span) for s in block.secrets for span in secrets.places(s, block.text)
            ]
    return tuple(by_value.values())
