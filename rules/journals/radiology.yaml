version: 1
name: Radiology
source: its author instructions, as quoted by a third party
grade: B
date: 2026-12
settings:
  heading-case: keep
  section-sign: name
headings: It is said to use sentence case, yet prints "Materials and Methods", so headings are kept.
statement:
  place: unverified
  also:
  - cover letter
  policy: A statement is required in the manuscript; which section is unverified.
