# The lessons are the manual's own Markdown, turned into HTML here, so that the page needs no parser.

WEB_INPUTS += $(WORK)/web/sheets.html $(wildcard docs/images/breadboard-*.svg)

$(WORK)/web/convert.cjs: board/web/views/lessons/convert.ts $(WEB_MODULES)
	$(ESBUILD) --platform=node $< --outfile=$@

$(WORK)/web/sheets.html: $(WORK)/web/convert.cjs $(wildcard docs/lessons/*) docs/hardware.md
	node $< >$@
