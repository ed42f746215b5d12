id: vague-breadth
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: claims of breadth
summary: A claim of breadth that names no range
message: '"{text}" claims breadth, and names no range'
advice: Say which ones, or how many.
reason: '"Diverse settings" may be two or two hundred.'
innocent: The range may be given in the next sentence or in a table.
limits: {}
skip: [name]
match:
  - {phrase: diverse, except: '(?:ethnically|racially|genetically|culturally|linguistically|geographically|socioeconomically|gender|more|less|most|as|and|is|are) diverse'}
  - {phrase: broader, except: 'broader (?:than|peak|band|spectrum|line|distribution|base|beam|tail|confidence|interval)|(?:is|are|was|were|becomes?) (?:\w+ )?broader|(?:progressively|much|slightly) broader'}
  - {name: various domains, phrase: '(various|numerous|myriad) (domains|applications|fields|tasks|aspects|scenarios|contexts|settings|factors|challenges)'}
  - {name: a wide range of applications, phrase: 'a (wide|broad|vast) (range|array|spectrum|variety) of (domains|applications|fields|tasks|scenarios|contexts|settings)'}
  - {name: real-world applications, phrase: 'real-world (applications|scenarios|settings|deployment|deployments|impact|applicability|implications)'}
except:
  - '(?:diverse|various|numerous|range of|real-world) (?:[\w-]+ ){0,2}[\w-]+,? ?(?:such as|including|like|ranging|from|spanning|[(:—])'
examples:
  before: The tool works in diverse settings.
  after: The tool worked in two clinics and a mobile unit.
  flag:
    - The tool works in ⟦diverse⟧ settings, and has ⟦broader⟧ implications for ⟦real-world applications⟧.
  pass:
    - The cohort was ethnically diverse, and the second peak was broader than the first.
    - It works in various settings, such as clinics and mobile units.
