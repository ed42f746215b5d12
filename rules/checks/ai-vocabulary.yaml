id: ai-vocabulary
pattern: 7
kind: phrase
needs: block
counts-toward: [density]
level: note
summary: Stock words that have plainer equals
message: '"{text}" is a stock word'
advice: Use the plain word, or cut it and state the point itself.
reason: Each is harmless alone. Together they make one paper sound like every other.
innocent: All are ordinary English, and many writers were taught to prefer them.
skip: [name]
options:
  max-per-page: {default: null, meaning: A gate on the most hits within one page.}
  page-words: {default: 300, meaning: The length of that page.}
  max-openers: {default: null, meaning: A gate on how many sentences may open with one of the openers.}
  openers: {default: [additionally, furthermore, moreover], meaning: The terms that count as openers.}
match:
  - {phrase: additionally, suggest: also, swap: {to: '', when: '^\w+, '}}
  - {phrase: furthermore, suggest: also, swap: {to: '', when: '^\w+, '}}
  - {phrase: moreover, suggest: also, swap: {to: '', when: '^\w+, '}}
  - {name: crucial, phrase: (crucial|crucially), suggest: important}
  - {phrase: '{delve}', suggest: '{examine}'}
  - {phrase: '{enhance}', suggest: '{improve}'}
  - {phrase: '{foster}', suggest: '{support}'}
  - {phrase: '{garner}', suggest: '{receive}'}
  - phrase: '{highlight}'
    suggest: '{show}'
    skip: caption
    except:
      - 'highlighted(?=[.;,)]|$)|^highlight \w+$|\b(?:colou?r|mask|dye|contrast agent)\b[^.]{0,60}highlight'
      - '\b(?:a|the|specular|main|some|research|syntax|of) highlight(?:s|ing)?\b|^highlights\b'
      - 'highlight\w* (?:\w+ ){0,3}(?:in|with|by|using) (?:an? |the )?(?:\w+ )?(?:bold|pink|cyan|magenta|red|blue|green|yellow|gr[ae]y|orange|purple|black|white|colou?r|italic|arrow|box|circle|asterisk|shad)'
      - '(?:arrow(?:head)?s?|box(?:es)?|circles?|lines?|shading|colou?rs?|stain\w*|insets?) (?:\w+ )?highlight|highlighted (?:text|regions?|areas?|cells?|rows?|changes)'
  - {phrase: interplay, suggest: interaction}
  - {name: intricate, phrase: (intricate|intricately|intricacies), suggest: complex}
  - name: key
    suggest: main
    regex: |-
      (?<![\w-])(?P<hit>key)(?= (?:[a-z-]+ )?(?:roles?|factors?|findings?|components?|features?|aspects?|challenges?|insights?|
      elements?|contributions?|advantages?|differences?|drivers?|questions?|issues?|steps?|ideas?|areas?|strengths?|
      limitations?|considerations?|determinants?|observations?|takeaways?|concepts?|parts?|points?|results?|players?|
      mechanisms?|benefits?|innovations?|metrics?|predictors?|indicators?|variables?|properties|property|goals?|themes?|
      characteristics?|parameters?|principles?|objectives?|reasons?|tools?|barriers?|measures?|trends?|targets?|regulators?|
      mediators?|assumptions?|requirements?|messages?|stakeholders?|outcomes?|markers?|priorit\w+|strateg\w+)\b)|
      (?<=\bis )key\b(?= (?:to|for|in)\b|\.)|(?<=\bare )key\b(?= (?:to|for|in)\b|\.)
    except: '(?-i:Key (?:Points|Results|Messages))|^key (?:points|results|messages):|key (?:secondary|performance|inclusion|exclusion)|key points? detect'
  - {name: landscape, phrase: 'landscape(s)?', suggest: field}
  - phrase: '{leverage}'
    suggest: '{use}'
    swap:
      to: '{use}'
      when: '\b(?:we|they|to|can|could|will|would|may|might|should|must|that|which) (?:\w+ly |also )?leverage \S|leverag(?:es|ed|ing)\b'
      unless: ['\b(?:an?|the|highly|over|of|their) leverag\w+', 'leveraged (?:buyout|loan|fund)', '(?:due|owing|respect|sensitive|related) to leverage']
  - {name: multifaceted, phrase: (multifaceted|multi-faceted)}
  - {phrase: pivotal, suggest: important}
  - {phrase: '{showcase}', suggest: '{show}'}
  - {name: tapestry, phrase: (tapestry|tapestries)}
  - {phrase: testament, suggest: evidence}
  - '{underscore}'
  - {phrase: '{utilize}', suggest: '{use}', swap: '{use}'}
  - {name: valuable, phrase: (valuable|invaluable), suggest: useful}
  # From the style words of Kobak et al. (github.com/berenslab/llm-excess-vocab, MIT), where published papers rarely
  # use them and they have no common technical sense.
  - {name: advancement, phrase: (advancement|advancements), suggest: advance, except: '(?:flap|mandibular|maxillary|catheter|needle|wire|tube|career|tendon|phase|age) advancement|advancements? (?:flap|device|of the (?:\w+ )?(?:catheter|needle|wire|guide|scope|tube))'}
  - {name: align with, phrase: '(aligns|align|aligning) with', suggest: agree with, except: '\b(?:to|axis|axes|reads?|sequences?|images?|beams?|fib(?:er|re)s?|spins?|not|must|should) align'}
  - {phrase: amidst, suggest: during}
  - {phrase: '{bolster}', suggest: '{support}', except: '(?:an?|the|with|foam|cotton|knee) (?:\w+ )?bolsters?\b(?! (?:the|our|its))'}
  - {phrase: burgeoning, suggest: growing}
  - commendable
  - {phrase: '{facilitate}', suggest: '{help}', except: 'facilitat\w+ (?:diffusion|transport|PCI|by (?:an?|two|the) (?:\w+ )?(?:moderator|researcher|nurse|facilitator)|(?:\w+ )?(?:groups?|sessions?|workshops?|discussions?))'}
  - '{grapple}'
  - {name: harness, phrase: '(harnesses|harnessed|harnessing|to harness)', except: '(?:safety|the|pavlik|test|wore|in) harness'}
  - impactful
  - {name: insights, phrase: '(insights|insight into)', except: '(?:poor|impaired|lack of|illness|clinical|patient''s) insight|insight into (?:their|his|her) '}
  - {name: notably, regex: '^(?P<hit>notably),'}
  - {name: nuanced, phrase: (nuanced|nuances)}
  - poised to
  - {name: realm, phrase: 'realm(s)? of', suggest: field of}
  - {name: shed light, phrase: '{shed} (new |some |further )?light on'}
  - uncharted
  - underexplored
  - {phrase: '{unlock}', except: 'unlock\w* (?:the |their |a )?(?:\w+ )?(?:database|door|phone|screen|knee|device|nucleic)|(?:was|were) unlocked'}
  - '{unravel}'
  - {phrase: '{unveil}', suggest: '{show}'}
examples:
  before: Moreover, we utilized CT to delve into this crucial question.
  after: We used CT to examine this question.
  flag:
    - ⟦Moreover⟧, we ⟦utilised⟧ CT.
    - We ⟦delved⟧ into an ⟦intricate⟧ ⟦interplay⟧.
    - Training ⟦enhances⟧ accuracy.
    - Dose is a ⟦key⟧ factor in the screening ⟦landscape⟧.
    - We ⟦leveraged⟧ routine data.
  pass:
    - The cyst did not enhance on contrast-enhanced CT.
    - An enhancing lesion was seen, and its rim enhanced avidly.
    - We removed high-leverage points and plotted leverage against residuals.
    - The drug enhanced the antibody response.
    - The fitness landscape is rugged.
    - Children in foster care were examined by Foster.
    - Each record has a key, and the key is hashed.
    - Changes are highlighted in yellow, and the rebuilt files are highlighted.
    - Binding landscapes differ, as do CM enhanced studies.
