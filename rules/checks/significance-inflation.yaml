id: significance-inflation
pattern: 1
kind: phrase
needs: block
counts-toward: [density, patterns]
level: note
called: claims of importance
summary: Importance that is announced, not shown
message: '"{text}" announces importance'
advice: Put the result that makes it important in its place.
reason: A reader can weigh a result, but can only take a claim of importance on trust.
innocent: Some findings are firsts, and a sentence may need to say so.
skip: [name]
named-parts:
  thing-called-critical:
    - 'challenges?|limitations?|questions?|needs?|steps?|components?|issues?|problems?|insights?|barriers?'
    - 'bottlenecks?|tensions?|importance|aspects?|concerns?|findings?|shifts?|considerations?|requirements?|advances?'
    - 'works?|trade-?offs?|factors?|areas?'
match:
  - pivotal
  - {name: evolving landscape, phrase: '(evolving|changing|shifting) ... landscape(s)?'}
  - {name: underscore, phrase: '{underscore}'}
  - name: highlight the importance
    phrase: '{highlight|emphasize|underline} (its|their|the) ... (importance|significance|need|potential|value|role)'
  - '{set} the stage for'
  - deeply rooted
  - {name: focal point, phrase: 'focal point(s)?'}
  - {name: indelible mark, phrase: 'indelible mark(s)?'}
  - {name: paradigm shift, phrase: 'paradigm {shift}'}
  - unprecedented
  - transformative
  - name: play a crucial role
    phrase: '{play} (a|an) (crucial|pivotal|vital|critical|integral|instrumental|indispensable) role(s)?'
  - '{revolutionize}'
  - {name: game changer, phrase: 'game (changer|changers|changing)'}
  - paramount
  - {name: has emerged as, phrase: '(has|have) emerged as (a|an|the|promising|powerful)'}
  - {name: fill the gap, phrase: '{address|fill|bridge} (this|these|a) ... (gap|gaps)'}
  - name: a critical challenge
    regex: '\b(?P<hit>critical|fundamental|foundational|pressing)(?: [\w-]+)? <thing-called-critical>\b'
  - {name: is critical for, regex: '\b(?:is|are|be|becomes?|remains?) (?:\w+ly |therefore |thus )?(?P<hit>critical|essential|vital|imperative) (?:for|to)\b'}
except:
  - 'critical (?:care|illness|path|access)|critical to quality'
  - 'not unprecedented'
  - 'indelible marks? (?:\w+ ){0,3}(?:skin|ink|pen)'
  - 'transformative (?:learning|justice)'
examples:
  before: Low-dose CT plays a pivotal role in screening.
  after: Low-dose CT finds tumours that radiographs miss.
  flag:
    - Dose is a ⟦critical⟧ challenge, and speed is ⟦essential⟧ for uptake.
    - CT is ⟦pivotal⟧ in the ⟦evolving landscape⟧ of care.
    - This ⟦UNDERSCORED⟧ the need for follow-up.
    - The finding ⟦highlights its importance⟧.
    - Our work ⟦sets the stage for⟧ a ⟦paradigm shift⟧.
    - Access has become a ⟦focal point⟧ of debate.
  pass:
    - Critical care needs were met above the critical temperature.
    - The pivotal phase 3 trial is ongoing.
    - Two pivotal studies supported the licence.
    - The focal point of the ultrasound beam lay 4 cm deep.
    - Names are joined with an underscore.
