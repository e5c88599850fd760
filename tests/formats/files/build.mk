# The file reader, with the PC's platform.
$(eval $(call suite,test-files,tests/formats/files,asan,$(NEW_FILES) $(READER) $(CORE) $(call tools,platform decode)))
$(BUILD)/asan/tests/formats/files/%_test: TEST_LIBS += $(TEXT_LIBS)
