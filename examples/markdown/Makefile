# Citeproc runs first, so that the quotes in the reference list are fixed too.
build/%.docx: %.md references.bib humanize.yaml
	@mkdir -p build
	pandoc $< --citeproc --filter humanize -o $@

.PHONY: revision draft recent-draft submit clean
.DEFAULT_GOAL := revision
revision: build/revision.docx
# These two fail, so no Word file is made: one on its stock words, and one on its habits of construction.
draft: build/draft.docx
recent-draft: build/recent-draft.docx
JOURNAL ?= radiology
submit:
	humanize submit revision.md --journal $(JOURNAL) --letter response.md --out build/$(JOURNAL)
clean:
	rm -rf build
