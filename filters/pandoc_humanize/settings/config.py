"""Settings and rules, resolved for one document."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pandoc_humanize.model.kinds import Level
from pandoc_humanize.settings.journals import Journal, load_journal
from pandoc_humanize.settings.layers import Layer, audience_layer, document_layer, shipped_layer
from pandoc_humanize.settings.rules.catalogue import Catalogue, load_catalogue
from pandoc_humanize.settings.rules.options import configure
from pandoc_humanize.settings.rules.rule import Rule, Runner
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.settings.values import within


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

    def run_by(self, runner: Runner) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.run_by == runner]


def resolve(layers: Sequence[Layer]) -> Config:
    """Later layers win. Mappings merge key by key; a list replaces the one before it."""
    journal = load_journal(name) if (name := _last(layers, "journal", None)) else None
    # A document may name a journal file, so that file is trusted no further than the document.
    journals = [document_layer(f"the {journal.id} journal profile", journal.settings)] if journal else []
    given = [*journals, *layers]
    presets = [*_shipped_layers(given), *journals]
    catalogue = load_catalogue(tuple(_last(given, "rule-paths", [])))
    known = dict(catalogue.rules)
    merged: dict[str, Any] = {}
    for layer in (*presets, *layers):
        # What a profile or a journal says of a shipped rule is not meant for the user's rule that took its place.
        spared = catalogue.replaced if layer in presets else ()
        with within(layer.name):
            for selector, options in layer.values.get("rules", {}).items():
                known |= _configured(str(selector), options, known, catalogue, spared)
            merged = _merge(merged, _with_rule_ids(layer.values, catalogue))
    settings = Settings(**{key.replace("-", "_"): value for key, value in merged.items()})
    journal = journal.with_requirements(settings.journal_requirements) if journal else None
    return Config(settings, catalogue, _running(known, settings), known, journal)


def _configured(
    selector: str, options: Any, known: Mapping[str, Rule], catalogue: Catalogue, spared: Collection[str]
) -> dict[str, Rule]:
    """The rules that one entry under `rules:` changes."""
    with within("rules"):
        ids = [rule_id for rule_id in catalogue.expand([selector]) if rule_id not in spared]
    changed = {}
    for rule_id in ids:
        is_asleep = known[rule_id].opt_in and known[rule_id].level == Level.OFF
        if not is_asleep or selector.lower() == rule_id:
            with within(f"rules: {rule_id}"):
                changed[rule_id] = configure(known[rule_id], options)
    return changed


def _running(known: Mapping[str, Rule], settings: Settings) -> dict[str, Rule]:
    # `select` narrows `compare` or `voice` only if it names one of that command's rules.
    narrowed = {known[rule_id].run_by for rule_id in settings.select}
    if settings.select:
        narrowed |= {runner for runner in Runner if runner.gives_findings}
    return {
        rule.id: rule
        for rule in known.values()
        if rule.level != Level.OFF
        and rule.id not in settings.ignore
        and (rule.id in settings.select or rule.run_by not in narrowed)
    }


def _shipped_layers(layers: Sequence[Layer]) -> list[Layer]:
    profile = shipped_layer("profile", name := _last(layers, "profile", "default"))
    kind = shipped_layer("kind", "article" if _last(layers, "kind", None) == "article" else "manuscript")
    # A kind may lift the default gates, but not those of a profile that was asked for.
    shipped = [profile, kind] if name == "default" else [kind, profile]
    if audience := _last(layers, "audience", None):
        shipped.append(audience_layer(audience))
    if mode := _last(layers, "mode", None):
        shipped.append(shipped_layer("mode", mode))
    woken = filter(_names_only_dormant_rules, _last(layers, "select", []))
    return [*shipped, Layer("select", {"rules": dict.fromkeys(woken, Level.NOTE)})]


def _names_only_dormant_rules(selector: str) -> bool:
    """Such rules wait for a kind, an audience, a mode or a setting to turn them on. Selecting them does so too."""
    rules = load_catalogue().matching(selector)
    return bool(rules) and all(rule.level == Level.OFF for rule in rules)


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
