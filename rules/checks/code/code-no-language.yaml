id: code-no-language
kind: detector
detector: code.no_language
needs: document
topic: code
apart: true
counts-toward: [density]
level: note
summary: Code with no language label
message: This code has no language label
advice: Name the language after the opening fence, or in the listing's options. Label output `text`.
reason: Without it there is no highlighting, and the reader must guess where to type it.
innocent: The journal may print no colour.
examples:
  before: "```\nimport os\n```"
  after: "```python\nimport os\n```"
  flag: ["```\n⟦pip install numpy⟧\n```"]
  pass: ["```\n+---+    +---+\n| a | -> | b |\n+---+    +---+\n```", "```\n3 passed in 0.2s\n```"]
