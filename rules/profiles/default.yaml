# scripts/fit_profile.py sets these two; docs/accuracy.md has the method.
max-density: 9.9
min-warnings: 6
# The warnings say what a density is, so they stay as they are: users' limits rest on them. All else is a note.
rules:
  em-dash:
    min-count: 3
  significance-inflation:
    levels:
      pivotal: warning
      evolving landscape: warning
      underscore: warning
      highlight the importance: warning
      set the stage for: warning
      deeply rooted: warning
      focal point: warning
      indelible mark: warning
      paradigm shift: warning
      unprecedented: warning
      play a crucial role: warning
      revolutionize: warning
      game changer: warning
      paramount: warning
      has emerged as: warning
      fill the gap: warning
  notability-claim:
    levels:
      landmark: warning
      renowned: warning
      prestigious: warning
      groundbreaking: warning
      impressive: warning
      pioneering: warning
  trailing-participle:
    levels:
      highlighting: warning
      underscoring: warning
      emphasizing: warning
      showcasing: warning
      fostering: warning
      reflecting: warning
      contributing to: warning
      demonstrating: warning
      indicating: warning
      affirming: warning
      signifying: warning
      reinforcing: warning
      enhancing: warning
      ensuring: warning
      facilitating: warning
      offering: warning
      providing: warning
      paving: warning
  promotional-language:
    levels:
      dramatic: warning
      stunning: warning
      profound: warning
      extraordinary: warning
      exceptional: warning
      breathtaking: warning
      robust: warning
      comprehensive: warning
      unparalleled: warning
      seamless: warning
      meticulous: warning
  vague-attribution:
    levels:
      it is widely accepted: warning
      research indicates: warning
  formulaic-limitations:
    levels:
      despite challenges: warning
      future outlook: warning
      provides valuable insights: warning
      further research is warranted: warning
      warrants further investigation: warning
  ai-vocabulary:
    levels:
      additionally: warning
      crucial: warning
      delve: warning
      enhance: warning
      foster: warning
      highlight: warning
      interplay: warning
      intricate: warning
      landscape: warning
      leverage: warning
      multifaceted: warning
      pivotal: warning
      showcase: warning
      tapestry: warning
      testament: warning
      underscore: warning
      advancement: warning
      align with: warning
      amidst: warning
      bolster: warning
      burgeoning: warning
      commendable: warning
      facilitate: warning
      grapple: warning
      harness: warning
      impactful: warning
      insights: warning
      notably: warning
      nuanced: warning
      poised to: warning
      realm: warning
      shed light: warning
      uncharted: warning
      underexplored: warning
      unlock: warning
      unravel: warning
      unveil: warning
  copula-avoidance:
    levels:
      serve as: warning
      boast: warning
      offers a: warning
      features: warning
  false-range: warning
  filler:
    levels:
      it is important to note that: warning
      at the present time: warning
  stacked-hedges:
    levels:
      potentially may: warning
      seem to ... perhaps: warning
  generic-conclusion:
    levels:
      pave the way: warning
      continues to reshape: warning
      opens new avenues: warning
      lays the foundation: warning
      holds great promise: warning
      promising avenue: warning
