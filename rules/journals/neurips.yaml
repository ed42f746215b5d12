version: 1
name: NeurIPS
source: https://nips.cc/Conferences/2025/LLM
grade: A
date: 2026-12
settings:
  heading-case: sentence
headings: It uses sentence case (grade B).
statement:
  place: none
  policy: In 2025, one was asked for only when the tool is part of the method, in the experimental setup.
