version: 1
name: New England Journal of Medicine
source: third-party summaries of its author instructions
grade: C
date: 2026-12
settings:
  heading-case: keep
  section-sign: name
headings: Its heading case is unverified, so headings are kept.
statement:
  place: unverified
  also:
  - cover letter
  policy: A statement is required in the manuscript; which section is unverified.
