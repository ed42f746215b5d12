title: humanize
version: 1.0.1
quarto-required: ">=1.4.0"
contributes:
  filters:
    # Before Quarto turns figures, callouts and cross-references into nodes of its own.
    - at: pre-ast
      path: humanize.lua
