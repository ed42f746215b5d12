id: structure-question-transition
kind: detector
detector: structure.question_transition
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
gather: true
summary: Questions used to change the subject
message: Questions open sections or stand alone
advice: Open with the answer.
reason: A question that the writer answers at once only delays the answer.
innocent: A list of research questions, or of questions that readers do ask.
limits: {max-rate: 2, min-count: 2}
options:
  cost: {default: 7, meaning: Points that a flag takes off the structure score.}
examples:
  before: "# Cost\n\nSo what does it cost? Little.\n\nBut is it safe?"
  after: "# Cost\n\nIt costs little, and it is safe."
  flag: ["# Cost\n\n⟦So what does it cost?⟧ Little.\n\nBut is it safe?"]
  pass: ["# Cost\n\nIt costs little. Is it safe? We think so.\n\nIt is small. Is it fast? Yes."]
