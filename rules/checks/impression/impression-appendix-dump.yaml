id: impression-appendix-dump
kind: detector
detector: impression.appendix_dump
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: An appendix of raw output that the body never points to
message: The appendix is mostly raw output
advice: Keep what supports a claim, and point to it from that claim. Put the rest in a repository.
reason: Pages of logs look like bulk, and nobody is told what to find there.
innocent: A long supplement that a journal asks for.
options:
  min-ratio: {default: 1, meaning: Its length over the body's must be above this.}
  min-raw-percent: {default: 50, meaning: "The share of it in code, tables and quotations must be above this."}
examples:
  flag: ["# Results\n\nLoss fell.\n\n# ⟦Appendix⟧\n\n```text\nepoch 1 loss 0.9\nepoch 2 loss 0.7\n```"]
  pass:
    - "# Results\n\nSee the Appendix.\n\n# Appendix\n\n```text\nepoch 1 loss 0.9\nepoch 2 loss 0.7\n```"
    - "# Results\n\nLoss fell.\n\n# Appendix\n\nThe proof goes by induction on the depth of the tree."
