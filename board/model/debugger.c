// Answers gdb, after the appendix "Remote Serial Protocol" of its manual.
//
// simavr's own stub listens on every address, prints among the replies, can't detach, makes a
// system call for each instruction, and knows neither this model's sleep nor its EEPROM.
#include "board/model/debugger.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/gdb_socket.h"
#include "board/model/model.h"

#define SILENCE_MS      10        // after that, a halted chip gives its caller a turn
#define LISTEN_INTERVAL SIM_MS(1) // how often a running chip looks for Ctrl-C
#define WATCHPOINTS     16

#define OK          "OK"
#define REFUSED     "E01"
#define UNSUPPORTED ""

// Why the chip halted, as gdb numbers the signals.
#define INTERRUPTED "S02"
#define TRAPPED     "S05"
#define CRASHED     "S0b"

// gdb sees the three memories in one address space, with the flash first.
enum {
    RAM_BASE = 0x800000,
    EEPROM_BASE = 0x810000,
};

// gdb's registers are r0 to r31 and then these. They have one, two and four bytes.
enum {
    REGISTER_SREG = 32,
    REGISTER_SP,
    REGISTER_PC,
    REGISTER_BYTES = 32 + 1 + 2 + 4,
};

struct range {
    unsigned long address, size;
};

struct sim_debugger {
    gdb_socket socket;
    bool attached;
    sim_cycles listened_at;
    bool breakpoints[SIM_FLASH_SIZE];
    struct range watched[WATCHPOINTS]; // in RAM; a free one has no size
    uint8_t ram_before[SIM_RAM_END + 1];
    char reply[GDB_PACKET_SIZE + 1];
};

// ---- Numbers and bytes, which are all in hex ----

// Reads a number, and steps over the sign that follows it.
static unsigned long next_number(const char **text)
{
    char *end = NULL;
    unsigned long number = strtoul(*text, &end, 16);
    *text = *end ? end + 1 : end;
    return number;
}

static struct range next_range(const char **text)
{
    unsigned long address = next_number(text);
    return (struct range){address, next_number(text)};
}

static const char *to_hex(char *text, const uint8_t *bytes, size_t size)
{
    *text = '\0';
    for (size_t i = 0; i < size; i++)
        snprintf(text + 2 * i, 3, "%02x", bytes[i]);
    return text;
}

static bool from_hex(uint8_t *bytes, size_t size, const char *text)
{
    if (strspn(text, "0123456789abcdefABCDEF") != 2 * size)
        return false;
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    return true;
}

// ---- Registers and memory ----

static const char *read_registers(sim_chip *chip)
{
    const avr_t *avr = chip->avr;
    uint8_t bytes[REGISTER_BYTES] = {[REGISTER_SP] = avr->data[R_SPL],
                                     avr->data[R_SPH],
                                     (uint8_t)avr->pc,
                                     (uint8_t)(avr->pc >> 8)};
    memcpy(bytes, avr->data, REGISTER_SREG);
    for (int flag = 0; flag < 8; flag++)
        bytes[REGISTER_SREG] |= (uint8_t)((avr->sreg[flag] != 0) << flag);
    return to_hex(chip->debugger->reply, bytes, sizeof bytes);
}

static const char *write_register(sim_chip *chip, const char *text)
{
    avr_t *avr = chip->avr;
    unsigned long number = next_number(&text);
    uint8_t value[4] = {0};
    size_t size = number == REGISTER_PC ? 4 : number == REGISTER_SP ? 2 : 1;
    if (number > REGISTER_PC || !from_hex(value, size, text))
        return REFUSED;
    if (number == REGISTER_PC)
        sim_jump(chip, (uint32_t)(value[0] | value[1] << 8) % SIM_FLASH_SIZE);
    else if (number == REGISTER_SREG)
        for (int flag = 0; flag < 8; flag++)
            avr->sreg[flag] = value[0] >> flag & 1;
    else
        memcpy(&avr->data[number == REGISTER_SP ? R_SPL : number], value, size);
    return OK;
}

static bool lies_in(struct range range, unsigned long base, unsigned long size)
{
    return range.address >= base && range.size <= size && range.address - base <= size - range.size;
}

// The RAM's whole space is there, since a backtrace reads past the top of the stack.
static uint8_t *memory_at(sim_chip *chip, struct range range)
{
    if (lies_in(range, 0, SIM_FLASH_SIZE))
        return sim_flash(chip) + range.address;
    if (lies_in(range, RAM_BASE, SIM_ADDRESS_SPACE))
        return sim_data(chip) + (range.address - RAM_BASE);
    if (lies_in(range, EEPROM_BASE, SIM_EEPROM_SIZE))
        return sim_eeprom(chip) + (range.address - EEPROM_BASE);
    return NULL;
}

static const char *access_memory(sim_chip *chip, const char *text, bool writing)
{
    struct range range = next_range(&text);
    uint8_t *memory = memory_at(chip, range);
    if (!memory || range.size > GDB_PACKET_SIZE / 2)
        return REFUSED;
    if (writing)
        return from_hex(memory, range.size, text) ? OK : REFUSED;
    return to_hex(chip->debugger->reply, memory, range.size);
}

// ---- Halting and running ----

// Kinds 0 and 1 are breakpoints, and 2 watches for writes. The model can't see a read.
static const char *set_trap(struct sim_debugger *debugger, const char *text, bool set)
{
    unsigned long kind = next_number(&text);
    struct range range = next_range(&text);
    if (kind > 2)
        return UNSUPPORTED;
    if (kind < 2 && range.address < SIM_FLASH_SIZE) {
        debugger->breakpoints[range.address] = set;
        return OK;
    }
    if (kind < 2 || !lies_in(range, RAM_BASE, sizeof debugger->ram_before))
        return REFUSED;
    range.address -= RAM_BASE;
    struct range old = set ? (struct range){0} : range;
    for (struct range *slot = debugger->watched; slot < debugger->watched + WATCHPOINTS; slot++) {
        if (slot->address == old.address && slot->size == old.size) {
            *slot = set ? range : (struct range){0};
            return OK;
        }
    }
    return REFUSED;
}

static void resume(sim_chip *chip, bool stepping)
{
    memcpy(chip->debugger->ram_before, sim_data(chip), sizeof chip->debugger->ram_before);
    chip->halted = false;
    chip->stepping = stepping;
}

static void detach(sim_chip *chip)
{
    struct sim_debugger *debugger = chip->debugger;
    if (debugger->attached) // a mere probe of the port leaves the chip waiting
        resume(chip, false);
    *debugger = (struct sim_debugger){.socket = debugger->socket};
}

// NULL if the chip should run on.
static const char *reason_to_halt(sim_chip *chip)
{
    struct sim_debugger *debugger = chip->debugger;
    if (sim_crash(chip))
        return CRASHED;
    for (struct range *at = debugger->watched; at < debugger->watched + WATCHPOINTS; at++) {
        if (at->size && memcmp(debugger->ram_before + at->address, sim_data(chip) + at->address,
                               at->size) != 0) {
            snprintf(debugger->reply, sizeof debugger->reply, "T05watch:%lx;",
                     RAM_BASE + at->address);
            return debugger->reply;
        }
    }
    // A sleeping chip has not yet come to the instruction that its program counter names.
    bool at_breakpoint =
        chip->avr->state != cpu_Sleeping && debugger->breakpoints[chip->avr->pc % SIM_FLASH_SIZE];
    return chip->stepping || at_breakpoint ? TRAPPED : NULL;
}

// ---- Requests ----

static const char *answer_query(sim_chip *chip, const char *query)
{
    if (strcmp(query, "Rcmd,7265736574") == 0) { // `monitor reset`
        sim_reset(chip);
        return OK;
    }
    if (strncmp(query, "Supported", strlen("Supported")) == 0) {
        snprintf(chip->debugger->reply, GDB_PACKET_SIZE, "PacketSize=%x", GDB_PACKET_SIZE);
        return chip->debugger->reply;
    }
    return strcmp(query, "Attached") == 0 ? "1" : UNSUPPORTED; // so that `quit` detaches
}

// Returns the reply, or NULL if there is none for now.
static const char *answer(sim_chip *chip, const char *request)
{
    const char *rest = request + 1;
    switch (*request) {
    case GDB_INTERRUPT:
        return INTERRUPTED;
    case '?':
        return TRAPPED;
    case 'q':
        return answer_query(chip, rest);
    case 'g':
        return read_registers(chip);
    case 'P':
        return write_register(chip, rest);
    case 'm':
    case 'M':
        return access_memory(chip, rest, *request == 'M');
    case 'z':
    case 'Z':
        return set_trap(chip->debugger, rest, *request == 'Z');
    case 'c':
    case 'C': // with a signal, which means nothing to a chip
    case 's':
    case 'S':
        resume(chip, *request == 's' || *request == 'S');
        return NULL;
    case 'D':
    case 'k':
        detach(chip);
        return *request == 'D' ? OK : NULL;
    default:
        return UNSUPPORTED;
    }
}

// Any request halts the chip, as when a debugger attaches to a running one. False after a silence.
static bool serve(sim_chip *chip, int timeout_ms)
{
    struct sim_debugger *debugger = chip->debugger;
    const char *request = gdb_socket_receive(&debugger->socket, timeout_ms);
    if (!request)
        return false;
    if (*request == GDB_HUNG_UP) {
        detach(chip);
    } else if (*request != GDB_INTERRUPT || !chip->halted) {
        chip->halted = debugger->attached = true;
        const char *reply = answer(chip, request);
        if (reply)
            gdb_socket_send(&debugger->socket, reply);
    }
    return true;
}

bool sim_debugger_wait(sim_chip *chip)
{
    while (chip->halted && serve(chip, SILENCE_MS))
        continue;
    return !chip->halted;
}

void sim_debugger_follow(sim_chip *chip)
{
    struct sim_debugger *debugger = chip->debugger;
    const char *reason = debugger->attached ? reason_to_halt(chip) : NULL;
    if (reason) {
        chip->halted = true;
        gdb_socket_send(&debugger->socket, reason);
    } else if (sim_now(chip) >= debugger->listened_at + LISTEN_INTERVAL) {
        debugger->listened_at = sim_now(chip);
        serve(chip, 0);
    }
}

int sim_debugger_open(sim_chip *chip, uint16_t port)
{
    gdb_socket socket;
    int opened = gdb_socket_open(&socket, port);
    if (opened >= 0) {
        chip->debugger = sim_allocated(calloc(1, sizeof *chip->debugger));
        chip->debugger->socket = socket;
        chip->halted = true;
    }
    return opened;
}

void sim_debugger_close(sim_chip *chip)
{
    if (!chip->debugger)
        return;
    if (chip->debugger->attached && !chip->halted)
        gdb_socket_send(&chip->debugger->socket, "W00"); // exited, with status 0
    gdb_socket_close(&chip->debugger->socket);
    free(chip->debugger);
    chip->debugger = NULL;
    chip->halted = chip->stepping = false;
}

bool sim_is_halted(const sim_chip *chip)
{
    return chip->halted;
}
