id: audience-length
kind: detector
detector: audience.length
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: Longer than this reader will read
message: The text is long for this reader
advice: Split it into parts that each stand alone, or move detail to a reference page.
reason: What comes after the reader stops is not read.
innocent: A reference is searched, and not read through.
options:
  max-document-words: {default: 3000, meaning: Words of prose.}
examples:
  flag: [{text: Locks have owners., pad: 3010}]
  pass: [{text: Locks have owners., pad: 2900}]
