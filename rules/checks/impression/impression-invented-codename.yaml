id: impression-invented-codename
kind: detector
detector: impression.invented_codename
needs: document
topic: impression
apart: true
counts-toward: []
level: note
applies-to: [manuscript, article]
summary: An internal label that is never defined
message: An internal label is never defined
advice: Say what it stands for where it first comes, or describe the thing in place of naming it.
reason: The reader was not in the lab, and cannot tell which run or set is meant.
innocent: A named method, benchmark or release.
options:
  min-uses: {default: 3, meaning: Uses of one label.}
named-parts:
  kind-of-run: [batch, run, set, cohort, experiment, config, configuration, pipeline, track, wave, sweep, split,
    protocol, setup, arm, group, phase, suite]
  codename: [Alpha, Beta, Gamma, Delta, Epsilon, Zeta, Theta, Kappa, Lambda, Sigma, Omega, Bravo, Charlie, Echo,
    Foxtrot, Tango, Zulu, Phoenix, Falcon, Orion, Titan, Nova, Prime]
match:
  - name: named run
    regex: '\b(?=<kind-of-run>\b)\w+[ -](?-i:<codename>)\b(?!-)'
  - name: file name
    regex: '(?<![\w./-])(?:run|exp|batch|cfg|config|sweep|ckpt|trial)(?:_[a-z0-9]+){1,5}(?<=\d|l)(?![\w/]|\.\w)'
examples:
  before: Batch Omega converged. Batch Omega was small. We kept Batch Omega.
  after: The last 40 scans (Batch Omega) converged. Batch Omega was small. We kept Batch Omega.
  flag: [{text: Then ⟦run_v3_final⟧ converged., repeat: 3}]
  pass: [{text: Batch Omega converged., repeat: 2}, {text: Group A improved., repeat: 3}]
