WEB_INPUTS += $(BUILD)/referee-arduino.zip $(BUILD)/referee-wokwi.zip
