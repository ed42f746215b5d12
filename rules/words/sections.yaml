# How headings name sections. Titles are compared whole, in lower case, without their number;
# "&" and "/" read as "and". The `section-titles` setting adds to `titles`.
titles:
  abstract: [abstract, structured abstract, summary statement, key results, key points, keypoints, key messages,
    clinical relevance statement, clinical relevance, highlights, author summary, authors' summary, editors' summary,
    lay summary, plain language summary, executive summary, significance statement, research in context,
    advances in knowledge, implications for patient care, graphical abstract, synopsis]
  introduction: [introduction, background, background and rationale, background and objectives, background and aims,
    background and significance, motivation, rationale, objective, objectives, aim, aims, purpose, importance]
  related-work: [related work, related works, previous work, prior work, literature review, review of the literature,
    background and related work, related literature]
  methods: [method, methods, methodology, materials, materials and methods, material and methods, methods and materials,
    patients and methods, subjects and methods, participants and methods, data and methods, methods and design,
    methods and analysis, study design, study design and methods, research design and methods, experimental section,
    experimental procedures, experimental setup, experimental design, online methods, star methods,
    statistical analysis, statistical analyses, statistical methods]
  results: [result, results, findings, results and discussion, results and analysis, experiments, evaluation,
    experimental results, experiments and results, methods and findings, methods and results]
  discussion: [discussion, general discussion, comment, interpretation, discussion and conclusion,
    discussion and conclusions]
  limitations: [limitation, limitations, study limitations, limitations of the study, limitations of this study,
    strengths and limitations, strengths and weaknesses, limitations and future work, threats to validity]
  conclusion: [conclusion, conclusions, concluding remarks, summary, summary and conclusion, summary and conclusions,
    conclusions and relevance, future work, future directions, outlook]
  acknowledgments: [acknowledgment, acknowledgments, acknowledgement, acknowledgements]
  declarations: [declarations, declaration, statements and declarations, disclosure, disclosures, funding,
    funding sources, funding information, funding statement, sources of funding, financial support,
    financial disclosure, role of the funding source, competing interest, competing interests, conflict of interest,
    conflicts of interest, conflict of interest statement, declaration of interests, declaration of interest,
    declaration of competing interest, author contributions, authors' contributions, author's contributions,
    authors contributions, contributors, contributorship statement, credit authorship contribution statement,
    data availability, data availability statement, code availability, data and code availability, data sharing,
    availability of data and materials, ethics, ethics statement, ethical statement, ethics approval, ethical approval,
    ethics approval and consent to participate, consent for publication, informed consent, pre-publication history]
  references: [references, reference list, list of references, bibliography, literature cited, works cited,
    references cited, references and notes, cited literature, supplementary references, further reading]
  appendix: [appendix, appendices, annex, supplement, supplementary material, supplementary materials,
    supplemental material, supplemental materials, supplementary information, supplemental information,
    supporting information, supplementary data, supplementary methods, supplementary results,
    electronic supplementary material, additional file, additional files]
  other: [figure legends, figure legend, figure captions, legends, captions, figures, tables, tables and figures,
    figures and tables, table legends, footnotes, notes, endnotes]

# A top-level heading that is none of the above takes the role of the first of these words that it holds.
keywords:
  appendix: [appendix, supplementary, supplemental]
  introduction: [introduction]
  methods: [methods, methodology]
  results: [results]
  discussion: [discussion]
  limitations: [limitations]
  conclusion: [conclusion, conclusions]

# These divide a structured abstract without ending it.
abstract-labels: [background, context, purpose, objective, objectives, aim, aims, importance, introduction, rationale,
  rationale and objectives, background and purpose, background and aims, materials and methods, material and methods,
  patients and methods, method, methods, methods and findings, methods and results, design, study design, setting,
  participants, "design, setting, and participants", intervention, interventions, exposures, measurements,
  main outcomes and measures, main outcome measures, results, findings, discussion, interpretation, limitations,
  conclusion, conclusions, conclusions and relevance, key points, funding, trial registration, registration]

# Sections, and paragraphs with such a label, that are lists of names and not prose.
not-prose:
  abbreviations: [abbreviations, list of abbreviations, abbreviations and acronyms, acronyms, nomenclature]
  keywords: [keywords, key words, keyword, index terms, mesh terms]
  affiliations: [author, authors, affiliation, affiliations, author affiliations, author information,
    authors' information, author details, corresponding author, correspondence, email addresses, running title,
    running head, short title]
  contents: [contents, table of contents, list of figures, list of tables]
