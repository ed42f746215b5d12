version: 1
name: NeurIPS
names: [NeurIPS*, '*Neural Information Processing Systems']
source: https://nips.cc/Conferences/2025/LLM
grade: A
date: 2026-12
settings:
  heading-case: sentence
headings: It uses sentence case.
statement:
  place: none
  policy: In 2025, one was asked for only when the tool is part of the method, in the experimental setup.
requirements:
  pages: {value: '9, without references, appendices and the checklist', source: [neurips-notes]}
  blinding: {value: double, source: [neurips-notes]}
sources:
  neurips-notes:
    about: a third party's notes on its instructions
    date: '2026'
