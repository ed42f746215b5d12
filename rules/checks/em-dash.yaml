id: em-dash
pattern: 13
kind: density
needs: document
counts-toward: [density, patterns]
level: note
called: dashes
summary: Frequent dashes
message: Another dash
advice: Use commas or parentheses.
reason: A dash interrupts, and many of them make prose breathless.
innocent: Some writers and house styles like dashes.
limits: {max-rate: 2, min-count: 1}
match:
  # Two dashes round an aside are two hits.
  - {name: em dash, regex: '(?<=\S) ?(?P<hit>—|(?<!-)---(?!-)) ?(?=\S)'}
  - {name: spaced dash, regex: '(?<=\S) (?P<hit>–|--) (?=\S)'}
except:
  # The rule of a table that was not read as one.
  - '\|:?[—–-]{2}\S*|[—–]{2}\S*'
  - '[\d%] ?(?:—|–|---?) ?[-−$€£]?\d|<math> – <math>'
  - '^(?:fig(?:ure|\.)?|table|note|abstract|keywords|index terms) ?\w{0,3}\.? ?[—–]'
examples:
  before: Two readers — both residents — were masked.
  after: Two readers, both residents, were masked.
  flag:
    - Two readers ⟦—⟧ both residents ⟦—⟧ were masked.
    - Dose fell⟦---⟧a surprise.
    - Dose fell ⟦--⟧ a surprise.
  pass:
    - Ages were 40--65 years, or 40 – 65 in the text.
    - "| a | b |\n|---|---|\n| — | x — y |"
