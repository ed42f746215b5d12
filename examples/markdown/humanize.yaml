version: 1
section-sign: name
sections:
  abstract: {max-words: 250}
report: build/report.md
disclosure-file: build/ai-disclosure.md
