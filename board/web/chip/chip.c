// The firmware on the host HAL, as the page's own chip. emulator.ts drives it.
#include "board/web/wasm/glue.h"
#include "firmware/firmware.h"
#include "firmware/panel/mode_table.h"
#include "firmware/panel/panel.h"
#include "hal/host/host.h"
#include "hal/uart.h"

static bool has_written;

static void write_byte(uint8_t byte)
{
    glue_write(&byte, 1);
    has_written = true;
}

static void finish_writing(void)
{
    while (storage_step())
        continue;
}

// The EEPROM is erased beyond the image.
static void fill_eeprom(const uint8_t *image, size_t size)
{
    memset(host.eeprom, EEPROM_ERASED, sizeof host.eeprom);
    memcpy(host.eeprom, image, size < sizeof host.eeprom ? size : sizeof host.eeprom);
}

// The page draws two-colour LEDs, so nobody has to choose. That is no change worth saving.
static void know_leds(void)
{
    if (storage_leds() != LEDS_UNKNOWN)
        return;
    unsigned writes = host.eeprom_writes;
    panel_set_leds(LEDS_BICOLOR);
    finish_writing();
    host.eeprom_writes = writes;
}

void EXPORT(chip_start)(const uint8_t *eeprom, size_t size)
{
    fill_eeprom(eeprom, size);
    host.on_output = write_byte;
    firmware_start();
    know_leds();
}

// Takes over what another tab's chip has stored. A reset would cut short whatever this one is
// doing.
void EXPORT(chip_adopt)(const uint8_t *eeprom, size_t size)
{
    fill_eeprom(eeprom, size);
    storage_start();
    know_leds();
}

// A real chip gets its luck from the moments of presses, which this one never sees.
void EXPORT(chip_stir)(uint16_t luck)
{
    *panel_random() += luck;
}

// Takes as many of the bytes as there is room for, and returns that number.
size_t EXPORT(chip_receive)(const uint8_t *bytes, size_t size)
{
    size_t taken = 0;
    while (taken < size && uart_waiting() < UART_WINDOW)
        host_receive(bytes[taken++]);
    return taken;
}

// Returns whether the firmware has work in hand, and isn't just letting time pass.
bool EXPORT(chip_step)(void)
{
    uint32_t began = host.ms;
    has_written = false;
    firmware_step();
    return host.ms == began || has_written || uart_waiting();
}

uint32_t EXPORT(chip_ms)(void)
{
    return host.ms;
}

// Nine bits of red, nine of green, and then the lamps.
uint32_t EXPORT(chip_light)(void)
{
    return host.red | (uint32_t)host.green << 9 | (uint32_t)host.lamps << 18;
}

// The mode or the action that holding these buttons starts, or "".
const char *EXPORT(chip_hold_name)(ttt_cells held)
{
#define ROW(constant, name, buttons, ...) {name, buttons},
    static const struct {
        const char *name;
        ttt_cells buttons;
    } holds[] = {MODES(ROW) HOLDS(ROW)};
    for (size_t i = 0; held && i < sizeof holds / sizeof *holds; i++)
        if (held == holds[i].buttons)
            return holds[i].name;
    return "";
}

// Finishes what is being written, so that no image is taken half-way, and counts the writes so far.
unsigned EXPORT(chip_flush_eeprom)(void)
{
    finish_writing();
    return host.eeprom_writes;
}

const uint8_t *EXPORT(chip_eeprom)(void)
{
    return host.eeprom;
}

size_t EXPORT(chip_eeprom_size)(void)
{
    return sizeof host.eeprom;
}
