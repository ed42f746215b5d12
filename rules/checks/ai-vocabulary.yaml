id: ai-vocabulary
pattern: 7
kind: phrase
needs: block
counts-toward: [density, patterns]
level: note
called: stock words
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
named-parts:
  screen-thing: 'screens?|cursor|mouse|editor|window|GUI|viewer|display|pixels?'
  display: 'fig|tab|panel|map|image|plot|<ref>'
  marked-thing: [row, cell, line, word, text, region, node, selection, nodule, lesion, vessel]
  near-a-screen: 'highlight\w*[^.]{0,80}\b<screen-thing>\b'
  marked-in-a-display: '\b(?:is|are) highlighted (?:in|on) (?:the )?<display>'
  thing-called-key:
    - 'roles?|factors?|findings?|components?|features?|aspects?|challenges?|insights?|elements?|contributions?'
    - 'advantages?|differences?|drivers?|questions?|issues?|steps?|ideas?|areas?|strengths?|limitations?'
    - 'considerations?|determinants?|observations?|takeaways?|concepts?|parts?|points?|results?|players?|mechanisms?'
    - 'benefits?|innovations?|metrics?|predictors?|indicators?|variables?|properties|property|goals?|themes?'
    - 'characteristics?|parameters?|principles?|objectives?|reasons?|tools?|barriers?|measures?|trends?|targets?'
    - 'regulators?|mediators?|assumptions?|requirements?|messages?|stakeholders?|outcomes?|markers?|priorit\w+'
    - 'strateg\w+'
  before-its-noun: '(?= (?:[a-z-]+ )?<thing-called-key>\b)'
  ending-a-predicate: '(?= (?:to|for|in)\b|\.)'
match:
  - {phrase: additionally, suggest: also, swap: {to: '', when: '^\w+, '}}
  - {phrase: furthermore, suggest: &opening-also {to: also, when: '^\w+'}, swap: {to: '', when: '^\w+, '}}
  - {phrase: moreover, suggest: *opening-also, swap: {to: '', when: '^\w+, '}}
  - {name: crucial, phrase: (crucial|crucially), suggest: [{to: important, when: '\bcrucial\b'}, {to: major, when: '\ba crucial\b'}, {to: importantly, when: '^crucially'}]}
  - {phrase: '{delve}', suggest: {to: '{look}', when: 'delv\w+ (?:\w+ )?into'}}
  - {phrase: '{enhance}', suggest: '{improve}'}
  - {phrase: '{foster}', suggest: '{support}'}
  - {phrase: '{garner}', suggest: '{receive}'}
  - phrase: '{highlight}'
    suggest: {to: '{show}', unless: '\b(?:an?|the|its|their|one|another|key|for|with) highlight(?:s|ed)?\b'}
    skip: caption
    except:
      - 'highlighted(?=[.;,)]|$)|^highlight \w+$|\b(?:colou?r|mask|dye|contrast agent)\b[^.]{0,60}highlight'
      - '\b(?:a|the|specular|main|some|research|syntax|of) highlight(?:s|ing)?\b|^highlights\b'
      - 'highlight\w* (?:\w+ ){0,3}(?:in|with|by|using) (?:an? |the )?(?:\w+ )?(?:bold|pink|cyan|magenta|red|blue|green|yellow|gr[ae]y|orange|purple|black|white|colou?r|italic|arrow|box|circle|asterisk|shad)'
      - '\b(?:screens?|cursor|mouse|click\w*|hover\w*|editor|windows?|buttons?|GUI|widgets?|menus?|viewer|browser|toolbar|monitor|selected|selecting|overlay\w*|heat ?maps?|saliency)\b[^.]{0,100}highlight\w*'
      - '<near-a-screen>|<marked-in-a-display>|highlight\w* the (?:\w+ )?<marked-thing>s?\b'
      - '(?:arrow(?:head)?s?|box(?:es)?|circles?|lines?|shading|colou?rs?|stain\w*|insets?) (?:\w+ )?highlight|highlighted (?:text|regions?|areas?|cells?|rows?|changes)'
  - {phrase: interplay, suggest: interaction}
  - {name: intricate, phrase: (intricate|intricately|intricacies), suggest: [{to: complex, when: 'intricate\b'}, {to: elaborate, when: 'an intricate\b'}, {to: closely, when: intricately}, {to: details, when: intricacies}]}
  - name: key
    suggest:
      - {to: central, when: '(?:is|are) key\b(?= (?:to|for|in)\b|\.)', unless: 'key (?:for|in)\b'}
      - {to: main, when: '\b(?:the|our|its|their|two|three|four|five) key\b'}
      - {to: major, unless: '(?:is|are) key\b'}
    regex: '(?<![\w-])(?P<hit>key)<before-its-noun>|(?<=\bis )key\b<ending-a-predicate>|(?<=\bare )key\b<ending-a-predicate>'
    except: '(?-i:Key (?:Points|Results|Messages))|^key (?:points|results|messages):|key (?:secondary|performance|inclusion|exclusion)|key points? detect'
  - {name: landscape, phrase: 'landscape(s)?', suggest: [{to: fields, when: landscapes}, field]}
  - phrase: '{leverage}'
    suggest: '{use}'
    swap:
      to: '{use}'
      when: '\b(?:we|they|to|can|could|will|would|may|might|should|must|that|which) (?:\w+ly |also )?leverage \S|leverag(?:es|ed|ing)\b'
      unless: ['\b(?:an?|the|highly|over|of|their) leverag\w+', 'leveraged (?:buyout|loan|fund)', '(?:due|owing|respect|sensitive|related) to leverage']
  - {name: multifaceted, phrase: (multifaceted|multi-faceted)}
  - {phrase: pivotal, suggest: [important, central]}
  - {phrase: '{showcase}', suggest: {to: '{show}', unless: '\b(?:an?|the|this|as) showcase\b'}}
  - {name: tapestry, phrase: (tapestry|tapestries)}
  - {phrase: testament, suggest: {to: evidence, when: '(?:is|are|was|as) testament(?= to the)'}}
  - '{underscore}'
  - {phrase: '{utilize}', suggest: '{use}', swap: '{use}'}
  - {name: valuable, phrase: (valuable|invaluable), suggest: [useful, {to: important, when: 'an invaluable'}]}
  # From the style words of Kobak et al. (github.com/berenslab/llm-excess-vocab, MIT), where published papers rarely
  # use them and they have no common technical sense.
  - {name: advancement, phrase: (advancement|advancements), suggest: [{to: advances, when: advancements}, advance], except: '(?:flap|mandibular|maxillary|catheter|needle|wire|tube|career|tendon|phase|age) advancement|advancements? (?:flap|device|of the (?:\w+ )?(?:catheter|needle|wire|guide|scope|tube))'}
  - {name: align with, phrase: '(aligns|align|aligning) with', suggest: '{agree} with', except: '\b(?:to|axis|axes|reads?|sequences?|images?|beams?|fib(?:er|re)s?|spins?|not|must|should) align'}
  - {phrase: amidst, suggest: amid}
  - {phrase: '{bolster}', suggest: '{support}', except: '(?:an?|the|with|foam|cotton|knee) (?:\w+ )?bolsters?\b(?! (?:the|our|its))'}
  - {phrase: burgeoning, suggest: growing}
  - commendable
  - {phrase: '{facilitate}', suggest: {to: '{aid}', unless: 'facilitat\w+ (?:\w+ ){0,3}to \w+'}, except: 'facilitat\w+ (?:diffusion|transport|PCI|by (?:an?|two|the) (?:\w+ )?(?:moderator|researcher|nurse|facilitator)|(?:\w+ )?(?:groups?|sessions?|workshops?|discussions?))'}
  - '{grapple}'
  - {name: harness, phrase: '(harnesses|harnessed|harnessing|to harness)', except: '(?:safety|the|pavlik|test|wore|in) harness'}
  - impactful
  - {name: insights, phrase: '(insights|insight into)', except: '(?:poor|impaired|lack of|illness|clinical|patient''s) insight|insight into (?:their|his|her) '}
  - {name: notably, regex: '^(?P<hit>notably),'}
  - {name: nuanced, phrase: (nuanced|nuances)}
  - poised to
  - {name: realm, phrase: 'realm(s)? of', suggest: [{to: fields of, when: realms of}, field of]}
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
    - Soil depth varied with position in the eroded landscape, and carbon was mapped across the landscape.
    - The viewer highlights each nodule, and a click highlights its report.
    - The program highlights errors on the screen.
    - The cyst did not enhance on contrast-enhanced CT.
    - An enhancing lesion was seen, and its rim enhanced avidly.
    - We removed high-leverage points and plotted leverage against residuals.
    - The drug enhanced the antibody response.
    - The fitness landscape is rugged.
    - Children in foster care were examined by Foster.
    - Each record has a key, and the key is hashed.
    - Changes are highlighted in yellow, and the rebuilt files are highlighted.
    - Binding landscapes differ, as do CM enhanced studies.
