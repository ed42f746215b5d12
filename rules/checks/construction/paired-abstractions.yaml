id: paired-abstractions
kind: regex
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: pairs of abstract qualities
summary: Two abstract qualities, paired for rhythm
message: '"{text}" pairs two qualities, and measures neither'
advice: Keep the one that you measured, and give its figure.
reason: A pair such as "efficiency and scalability" sounds complete, and says less than one measurement.
innocent: Both may be outcomes that the paper defines and measures.
limits: {}
skip: [name]
named-parts:
  quality:
    - '[a-z]{3,}(?:bility|ness)|efficiency|accuracy|quality|performance|transparency|diversity|fidelity|clarity'
    - 'coherence|consistency|complexity|efficacy|relevance|integrity|rigou?r|trust|utility|simplicity|resilience'
  measured-quality: [thickness, illness, sickness, stiffness, weakness, dizziness, tenderness, numbness, redness,
    fitness, blindness, brightness, business, disability, probability, tolerability, acceptability, permeability,
    solubility, mobility, repeatability, sleepiness, hardness]
match:
  - name: quality and quality
    regex: '\b<quality> and (?:\w+al )?<quality>\b(?! of life)'
except:
  # Things that are counted, and the usual aims of a trial.
  - '\w*<measured-quality>\b'
  - 'between (?:\w+ ){1,2}and'
examples:
  before: The tool improves efficiency and reliability.
  after: The tool saves four minutes a scan.
  flag:
    - The tool improves ⟦efficiency and reliability⟧.
    - We value ⟦transparency and reproducibility⟧.
  pass:
    - We report sensitivity and specificity, and the efficacy and tolerability of the drug.
    - Patients reported stiffness and weakness.
