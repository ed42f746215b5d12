id: unused-suppression
kind: detector
detector: suppressions.unused_suppression
needs: run
counts-toward: [density]
level: note
summary: A suppression that suppresses nothing
message: '"{text}" suppresses nothing'
advice: Remove it, or move it to the text that it was meant for.
reason: A stale suppression would hide a finding that comes later.
innocent: It may guard against a rule that is off under your present settings.
examples:
  flag: ["<!-- humanize-ignore filler -->\nDose fell."]
  pass: ["<!-- humanize-ignore filler -->\nWe scanned in order to stage it."]
