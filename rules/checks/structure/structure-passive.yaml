id: structure-passive
kind: detector
detector: structure.passive
needs: document
topic: structure
apart: true
counts-toward: [density, structure-score]
level: off
applies-to: [manuscript, article]
summary: Many passive sentences outside the Methods
message: Many sentences are passive
advice: Where it matters who acted, make them the subject.
reason: The passive hides the actor, and a reader who must act needs to know who does what.
innocent: Research papers use it by convention, and often the actor does not matter.
options:
  max-percent: {default: 20, meaning: The share of sentences that may be passive.}
  min-sentences: {default: 10, meaning: A text with fewer outside its Methods is not judged.}
  cost: {default: 6, meaning: Points that a flag takes off the structure score.}
named-parts:
  be: [is, are, was, were, been, being, be]
  adverb: 'not |also |then |often |now |never |\w+ly '
  past-participle:
    - '\w{2,}[^e\W]ed|used|agreed|made|done|given|taken|shown|seen|known|found|written|built|sent|kept|held|run|set'
    - 'read|chosen|drawn|thrown|put|split|lost|paid|told|hidden|broken|driven'
  adjective-in-ed: [interested, tired, excited, pleased, worried, supposed, complicated, sophisticated, detailed,
    advanced, based, related, located, associated, aged, hundred]
match:
  - name: passive
    regex: '\b<be> <adverb>?<past-participle>\b'
except:
  - '\b<be> (?:\w+ )?(?:<adjective-in-ed>\b|un\w+ed\b)'
examples:
  flag: [{text: The file ⟦was written⟧ by the job., repeat: 10}]
  pass:
    - {text: The file was written by the job., repeat: 9}
    - {text: The team is interested in speed., repeat: 10}
    - {text: "# Methods\n\nThe file was written. It was read.", repeat: 6}
