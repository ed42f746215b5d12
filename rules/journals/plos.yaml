version: 1
name: PLOS journals
source: its author instructions, as quoted by a third party
grade: B
date: 2026-12
settings:
  heading-case: keep
headings: Its heading case is unverified, so headings are kept.
statement:
  place: acknowledgments
  accepted:
  - methods
  - caption
  policy: It goes in the Methods, the Acknowledgments or the figure legend.
