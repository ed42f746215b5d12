# Words that the heading-case fix needs besides english.txt.

# Ordinary in a heading, though english.txt lacks them or marks them as possible names.
ordinary: >-
  more small set will long case normal major minor best short post cross day days left right good target key strong
  numbers weeks little male mass masses representative red superior gap cancer cancers gene grant head fields field rich
  young brain wall walls chance media reading root creation ray rays forest born branch truth kit art mobile marks urban
  independence page dot doctor man establishment price colon senior tertiary closure ward stone stones job nationwide
  acts pace windows powers cage crystal gross sharp lot mark pan hope rather begin tell fed ill chi square bias
  pre intra inter multi non sub socio micro macro meta co nested sectoral
  dataset datasets metadata endpoint endpoints biomarker biomarkers classifier classifiers covariate covariates predictor
  predictors outlier outliers confounder confounders hyperparameter hyperparameters preprocessing overfitting resampling
  thresholding denoising embedding embeddings pretraining finetuning tradeoff tradeoffs workflow workflows subtype
  subtypes subscale subscales rater raters interrater interobserver intraobserver interreader retest runtime backbone
  specificity specificities positivity linearity collinearity dimensionality covariance quartile quartiles interquartile
  multicenter multicentre multimodal multiparametric parametric volumetric convolutional adversarial generative
  autoregressive autoencoder autoencoders perceptron scalable interpretable generalizable suboptimal behaviors behaviours
  modality modalities voxel voxels radiograph radiographs radiomic dosimetric diffusivity perfusion coronal sagittal
  distal proximal apical contralateral ipsilateral segmental opacity opacities atelectasis pneumothorax parenchyma
  parenchymal myocardial myocardium atrial aortic pleural colorectal colonic hepatobiliary pancreatobiliary intracranial
  intravenous percutaneous interventional metastatic neoplastic neoplasia adjuvant neoadjuvant squamous epithelial
  mucosa mucosal stenoses fistula lumen mellitus asymptomatic comorbidity comorbidities morbidities hemodynamic
  haemodynamic hemodynamics gestational hypertensive inhibitor inhibitors agonist agonists ligand ligands kinase
  cytokine cytokines peptide peptides nucleotide allele alleles genotype genotypes genotyping phenotype phenotypes
  phenotypic polymorphism polymorphisms transcriptional transcriptome mitochondrial microbial microbiome microbiota
  bioinformatics neuronal synaptic neuroscience psychosocial pharmacokinetics pharmacodynamics kinetics creatinine
  breastfeeding responders funders exclusions contraindications anticoagulant anticoagulants corticosteroids
  spatiotemporal serologic somatic germline endogenous oxidative immunogenicity tolerability nomogram prognostic

# Never lowered: eponyms, places and products that are also words, or that look like technical ones.
names: >-
  student bell down graves cox fisher bland wells child baker barrett bishop hill hunt hunter king murphy parker
  pearson rose smith still sweet turner weber west north south east march may august china turkey japan jersey guinea
  polish french welsh dutch earth python java ruby swift julia excel stata prism matlab amazon apple adam tesla gauss
  newton kelvin doppler fourier markov bayes bayesian gaussian poisson boolean gram apgar gleason hounsfield spearman
  lancet oklahoma tacoma thomas paloma sonoma roma sacramento clement clements guinness inverness dice shake bazel
  crohn kaplan meier wilcoxon kruskal wallis whitney altman likert cronbach kolmogorov smirnov wilk hosmer lemeshow
  mantel haenszel jaccard hausdorff youden akaike bonferroni charlson sanger lyme pap
  ninja buck nix cook mann bowman cooper porter potter wright ross reed frank bill jack john mike nick pat rob sue

# Names of several words that are kept whole.
phrases: [United States, United Kingdom, United Nations, United Arab Emirates, New York, New England, New Zealand, New Mexico,
  New Jersey, New South Wales, New Guinea, New Delhi, Great Britain, Great Lakes, Middle East, Far East, Latin America,
  Central America, Central Asia, Central Europe, Southeast Asia, Eastern Europe, Western Europe, Northern Europe,
  Southern Europe, Northern Ireland, Southern Africa, Eastern Africa, Western Australia, European Union, Czech Republic,
  Dominican Republic, Cape Town, Ivory Coast, Rocky Mountain, Pacific Islander, Native American, First Nations,
  Monte Carlo, Red Cross, Veterans Affairs, Food and Drug Administration, Centers for Disease Control and Prevention,
  Declaration of Helsinki, Good Clinical Practice, Affordable Care Act, Global Burden of Disease, Gene Ontology,
  Gene Expression Omnibus, Protein Data Bank, Cancer Genome Atlas, Cancer Imaging Archive, Human Genome Project,
  Human Protein Atlas, Human Connectome Project, Web of Science, Google Scholar, Cochrane Library, Creative Commons,
  Women's Health Initiative, Nurses' Health Study, All of Us, Mini-Mental State Examination, Patient Health Questionnaire,
  Short Form, Injury Severity Score, Sequential Organ Failure Assessment, Breast Imaging Reporting and Data System,
  Prostate Imaging Reporting and Data System, Liver Imaging Reporting and Data System,
  Response Evaluation Criteria in Solid Tumors, Common Terminology Criteria for Adverse Events,
  "Surveillance, Epidemiology, and End Results", Behavioral Risk Factor Surveillance System,
  National Health and Nutrition Examination Survey, Medical Segmentation Decathlon, Stable Diffusion, World War,
  West Nile, Rift Valley, Mechanical Turk, Hong Kong, Sri Lanka, Costa Rica, Los Angeles, San Francisco]

# A run of capitalised words is a name when it ends in one of these and starts with a proper word or a leader.
name-heads: >-
  study trial scale score index inventory questionnaire survey checklist assessment examination classification initiative
  archive atlas registry register database project program programme cohort act plan system network service challenge
  consortium biobank institute institutes university hospital center centre centers society association organization
  organisation college clinic foundation council committee agency administration ministry department academy federation
  county province state river valley island islands sea ocean bay city region district lake republic
name-leaders: national international american european british canadian australian world federal royal

# After "the", other capitalised words before one of these may be a study's name.
study-heads: study trial survey project initiative programme program registry challenge
kinds-of-study: >-
  randomized randomised controlled clinical pilot feasibility validation external internal prospective retrospective main
  present current original first second third simulation ablation reader observer user case control cohort cross sectional
  observational qualitative quantitative experimental empirical numerical comparative longitudinal phantom animal field
  follow up screening training exercise treatment intervention prevention sub nested parent online web phase cluster
  multicenter multicentre patient population based research preliminary benchmark sensitivity scaling performance
  this that our their each was is why how what
# A capitalised word after one of these may be a product.
makers: >-
  apple google microsoft amazon adobe samsung fitbit garmin siemens philips canon toshiba hologic medtronic abbott roche
  illumina nvidia intel oracle facebook nintendo apache
# These belong to a name that follows them.
name-starts: northern southern eastern western central upper lower new great greater saint mount lake fort port sub
# These make a name of any capitalised words before them, and of "of ..." after them.
institutions: >-
  consortium biobank institute institutes university society organization organisation college foundation council
  agency ministry academy federation county province river valley island islands ocean republic

# After an eponym, these stay ordinary: the Gleason score, the Cox model.
eponym-heads: >-
  score index classification system network test tests disease syndrome sign criteria model method effect law theorem
  blot blotting modulus
  equation distribution stain staining procedure cohort coefficient palsy

# Before one of these, even a plain word is an eponym if it can be a name.
after-plain-eponyms: blot blots blotting modulus lamp smear law theorem palsy
# With a number, these point at a part of the paper, and keep their capital.
numbered-parts: section sections table figure chapter equation
# The body capitalises these when it points at a part of the paper.
pointer-words: >-
  methods method materials results discussion conclusion conclusions introduction background appendix table tables figure
  figures section supplementary supplemental material information data analysis group model study experiment algorithm
  step phase type stage grade class

# Title case raises these, and the "de" or "ex" before them.
latin: novo vivo vitro situ silico utero hoc priori posteriori libitum
# Title case leaves these as they are, and no swap puts one first in a sentence.
lower-case: mm cm nm ms kg mg ml mol min sec secs mmol mcg kcal mrad oz doz et al vs bis
# After a number, title case leaves these too, as it does the symbols that the reader of quantities knows.
units: bar gal rad rem amp mil ohm erg torr atm psi lux mins mos yr yrs yd mi ha cu dpi mbar mrem msec meq mosm osm
