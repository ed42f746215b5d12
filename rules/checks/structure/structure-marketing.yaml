id: structure-marketing
kind: phrase
needs: block
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Sales phrases
message: '"{text}" is a sales phrase'
advice: Say what it does, and give the figure that earns the praise.
reason: A technical reader discounts a text that sells.
innocent: An announcement may be meant to sell.
options:
  cost: {default: 6, meaning: Points that a flag takes off the structure score.}
  max-flags: {default: 5, meaning: The most flags that are reported and scored.}
match:
  - name: simple yet powerful
    phrase: (simple|lightweight|elegant|small|powerful|minimal) (yet|but) (powerful|mighty|elegant|flexible|simple|easy to use)
  - {name: blazing fast, phrase: (blazing|blazingly|lightning) fast}
  - {name: best in class, phrase: (best in class|world class|industry leading|enterprise grade|battle tested)}
  - {name: game-changing, phrase: game (changing|changer)}
  - {name: supercharge, phrase: '{supercharge|turbocharge}'}
  - {name: to the next level, phrase: '{take} ... to the next level'}
  - {name: unlock the power, phrase: '{unlock|unleash} the (full |true )?(power|potential)'}
  - {name: effortless, phrase: (effortless|effortlessly|hassle free|like magic)}
  - {name: one-stop shop, phrase: (one stop (shop|solution)|all in one solution|look no further)}
  - {name: seamless integration, phrase: (seamless (integration|experience)|integrates seamlessly|seamlessly integrates)}
except:
  - 'turbocharged (?:\w+ )?engine|effortless (?:breathing|vomiting|regurgitation|speech)'
examples:
  before: It is a simple yet powerful parser.
  after: The parser is 300 lines, and reads all of JSON.
  flag: ['It is a ⟦simple yet powerful⟧ parser.', 'Builds are ⟦blazing-fast⟧.']
  pass: ['The test is simple but slow.', 'We moved to the next level of the tree.']
