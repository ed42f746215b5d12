id: curly-quotes
pattern: 15
kind: detector
detector: quotes.curly_quotes
needs: block
counts-toward: [density]
level: note
fix: quotes
summary: Curly quotes and apostrophes
message: Curly quote
advice: Type straight quotes. The filter makes them right for each output format.
reason: Pasted text mixes curly and straight marks, and some submission systems garble the curly ones.
innocent: Word processors curl quotes as you type.
examples:
  before: The “halo” sign was in the reader’s notes.
  after: The "halo" sign was in the reader's notes.
  pass:
    - The 5′ end was "capped", and `“x”` is code.
