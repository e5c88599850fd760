# Tests of other images than the default one.

# Judge with each feature left out, and with all of them out.
LESSER_IMAGES := $(foreach feature,$(FEATURES),$(call image_without,$(feature))) \
    $(call image_without,$(FEATURES))
$(eval $(call suite,test-features,tests/firmware/features,host,, \
    $(addsuffix /referee.elf,$(FULL_IMAGE) $(LESSER_IMAGES))))
$(test-features.tests): export SETS := $(notdir $(LESSER_IMAGES))

# Follow the recipes of docs/extending.md in a copy of the firmware, and try the result.
RECIPES := $(WORK)/recipes
$(eval $(call suite,test-recipes,tests/firmware/recipes,host,,$(RECIPES)/build/referee.elf))

$(RECIPES)/build/referee.elf: docs/extending.md tests/firmware/recipes/apply.awk $(IMAGE_INPUTS)
	rm -rf $(RECIPES) && mkdir -p $(RECIPES)
	tar -c --exclude=node_modules Makefile board core firmware hal tests | tar -x -C $(RECIPES)
	awk -v tree=$(RECIPES) -f tests/firmware/recipes/apply.awk $<
	$(MAKE) -C $(RECIPES) BUILD=build WITHOUT= build/referee.elf
