id: mode-no-check
kind: detector
detector: mode.no_check
needs: document
topic: mode
apart: true
counts-toward: [density]
level: off
opt-in: true
summary: A tutorial with no way to confirm that it worked
message: The tutorial never says how to tell that it worked
advice: After the main steps, say what the learner should see.
reason: A learner cannot tell success from a silent failure.
innocent: A picture may show the result.
match:
  - {name: you should see, phrase: "(you|we)( should| will|'ll)( now)? (see|get|have|notice|find)"}
  - {name: should print, phrase: '(should|will) (now )?(print|show|display|return|output|appear|look like|say|read|respond|pass)'}
  - {name: verify, phrase: ((verify|confirm|check|test) (that|it|the|your|whether)|to (verify|confirm))}
  - {name: expected output, phrase: (expected (output|result)|(output|result) (is|looks like)|it (prints|worked|works))}
examples:
  before: Start the server.
  after: Start the server. You should see "ready".
  flag: ['Open the file. Start the server. ⟦Well done.⟧']
  pass: ['Start the server, and confirm that the page loads.']
