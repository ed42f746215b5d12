version: 1
name: Korean Journal of Radiology
source: third-party summaries of its author instructions
grade: C
date: 2026-12
settings:
  heading-case: keep
  section-sign: name
headings: Its heading case is unverified, so headings are kept.
statement:
  place: acknowledgments
  accepted:
  - methods
  - results
  - declarations
  policy: It goes in the relevant section or the Acknowledgments.
