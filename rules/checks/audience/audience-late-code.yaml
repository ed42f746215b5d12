id: audience-late-code
kind: detector
detector: audience.late_code
needs: document
topic: audience
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: The first code comes late
message: The first code comes late
advice: Move a short working example near the top.
reason: This reader judges a piece by its first example, and may not wait for it.
innocent: The problem may need setting out first.
options:
  max-words-before: {default: 300, meaning: Words of prose before the first code.}
examples:
  flag: [{text: "Locks have owners.\n\n```sh\n⟦make⟧\n```", settings: {rules: {audience-late-code: {max-words-before: 2}}}}]
  pass: [{text: "It is one command.\n\n```sh\nmake\n```", pad: 400}]
