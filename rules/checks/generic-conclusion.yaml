id: generic-conclusion
pattern: 18
kind: phrase
needs: block
counts-toward: [density, patterns]
level: note
called: stock conclusions
summary: An ending that fits any paper
message: '"{text}" would end any paper'
advice: Give the one concrete implication or next step, or end sooner.
reason: The last sentence is the one that readers remember, and this one says nothing.
innocent: A next step may follow in the same sentence.
match:
  - {name: the future looks bright, phrase: 'the future ... (looks|is|seems|appears) (bright|promising)'}
  - '{pave} the way'
  - {name: continues to reshape, phrase: '{continue} to (reshape|transform|revolutionize)'}
  - {name: opens new avenues, phrase: '{open} (up )?... (avenues|horizons|frontiers|new possibilities|new doors|a new avenue)'}
  - {name: lays the foundation, phrase: '{lay} (the|a) ... (foundation|foundations|groundwork)'}
  - {name: holds great promise, phrase: '{hold} (great|immense|tremendous|significant|considerable) (promise|potential)'}
  - {name: promising avenue, phrase: '(promising|exciting) (new )?(avenue|avenues|direction|directions)'}
examples:
  before: This work paves the way for better care.
  after: A trial should now test whether earlier reports shorten stays.
  flag:
    - This ⟦paved the way⟧ for trials.
    - ⟦The future looks bright⟧.
    - It ⟦opens up new avenues⟧ and ⟦lays the foundation⟧ for more.
  pass:
    - The road was paved in spring.
