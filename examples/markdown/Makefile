# Citeproc runs first, so that the quotes in the reference list are fixed too.
build/%.docx: %.md references.bib humanize.yaml
	@mkdir -p build
	pandoc $< --citeproc --filter humanize -o $@

.PHONY: revision draft clean
.DEFAULT_GOAL := revision
revision: build/revision.docx
# This one fails the gate, so no Word file is made.
draft: build/draft.docx
clean:
	rm -rf build
