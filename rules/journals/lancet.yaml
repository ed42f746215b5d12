version: 1
name: The Lancet
source: its author instructions, as quoted by a third party
grade: B
date: 2026-12
settings:
  heading-case: keep
  section-sign: name
headings: Its heading case is unverified, so headings are kept.
statement:
  place: own-section
  also:
  - form
  policy: It is a declaration of its own at the end. Use in the research goes in the Methods.
