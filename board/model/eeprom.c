// The EEPROM's registers and timing, after the data sheet. In simavr a write ends at once.
#include "board/model/model.h"

enum {
    EECR = 0x3F,
    EEDR,
    EEARL,
    EEARH,
};

enum {
    EERE = 1 << 0,
    EEPE = 1 << 1,
    EEMPE = 1 << 2,
    EERIE = 1 << 3,
    ERASE_ONLY = 1 << 4,
    WRITE_ONLY = 1 << 5,
};

// In cycles: how long EEMPE lasts, and how long the CPU is halted.
enum {
    ARMED_CYCLES = 4,
    READ_STALL = 4,
    WRITE_STALL = 2,
};

#define ERASE_AND_WRITE_TIME SIM_US(3400)
#define ERASE_OR_WRITE_TIME  SIM_US(1800)

static void update_request(sim_chip *chip)
{
    bool enabled = chip->avr->data[EECR] & EERIE;
    sim_request(chip, SIM_VECTOR_EEPROM_READY, enabled && !chip->eeprom.writing);
}

static avr_cycle_count_t on_write_end(avr_t *avr, avr_cycle_count_t when, void *context)
{
    (void)avr;
    (void)when;
    sim_chip *chip = context;
    sim_eeprom_cut(chip, chip->eeprom.value);
    return 0;
}

void sim_eeprom_cut(sim_chip *chip, uint8_t value)
{
    if (chip->eeprom.writing) {
        chip->eeprom.bytes[chip->eeprom.address] = value;
        chip->eeprom.writing = false;
        update_request(chip);
    }
}

static void begin_write(sim_chip *chip, uint16_t address, uint8_t mode)
{
    sim_eeprom_state *eeprom = &chip->eeprom;
    uint8_t erased = mode == WRITE_ONLY ? eeprom->bytes[address] : 0xFF;
    eeprom->value = mode == ERASE_ONLY ? erased : erased & chip->avr->data[EEDR];
    eeprom->address = address;
    eeprom->write_end = sim_now(chip) + (mode ? ERASE_OR_WRITE_TIME : ERASE_AND_WRITE_TIME);
    eeprom->writing = true;
    eeprom->writes++;
    sim_schedule(chip, (double)eeprom->write_end, on_write_end);
}

static bool is_armed(const sim_chip *chip)
{
    return sim_now(chip) < chip->eeprom.armed_until;
}

static uint8_t read_control(avr_t *avr, avr_io_addr_t control, void *context)
{
    const sim_chip *chip = context;
    uint8_t settings = avr->data[control] & (EERIE | ERASE_ONLY | WRITE_ONLY);
    return settings | (chip->eeprom.writing ? EEPE : 0) | (is_armed(chip) ? EEMPE : 0);
}

static void write_control(avr_t *avr, avr_io_addr_t control, uint8_t value, void *context)
{
    sim_chip *chip = context;
    uint16_t address = (uint16_t)((avr->data[EEARH] << 8 | avr->data[EEARL]) % SIM_EEPROM_SIZE);
    avr->data[control] = value;
    if ((value & EEPE) && is_armed(chip) && !chip->eeprom.writing) {
        begin_write(chip, address, value & (ERASE_ONLY | WRITE_ONLY));
        avr->cycle += WRITE_STALL;
    } else if ((value & EERE) && !chip->eeprom.writing) {
        avr->data[EEDR] = chip->eeprom.bytes[address];
        avr->cycle += READ_STALL;
    } else if ((value & EEMPE) && !is_armed(chip)) {
        chip->eeprom.armed_until = avr->cycle + 1 + ARMED_CYCLES;
    }
    update_request(chip);
}

// A write that is under way outlasts a reset.
void sim_eeprom_reset(sim_chip *chip)
{
    sim_claim(chip, EECR, read_control, write_control);
    if (chip->eeprom.writing)
        sim_schedule(chip, (double)chip->eeprom.write_end, on_write_end);
}

uint8_t *sim_eeprom(sim_chip *chip)
{
    return chip->eeprom.bytes;
}

bool sim_eeprom_is_writing(const sim_chip *chip)
{
    return chip->eeprom.writing;
}

unsigned sim_eeprom_writes(const sim_chip *chip)
{
    return chip->eeprom.writes;
}
