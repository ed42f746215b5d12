"""What a program can rely on: commands, flags, settings, rule ids, exit codes and JSON keys."""

import json
import re

# Between them, these open every stored format and print every JSON report. They run in a copy of `project/`.
RUNS = {
    "check": "check draft.md --format json",
    "check, calibrated": "check draft.md --config calibrated.yaml --format json",
    "check, baseline": "check draft.md --baseline baseline.json --format json",
    "check, sarif": "check draft.md --format sarif",
    "check, missing": "check absent.md --format json",
    "fix": "fix draft.md --diff --format json",
    "text": "text draft.md --format json",
    "rules": "rules --format json",
    "journals": "rules --journals --format json",
    "compare": "compare draft.md reworded.md --format json",
    "submit": "submit set/0.txt --out submitted --format json",
    "calibrate": "calibrate earlier --jobs 1 --format json",
    "validate": "validate set/manifest.tsv --jobs 1 --format json",
    "history": "history --all-projects --format json",
    "voice audit": "voice audit set/0.txt --against voice.json --format json",
    "voice distance": "voice distance set/0.txt --against voice.json --format json",
    "voice profile": "voice profile earlier --output new-voice.json --format json",
    "voice phrases": "voice phrases earlier --output new-phrases.yaml --format json",
    "review prepare": "review prepare draft.md --format json",
    "review import": "review import draft.md answer.json --reader second --format json",
    "evidence mirror": "evidence mirror set/1.txt --score set/1.sheet --calibration bands.json --format json",
    "evidence calibrate": "evidence calibrate set/manifest.tsv --measure mirror --calibration new.json --format json",
}
# The keys of these objects are data, such as the ids of the rules that had hits.
_KEYED_BY_DATA = ("counts", "rates", "percentiles", "levels", "settings", "unknown")


def key_paths(value, path=""):
    """Every key in some JSON, such as `documents[].findings[].rule`."""
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, f"{path}[]")}
    if not isinstance(value, dict) or path.endswith(_KEYED_BY_DATA):
        return set()
    paths = {key: f"{path}.{key}".lstrip(".") for key in value}
    return {*paths.values(), *(found for key in value for found in key_paths(value[key], paths[key]))}


def flags(humanize, *command):
    """Each command, and each of its flags with the choices that it lists."""
    usage, _, listed = humanize(*command, "--help").out.partition("\nCommands:\n")
    found = {" ".join(command)}
    for names, choices in re.findall(r"(?m)^  (-[\w-]+(?:(?:,| /) -[\w-]+)*)(?: \[?([\w-]+(?:\|[\w-]+)+))?", usage):
        for name in re.findall(r"-[\w-]+", names):
            found |= {" ".join([*command, name, choice]).strip() for choice in ["", *choices.split("|")]}
    for name in re.findall(r"(?m)^  (\w+)", listed):
        found |= flags(humanize, *command, name)
    return found


def settings(schema, path=""):
    """Each setting and rule option, and each value that it lists."""
    found = {f"{path} = {value}" for value in schema.get("enum", ()) if not path.startswith("rules.")}
    for alternative in schema.get("anyOf", ()):
        found |= settings(alternative, path)
    for key, inner in schema.get("properties", {}).items():
        name = f"{path}.{key}".lstrip(".")
        found |= {name, *settings(inner, name)}
    return found


def describe(humanize):
    """`humanize` runs a command, and returns its `out` and `returncode`."""
    runs = {name: humanize(*line.split()) for name, line in RUNS.items()}
    reports = {name: json.loads(done.out) for name, done in runs.items()}
    return {
        "flags": sorted(flags(humanize)),
        "settings": sorted(settings(json.loads(humanize("schema", "settings").out))),
        "rules": sorted(f"{rule['id']}: {term}" for rule in reports["rules"]["rules"] for term in ["", *rule["terms"]]),
        "journals": sorted(journal["id"] for journal in reports["journals"]["journals"]),
        "exit codes": sorted(f"{name}: {done.returncode}" for name, done in runs.items()),
        "keys": sorted(f"{name}: {path}" for name, report in reports.items() for path in key_paths(report)),
    }
