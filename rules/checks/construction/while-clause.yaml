id: while-clause
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: clauses balanced on "while"
summary: A sentence balanced on "while"
message: '"{text}" balances two points without relating them'
advice: Give each point its own sentence, or say how they relate, with "but", "and" or "although".
reason: '"While" can mean during, but or and. Used for all three, it gives every claim a counterweight of the same shape.'
innocent: A real trade-off, or two results side by side, may read best this way.
limits: {}
named-parts:
  second-merit:
    - 'maintain|preserv|retain|keep|remain|ensur|achiev|reduc|minimi[sz]|avoid|improv|provid|requir|offer|enabl|allow'
    - 'leav|increas|match|add|mitigat|enhanc|address|acknowledg|limit|respect|balanc|deliver|support|maximi[sz]'
    - 'highlight'
match:
  - name: while keeping
    regex: '\b(?P<hit>while) (?:\w+ly |also |still )?<second-merit>ing\b'
  - name: ', while'
    regex: ', (?P<hit>while) (?!\w+ing\b|(?:on|in|at|under|still|awake|asleep)\b)'
  - name: While
    regex: '^(?P<hit>while) (?!\w+ing (?:the|an?|for|on|in|with)\b|(?:on|in|at|under|loops?)\b)(?=[^,]{8,},)'
except:
  # It tells the time.
  - '\bwhile (?:[\w-]+ ){1,4}(?:is|are|was|were) (?:\w+ly |still |being )?(?:\w+ing|asleep|awake|in hospital)\b|\ba while\b'
examples:
  before: The protocol lowers the dose while maintaining image quality.
  after: The protocol lowers the dose, and image quality does not fall.
  flag:
    - The protocol lowers the dose ⟦while⟧ maintaining image quality.
    - ⟦While⟧ the first scanner is faster, the second is cheaper.
    - Recall fell, ⟦while⟧ cost rose.
  pass:
    - Patients held their breath while lying prone.
    - While the scanner was running, the nurse left the room.
