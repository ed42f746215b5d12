version: 1
name: American Journal of Roentgenology
source: none found
grade: U
date: 2026-12
settings:
  heading-case: keep
  section-sign: name
headings: It is said to use sentence case (grade C), which is unconfirmed, so headings are kept.
statement:
  place: unverified
  policy: It probably goes in the Methods, but that is unverified.
