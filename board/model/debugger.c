// Answers gdb, after the appendix "Remote Serial Protocol" of its manual.
//
// simavr's own stub listens on every address, prints among the replies, can't detach, makes a
// system call for each instruction, and knows neither this model's sleep nor its EEPROM.
#include "board/model/debugger.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/gdb_memory.h"
#include "board/model/gdb_socket.h"
#include "board/model/model.h"

#define SILENCE_MS      10        // after that, a halted chip gives its caller a turn
#define LISTEN_INTERVAL SIM_MS(1) // how often a running chip looks for Ctrl-C
#define WATCHPOINTS     16

// Why the chip halted, as gdb numbers the signals.
#define INTERRUPTED "S02"
#define TRAPPED     "S05"
#define CRASHED     "S0b"

struct sim_debugger {
    gdb_socket socket;
    bool attached;
    sim_cycles listened_at;
    bool breakpoints[SIM_FLASH_SIZE];
    gdb_range watched[WATCHPOINTS]; // in RAM; a free one has no size
    uint8_t ram_before[SIM_RAM_END + 1];
    char reply[GDB_PACKET_SIZE + 1];
};

// ---- Halting and running ----

// Kinds 0 and 1 are breakpoints, and 2 watches for writes. The model can't see a read.
static const char *set_trap(struct sim_debugger *debugger, const char *text, bool set)
{
    unsigned long kind = gdb_next_number(&text);
    gdb_range range = gdb_next_range(&text);
    if (kind > 2)
        return GDB_UNSUPPORTED;
    if (kind < 2 && range.address < SIM_FLASH_SIZE) {
        debugger->breakpoints[range.address] = set;
        return GDB_OK;
    }
    if (kind < 2 || !gdb_lies_in(range, GDB_RAM_BASE, sizeof debugger->ram_before))
        return GDB_REFUSED;
    range.address -= GDB_RAM_BASE;
    gdb_range old = set ? (gdb_range){0} : range;
    for (gdb_range *slot = debugger->watched; slot < debugger->watched + WATCHPOINTS; slot++) {
        if (slot->address == old.address && slot->size == old.size) {
            *slot = set ? range : (gdb_range){0};
            return GDB_OK;
        }
    }
    return GDB_REFUSED;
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
    for (gdb_range *at = debugger->watched; at < debugger->watched + WATCHPOINTS; at++) {
        if (at->size && memcmp(debugger->ram_before + at->address, sim_data(chip) + at->address,
                               at->size) != 0) {
            snprintf(debugger->reply, sizeof debugger->reply, "T05watch:%lx;",
                     GDB_RAM_BASE + at->address);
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
        return GDB_OK;
    }
    if (strncmp(query, "Supported", strlen("Supported")) == 0) {
        snprintf(chip->debugger->reply, GDB_PACKET_SIZE, "PacketSize=%x", GDB_PACKET_SIZE);
        return chip->debugger->reply;
    }
    return strcmp(query, "Attached") == 0 ? "1" : GDB_UNSUPPORTED; // so that `quit` detaches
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
        return gdb_read_registers(chip, chip->debugger->reply);
    case 'P':
        return gdb_write_register(chip, rest);
    case 'm':
    case 'M':
        return gdb_access_memory(chip, rest, *request == 'M', chip->debugger->reply);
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
        return *request == 'D' ? GDB_OK : NULL;
    default:
        return GDB_UNSUPPORTED;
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
