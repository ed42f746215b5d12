version: 1
latex-macros:
  scanner: code k   # its argument is a model number, not prose
