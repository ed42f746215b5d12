# Terms of the trade. A hit of any phrase rule that one of these regular expressions overlaps is dropped.
named-parts:
  robust-method:
    - 'standard errors?|measures?|immune|(?:antibody|T-cell|humoral) responses?|SEs?|regressions?|variances?'
    - 'estimat\w+|covariance|sandwich|statistics?|poisson|confidence|optimi[sz]ation|control|multi-?array|multichip'
    - 'scal\w+|linear|mixed|loss|PCA|z-?scores?|mean|errors?'
  new-in-biology-or-testing:
    - 'corona|influenza|virus|H\dN\d|SARS|oral anticoag|object|mutation|variant|allele|gene|transcript|isoform'
    - 'species|loc[iu]|SNP|miRNA|splice|missense|view|environment|stimul|word|class|psychoactive|food|antigen'
  comprehensive-service:
    - 'metabolic|geriatric|cancer cent|stroke cent|genomic profil|meta-analysis|eye exam|school|R archive'
    - 'medication review|complication index|emergency obstetric|sex\w* education|insurance'
  enhancing-finding-or-scan:
    - 'lesions?|mass(?:es)?|nodules?|tumou?rs?|foc(?:us|i)|rims?|components?|portions?|areas?|regions?|walls?|sept\w+'
    - 'tissues?|capsule|margins?|core|volume|myocardium|plaques?|nodes?|metastas\w+|CT|MRI?|T1\w*|scans?|images'
    - 'ultrasound|computed|magnetic|phases?|sequences?|recovery|chemilumin\w+|green|depth imaging|permeability'
  task-on-images: [detection, segmentation, quality, classification, interpretation, accuracy, diagnos, analysis]
  enhancing-tissue:
    - 'lesions?|mass(?:es)?|nodules?|tumou?rs?|cysts?|rims?|walls?|sept\w+|\w+omas?|metastas[ie]s|nodes?|parenchyma'
    - 'myocardium|mucosa|foc(?:us|i)|liver|capsule'
  helper-word: 'that|which|did|does|do|not|may|also|all|\w+ly|will|can|to|failed|often'
  how-tissue-enhances:
    - '(?:less|more) than|avidly|\w*geneously|peripherally|intensely|strongly|weakly|vividly'
    - 'after (?:\w+ )?(?:contrast|gadolinium|injection)|with (?:contrast|gadolinium)'
    - '(?:on|in|during) the (?:\w+ ){1,2}phase'
  pattern-of-enhancement: 'avidly|\w*geneously|peripherally|ring|rim'
  word-before-a-noun: [high, low, of, and, the, its, their, financial, mechanical, large, more, plotted, had]
  leverage-in-statistics: 'points?|values?|plots?|statistics?|scores?|ratios?|and influence|against|was|were'
  kind-of-landscape:
    - 'fitness|binding|flat|rugged|energy|loss|adaptive|optimi[sz]ation|potential|epigenetic|mutational|genomic'
    - 'genetic|immune|chromatin|transcriptional|folding|likelihood|reward|error|agricultural|eroded|eroding'
    - 'cultivated|glaciated|fragmented|hilly|mountain\w*|rural|urban|forest\w*|natural'
  terrain-word-before:
    - 'soils?|terrain|\w*slopes?|erosion|vegetation|habitats?|forests?|watersheds?|catchments?|wetlands?|grasslands?'
    - 'farmland|land (?:use|cover)|rivers?|valleys?|hills?|sediments?|glaci\w+|topograph\w+|geomorph\w+|species|arid'
    - 'alpine|coastal|volcanic|karst|patch(?:es)?|paint\w+|minima|minimum|gradients?'
  terrain-word-after:
    - 'soils?|clay|silt|loam|runoff|downhill|terrain|\w*slopes?|erosion|vegetation|habitats?|forests?|watersheds?'
    - 'catchments?|wetlands?|grasslands?|farmland|land (?:use|cover)|rivers?|valleys?|hills?|sediments?|glaci\w+'
    - 'topograph\w+|geomorph\w+|species|minima|minimum'
  determiner: 'the|an?|each|these|those|both|two|three|of|in|across'
  landscape-in-ecology: [position, level, unit, evolution, heterogeneity, structure, pattern, metric, connectivity,
    context, element, type, model, process]
  robust-model:
    - 'representations?|features?|training|accuracy|classifiers?|fit\w*|inference|tests?|distance|hashing|clustering'
    - 'registration|weights?'
terms:
  - 'pivotal,? (?:[\w/-]+,? ){0,3}?(?:trials?|stud(?:y|ies)|phase|RCTs?|quantit(?:y|ies)|statistics?)\b'
  - 'focal points? (?:[\w-]+ ){0,5}?(?:lens|beam|transducer|laser|mirror|probe|array|ultrasound|[cm]m|depth|objective)'
  - '(?:lens|beam|transducer|laser|mirror|probe|ultrasound|acoustic|optical|sonication|HIFU|x-ray)[^.]{0,100}focal points?'
  - '(?:an|the|by|with|and|or|leading|trailing|double|of) underscores?\b(?! (?:the|a|an|its|their|how|that|our|this)\b)|underscore char'
  - 'seminal (?:vesic|fluid|plasma|tract|duct|colliculus|root|emission|param|quality|sample|analys|volume|gland)\w*'
  - '(?:myocardial|cardiac|atrial|thyroid|ventricular|ischa?emic|electrical|neurogenic|of|and|or) stunning|stunning (?:of|and|after|or)\b'
  - 'robust(?:ly)? (?:\(\w+\) )?(?:[\w-]+[ -])?<robust-method>\b'
  - 'robust (?:to|on|in the presence|against|across|under|when|after|with respect)\b|(?:statistically|doubly|double|cluster|distributionally|adversarially) robust'
  - '(?:frail|pre-?frail)[^.]{0,40}robust|robust[^.]{0,40}frail'
  - '(?:results?|findings?|estimates?|associations?) (?:was|were|remained|is|are) robust'
  - 'novel (?:(?-i:[A-Z][\w-]*[A-Z\d]) )?<new-in-biology-or-testing>\w*'
  - '(?:a|the|her|his|graphic) novel(?=[.,;]| by\b| was\b)|(?:known|familiar) (?:and|or|versus) novel'
  - 'comprehensive <comprehensive-service>\w*'
  - '\b(?:contrast|gadolinium|gd|cm|medium|body|non|un|dynamic|iodine|\w+ate|dose|surface|plasma) enhanc\w+'
  - 'enhanc(?:ing|ed) (?:[\w-]+,? ){0,2}?<enhancing-finding-or-scan>\b(?! <task-on-images>)'
  - '\b<enhancing-tissue>\b,? (?:<helper-word> )*enhanc\w+(?! (?:the|our|its|their)\b)'
  - 'enhanc\w+ <how-tissue-enhances>|<pattern-of-enhancement> enhanc\w+|not enhance(?=[.,;)]| on\b| after\b)'
  - '<word-before-a-noun> leverage\b(?! (?:the|a|an|this|these|our|its|their|\w+ing)\b)|leverage <leverage-in-statistics>\b'
  - '<kind-of-landscape> landscapes?'
  - '\b<terrain-word-before>\b[^.]{0,150}\blandscapes?'
  - 'landscapes?\b[^.]{0,150}\b<terrain-word-after>\b'
  - '\b<determiner> landscapes?\b(?! (?:of|for)\b)|landscape <landscape-in-ecology>'
  - 'robust (?:[\w-]+ )?<robust-model>\b|\b(?:not|less|not very) robust|robust (?:for|enough)\b'
  - 'landscape (?:ecology|orientation|format|mode|genetics|scale|architect\w*|features?|fragmentation)|in landscape\b'
  - 'foster (?:care|homes?|parents?|famil\w+|child\w*|mothers?|dams?|placements?|youth|carers?|city|kennedy|et al)|cross fostering'
  - '[\w,(] ?\b(?-i:Foster|Garner)\b|^(?-i:Foster|Garner)(?:''s|,| and| \(| \w+ed\b)'
  - '(?:old|new) testament|will and testament'
  - '(?:glucose|oxygen|carbon|nitrogen|lactate|substrates?|bacteri\w+|cells?|strains?) (?:\w+ ){0,2}utili[sz]\w+|utili[sz]\w+ (?:glucose|oxygen|lactate|citrate|health ?care|health services)'
  - 'multi-?faceted (?:\w+ )?(?:interventions?|gallstones?|stones?)'
  - 'enhanc\w+ (?:the )?images?\b(?! quality)|enhanced third bod'
  - 'comprehensive (?-i:[A-Z][a-z]+ [A-Z])'
  - '(?:more|less) robust(?=[,.;]| than)'
  - 'enhanc\w+ (?:[\w-]+ ){0,3}?(?:responses?|expression|secretion|binding|uptake|transcription|phosphorylation|signall?ing|BOLD)\b'
  - 'comprehensive (?:\w+ ){0,2}(?:regression model|cancer assessment)'
  - 'enhanced usual care|(?:neoantigen|antigenic) landscapes?|robust princip(?:al|le) component'
  - 'novel (?:cell (?:type|population|state)|subtype)s?'
