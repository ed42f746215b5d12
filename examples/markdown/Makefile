# Citeproc runs first, so that the quotes in the reference list are fixed too.
build/%.docx: %.md references.bib humanize.yaml
	@mkdir -p build
	pandoc $< --citeproc --filter humanize -o $@

.PHONY: revision draft submit clean
.DEFAULT_GOAL := revision
revision: build/revision.docx
# This one fails the gate, so no Word file is made.
draft: build/draft.docx
JOURNAL ?= radiology
submit:
	humanize submit revision.md --journal $(JOURNAL) --letter response.md --out build/$(JOURNAL)
clean:
	rm -rf build
