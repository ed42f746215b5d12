# An article is told about its style, and fails on it only if its settings ask.
max-density: off
patterns: off
rules:
  structure-*: note
