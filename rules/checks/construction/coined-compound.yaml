id: coined-compound
kind: detector
detector: compounds.coined_compound
needs: document
counts-toward: [patterns]
topic: construction
apart: true
level: note
called: coined compounds
summary: A modifier coined with -aware, -driven, -style or their kin
message: '"{text}" packs a relation into a coined word'
advice: Say what the relation is. "A dose-aware protocol" becomes "a protocol that adjusts the dose". Put a real term of your field under `allow`.
reason: The reader must work out how the two halves relate. Each different compound is counted once.
innocent: It may be an established term, or one that the paper defines and uses throughout.
limits: {}
skip: [name]
options:
  established:
    meaning: Compounds that are ordinary words or terms.
    default: [high-level, low-level, higher-level, lower-level, top-level, lowest-level, highest-level, mid-level, entry-level, multi-level, single-level,
      two-level, three-level, first-level, second-level, third-level, sea-level, ground-level, street-level, gray-level,
      grey-level, fluid-level, air-fluid-level, upper-level, system-level, patient-level, individual-level, population-level,
      cluster-level, group-level, study-level, image-guided, ultrasound-guided, ct-guided, us-guided, mri-guided, mr-guided,
      self-guided, object-oriented, event-driven, test-driven, data-driven, self-aware, life-style, read-only, write-only,
      depth-first, breadth-first, head-first, feet-first, non-native, non-specific, age-specific, sex-specific, gender-specific,
      site-specific, tissue-specific, prostate-specific, disease-specific, cause-specific, cancer-specific, antigen-specific,
      allele-specific, species-specific, patient-specific, domain-specific, platform-specific, user-friendly, well-informed,
      well-conditioned, ill-conditioned, air-conditioned, camera-ready, high-grade, low-grade, well-grounded, battery-powered,
      resource-constrained, lineage-specific, strain-specific, organ-specific, sequence-specific, community-driven]
named-parts:
  stock-ending: [aware, driven, level, style, specific, centric, agnostic, grounded, oriented, guided, informed, native,
    ready, heavy, facing, first, only, conditioned, preserving, powered, constrained, backed, focused, friendly]
match:
  - name: compound
    regex: '(?<![\w-])(?:[a-z][a-z0-9]+-){1,3}<stock-ending>(?![\w-])'
examples:
  before: We used a dose-aware, reader-centric protocol.
  after: We used a protocol that adjusts the dose and was designed with the readers.
  flag:
    - We used a ⟦dose-aware⟧, ⟦reader-centric⟧ protocol. The dose-aware part came first.
    - A ⟦ward-level⟧ audit followed.
  pass:
    - Ultrasound-guided biopsy followed a high-level review of prostate-specific antigen.
    - Staff were aware of the style.
