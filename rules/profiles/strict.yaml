# The full checklist. Its limits are conventions, not measurements: most published papers fail it.
max-density: 2
min-warnings: 1
fail-on-unread: true
section-sign: name
sections:
  abstract: {forbid: [P01-P21, P25]}
rules:
  P01-P02: warning
  P03: error
  P04: warning
  P05: error
  P06: warning
  P07:
    level: warning
    levels: {pivotal: error, crucial: error, landscape: error, delve: error, utilize: error, leverage: error}
    max-per-page: 3
    max-openers: 1
  P08-P09: error
  P10: warning
  P12: warning
  P13-P21: error
  # These everyday words are not on the checklist. One is no fault, and the pattern gate counts their excess.
  significance-inflation:
    levels: {a critical challenge: note, is critical for: note}
  trailing-participle:
    levels: {'enabling, making and their kin': note}
  promotional-language:
    levels: {principled: note, rigorous: note, honest: note, transparent: note, actionable: note, compelling: note,
      sophisticated: note, holistic: note, defensible: note, meaningful: note, strong performance: note}
  formulaic-limitations:
    levels: {future work should: note}
  P24:
    levels: {section sign: error}
  placeholder: error
