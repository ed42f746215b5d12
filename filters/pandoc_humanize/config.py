"""Settings and rules, resolved for one document."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pandoc_humanize.checks.catalogue import Catalogue, load_catalogue
from pandoc_humanize.checks.options import configure
from pandoc_humanize.checks.rule import Rule
from pandoc_humanize.settings.journals import Journal, load_journal
from pandoc_humanize.settings.layers import Layer, document_layer, profile_layer
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.settings.values import within


@dataclass(frozen=True)
class Config:
    settings: Settings
    catalogue: Catalogue
    rules: dict[str, Rule]  # those that run, with their options applied
    journal: Journal | None = None


def resolve(layers: Sequence[Layer]) -> Config:
    """Later layers win. Mappings merge key by key; a list replaces the one before it."""
    journal = load_journal(name) if (name := _last(layers, "journal", None)) else None
    # A document may name a journal file, so that file is trusted no further than the document.
    journals = [document_layer(f"the {journal.id} journal profile", journal.settings)] if journal else []
    layers = [profile_layer(_last([*journals, *layers], "profile", "default")), *journals, *layers]
    catalogue = load_catalogue(tuple(_last(layers, "rule-paths", [])))
    rules = dict(catalogue.rules)
    merged: dict[str, Any] = {}
    for layer in layers:
        with within(layer.name):
            for selector, options in layer.values.get("rules", {}).items():
                with within("rules"):
                    ids = catalogue.expand([str(selector)])
                for rule_id in ids:
                    with within(f"rules: {rule_id}"):
                        rules[rule_id] = configure(rules[rule_id], options)
            merged = _merge(merged, _with_rule_ids(layer.values, catalogue))
    settings = Settings(**{key.replace("-", "_"): value for key, value in merged.items()})
    running = {
        rule_id: rule
        for rule_id, rule in rules.items()
        if rule.level != "off"
        and rule_id not in settings.ignore
        and (not settings.select or rule_id in settings.select)
    }
    return Config(settings, catalogue, running, journal)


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
