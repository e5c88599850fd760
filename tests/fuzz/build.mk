# The firmware under libFuzzer, ASan and UBSan. An input that breaks it is saved in $(WORK)/fuzz/,
# and `$(FUZZER) FILE` plays it again. Keep it in seeds/, which every search starts from.

FUZZ_SECONDS ?= 60
FUZZER := $(WORK)/fuzz/referee-fuzz
FUZZ_OPTIONS := -dict=tests/fuzz/pieces.dict -max_len=400 -len_control=0 -timeout=60 \
    -artifact_prefix=$(WORK)/fuzz/ -print_final_stats=1 -print_funcs=0

# With use_cmp, compared values go into inputs. Some are addresses, which differ with every run.
FIXED_RUN := -seed=1 -use_cmp=0 -runs=8000 -verbosity=0

# A list, because the order of a folder differs between machines.
FUZZ_SEEDS = -seed_inputs=$$(echo $(call sources,tests/fuzz/seeds/*) | tr ' ' ,)

# Unlike gcc, clang warns wherever an enum goes into a byte.
FUZZ_FLAGS = $(HOST_FLAGS) $(SANITIZE) -Wno-conversion
$(eval $(call flavour,fuzz,clang $$(FUZZ_FLAGS),clang libclang-rt-dev libc6-dev))

# Only the firmware's branches steer the search, not those of the checks.
$(call objects,fuzz,$(CORE) $(FIRMWARE)): LIBRARY_FLAGS = -fsanitize=fuzzer-no-link

$(FUZZER): $(call objects,fuzz,$(wildcard tests/fuzz/*.c) $(HOST_DEVICE) $(SUPPORT))
	clang $(SANITIZE) -fsanitize=fuzzer $(LDFLAGS) $^ -o $@

.PHONY: fuzz fuzz-short
# Fuzz the firmware for FUZZ_SECONDS=60, going on from the last run.
fuzz: $(FUZZER)
	@mkdir -p $(WORK)/fuzz/corpus
	$< $(FUZZ_OPTIONS) $(FUZZ_SEEDS) -max_total_time=$(FUZZ_SECONDS) $(WORK)/fuzz/corpus

# Fuzz with the same inputs every time.
fuzz-short: $(FUZZER) fuzz-files-short
	$< $(FUZZ_OPTIONS) $(FUZZ_SEEDS) $(FIXED_RUN)

# ---- The file reader -----------------------------------------------------------------------------

FILE_FUZZER := $(WORK)/fuzz/referee-fuzz-files
FILE_FUZZ_OPTIONS := $(FUZZ_OPTIONS) -dict=tests/fuzz/files/pieces.dict

$(call objects,fuzz,$(FILES)): LIBRARY_FLAGS = -fsanitize=fuzzer-no-link

$(call objects,fuzz,board/pc/platform.c): LIBRARY_FLAGS = -DFUZZING

$(FILE_FUZZER): $(call objects,fuzz,tests/fuzz/files/target.c $(FILES) $(READER) $(CORE) $(call tools,decode platform))
	clang $(SANITIZE) -fsanitize=fuzzer $(LDFLAGS) $^ $(TEXT_LIBS) -o $@

.PHONY: fuzz-files fuzz-files-short
# The same as fuzz, for the file reader.
fuzz-files: $(FILE_FUZZER)
	@mkdir -p $(WORK)/fuzz/file-corpus
	$< $(FILE_FUZZ_OPTIONS) -max_total_time=$(FUZZ_SECONDS) $(WORK)/fuzz/file-corpus tests/formats/files/examples

fuzz-files-short: $(FILE_FUZZER)
	$< $(FILE_FUZZ_OPTIONS) $(FIXED_RUN)
