id: pseudo-aphorism
kind: judged
needs: document
topic: voice
rank: 3
run-by: voice
counts-toward: []
level: note
summary: A quotable generality that cannot be tested
message: A quotable generality that cannot be tested
advice: Replace the maxim with what prompted it.
reason: 'It sounds settled, and gives nothing to check.'
innocent: 'A known maxim may be quoted, and then tested.'
counter-moves:
  - {name: Give the case, meaning: Replace the maxim with what prompted it., example: '"Data never sleep" becomes "Scans kept arriving overnight."'}
  - {name: Give its limit, meaning: Say where it stops being true., example: '"More data help, until the labels are the weak part."'}
examples:
  flag:
    - Data never sleep.
  pass:
    - Scans kept arriving overnight.
