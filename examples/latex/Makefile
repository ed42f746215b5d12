.PHONY: revision draft submit clean
# `humanize init` writes humanize.sty and humanize.latexmk here; .latexmkrc turns the gate on.
revision: humanize.latexmk
	latexmk -pdf -outdir=build -interaction=nonstopmode revision.tex

# This one fails the gate. Its PDF ends with a page of findings.
draft: humanize.latexmk
	latexmk -pdf -outdir=build -interaction=nonstopmode draft.tex

JOURNAL ?= elsevier
submit: humanize.latexmk
	humanize submit revision.tex --journal $(JOURNAL) --out build/$(JOURNAL)

humanize.latexmk:
	humanize init

clean:
	rm -rf build humanize.sty humanize.latexmk
