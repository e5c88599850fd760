# The two C solutions that `make bench PARTS=files` holds referee-host against.
PC_BASELINES := $(addprefix $(WORK)/bench/,scanf fread)

$(PC_BASELINES): $(WORK)/bench/%: $(call objects,host,tests/bench/pc/%.c)
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

bench: $(PC_BASELINES) $(BUILD)/referee-host
