# Measured on published papers; docs/accuracy.md has the method. A term is a warning when published papers
# use it rarely, or far less than generated ones. Everything else is a note, and never gates.
max-density: 3.5
min-warnings: 5
rules:
  significance-inflation: warning
  notability-claim:
    level: warning
    levels: {seminal: note, state-of-the-art: note}
  trailing-participle:
    level: warning
    levels: {suggesting: note, reflecting: note}
  promotional-language:
    level: warning
    levels: {dramatic: note, exceptional: note, innovative: note}
  vague-attribution:
    levels: {experts argue: warning, research indicates: warning, it is widely accepted: warning}
  formulaic-limitations:
    level: warning
    levels: {despite these limitations: note, more studies are needed: note}
  ai-vocabulary:
    level: warning
    levels: {furthermore: note, moreover: note, valuable: note}
  copula-avoidance:
    levels: {boast: warning, offers a: warning, stand as: warning}
  false-range: warning
  em-dash: {min-count: 3}
  generic-conclusion: warning
