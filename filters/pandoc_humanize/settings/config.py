"""Settings and rules, resolved for one document."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from pandoc_humanize.model.kinds import Level
from pandoc_humanize.settings.journals import Journal, load_journal
from pandoc_humanize.settings.layers import Layer, audience_layer, document_layer, shipped_layer
from pandoc_humanize.settings.rules.catalogue import Catalogue, load_catalogue
from pandoc_humanize.settings.rules.options import configure
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.settings.values import within

# These run only where a kind, an audience, a mode or the user's settings turn them on.
_DORMANT = ("structure", "audience", "mode")


class _Running(Mapping[str, Rule]):
    """Some of the known rules. None is read before it is wanted."""

    def __init__(self, known: Mapping[str, Rule], ids: Iterable[str]) -> None:
        self._known, self._ids = known, {rule_id: rule_id for rule_id in ids}

    def __getitem__(self, rule_id: str) -> Rule:
        return self._known[self._ids[rule_id]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


@dataclass(frozen=True, eq=False, repr=False)
class Config:
    settings: Settings
    catalogue: Catalogue
    rules: Mapping[str, Rule]  # those that run, with their options applied
    known: Mapping[str, Rule]  # with those that do not
    journal: Journal | None = None

    @cached_property
    def phrases(self) -> list[str]:
        """The writer's own. They are read late, so that the command that makes the list can run without it."""
        if self.settings.phrases is None:
            return []
        from pandoc_humanize.settings import phrases

        return phrases.load(Path(self.settings.phrases))


def resolve(layers: Sequence[Layer]) -> Config:
    """Later layers win. Mappings merge key by key; a list replaces the one before it."""
    journal = load_journal(name) if (name := _last(layers, "journal", None)) else None
    # A document may name a journal file, so that file is trusted no further than the document.
    journals = [document_layer(f"the {journal.id} journal profile", journal.settings)] if journal else []
    layers = [*_shipped_layers([*journals, *layers]), *journals, *layers]
    catalogue = load_catalogue(tuple(_last(layers, "rule-paths", [])))
    configured: dict[str, Rule] = {}
    known = ChainMap(configured, cast("MutableMapping[str, Rule]", catalogue.rules))
    merged: dict[str, Any] = {}
    for layer in layers:
        with within(layer.name):
            for selector, options in layer.values.get("rules", {}).items():
                with within("rules"):
                    ids = catalogue.expand([str(selector)])
                for rule_id in ids:
                    is_asleep = known[rule_id].is_opt_in and known[rule_id].level == Level.OFF
                    if not is_asleep or str(selector).lower() == rule_id:
                        with within(f"rules: {rule_id}"):
                            configured[rule_id] = configure(known[rule_id], options)
            merged = _merge(merged, _with_rule_ids(layer.values, catalogue))
    settings = Settings(**{key.replace("-", "_"): value for key, value in merged.items()})

    def runs(rule_id: str) -> bool:
        if rule_id in settings.ignore or (settings.select and rule_id not in settings.select):
            return False
        if rule_id not in configured and (family := catalogue.family(rule_id)):
            return family not in _DORMANT
        return known[rule_id].level != Level.OFF

    return Config(settings, catalogue, _Running(known, filter(runs, catalogue.rules)), known, journal)


def _shipped_layers(layers: Sequence[Layer]) -> list[Layer]:
    profile = shipped_layer("profile", name := _last(layers, "profile", "default"))
    kind = shipped_layer("kind", "article" if _last(layers, "kind", None) == "article" else "manuscript")
    # A kind may lift the default gates, but not those of a profile that was asked for.
    shipped = [profile, kind] if name == "default" else [kind, profile]
    if audience := _last(layers, "audience", None):
        shipped.append(audience_layer(audience))
    if mode := _last(layers, "mode", None):
        shipped.append(shipped_layer("mode", mode))
    woken = [s for s in _last(layers, "select", []) if s.lower().partition("-")[0] in _DORMANT]
    return [*shipped, Layer("select", {"rules": dict.fromkeys(woken, "note")})]


def _last(layers: Sequence[Layer], key: str, default: Any) -> Any:
    return next((layer.values[key] for layer in reversed(layers) if key in layer.values), default)


def _with_rule_ids(values: dict[str, Any], catalogue: Catalogue) -> dict[str, Any]:
    """The same settings with `P10` and its kin spelled out."""
    expanded = dict(values)
    for key, value in values.items():
        with within(key):
            if key in ("select", "ignore", "forbid"):
                expanded[key] = catalogue.expand(value)
            elif key == "sections":
                expanded[key] = {role: _with_rule_ids(gates, catalogue) for role, gates in value.items()}
    return expanded


def _merge(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    merged = dict(earlier)
    for key, value in later.items():
        both_mappings = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _merge(merged[key], value) if both_mappings else value
    return merged
