# Lesson 3's starter is run as pupils run it.
test-web-lessons: | $(call need,python3)

.PHONY: web-handouts
web-pictures: web-handouts
# Print the worksheets and the button card to docs/handouts.
web-handouts: $(WEB_TEST_BUILD)/lessons/handouts.cjs $(BUILD)/referee.html | $(call need,chromium)
	$(WEB_NODE) $<
