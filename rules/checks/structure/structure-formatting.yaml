id: structure-formatting
kind: detector
detector: structure.formatting
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Scare quotes, scattered bold, or emoji in headings
message: Formatting does the work of words
advice: Use the word that you mean, without quotation marks. Keep bold for a term where it is defined, and headings for words.
reason: Emphasis that is everywhere points at nothing.
innocent: Names of buttons are bold by convention, and a quoted word may be someone's own.
options:
  min-scare-quotes: {default: 2, meaning: How many one- or two-word quotations in lower case make a flag.}
  min-bold-paragraphs: {default: 2, meaning: How many paragraphs with bold in mid-sentence make a flag.}
  cost: {default: 4, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 3, meaning: The most flags that are reported and scored.}
examples:
  before: The "smart" cache gives "free" speed.
  after: The cache guesses the next key, and is right nine times in ten.
  flag: ['The ⟦"smart"⟧ cache gives "free" speed.', "It is **⟦very⟧** fast.\n\nIt is also **truly** safe.", "# ⟦🚀 Launch⟧\n\nIt ran."]
  pass: ['A state called "idle" is logged as "wait".', "**Speed.** It is fast.\n\n**Safety.** It is safe (**Figure 2**)."]
