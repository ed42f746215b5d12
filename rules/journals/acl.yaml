version: 1
name: ACL venues
source: third-party summaries of its author instructions
grade: C
date: 2026-12
settings:
  heading-case: keep
headings: Its heading case is unverified, so headings are kept.
statement:
  place: acknowledgments
  also:
  - checklist
  policy: It goes in the Acknowledgements.
