max-density: 3
min-warnings: 5
rules:
  P01-P08: warning
  P12: warning
  P16-P18: warning
