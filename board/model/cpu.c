// Runs the chip: simavr executes each instruction, and interrupts and sleep follow the data sheet.
//
// simavr's own loop enters a handler in no time, lets two instructions pass after SEI or RETI where
// the chip lets one, and has no interrupt that stands for as long as its cause does.
#include "board/model/model.h"

#include <sim_core.h>

#define ENTRY_CYCLES 4
#define WAKE_CYCLES  4

enum {
    SMCR = 0x53,
    SLEEP_ENABLE = 1 << 0,
    SLEEP_MODE = 7 << 1,
};

enum {
    WDTCSR = 0x60,
    WDIF = 1 << 7,
    WDIE = 1 << 6,
    WDE = 1 << 3,
};

struct opcode {
    uint16_t mask, bits;
};

static const struct opcode out_spl = {0xFE0F, 0xBE0D};
static const struct opcode cpse = {0xFC00, 0x1000};
static const struct opcode sbrc_sbrs = {0xFC08, 0xFC00};
static const struct opcode sbic_sbis = {0xFD00, 0x9900};
static const struct opcode misread_adiw = {0xFE0C, 0x960C};

void sim_request(sim_chip *chip, unsigned vector, bool wanted)
{
    chip->requests = (chip->requests & ~(1U << vector)) | (uint32_t)wanted << vector;
}

static void trace(sim_chip *chip, uint32_t address, sim_cycles start)
{
    if (chip->tracer)
        chip->tracer(chip->tracer_context, address, (unsigned)(chip->avr->cycle - start));
}

// A watchdog in interrupt-then-reset mode resets the chip if it times out with its interrupt still
// unserved. simavr's would raise the interrupt again for ever, so it doesn't get to see WDIE then.
static void run_timers(avr_t *avr)
{
    uint8_t *watchdog = &avr->data[WDTCSR];
    uint8_t hidden = (*watchdog & WDIF) && (*watchdog & WDE) ? *watchdog & WDIE : 0;
    int state = avr->state;
    *watchdog ^= hidden;
    avr_cycle_timer_process(avr);
    *watchdog |= hidden;
    avr->state = state;
}

// Runs the timers that are due, simavr's and ours, and takes over the interrupts that they raise.
static void run_events(sim_chip *chip)
{
    avr_t *avr = chip->avr;
    run_timers(avr);
    avr_int_pending_t *raised = &avr->interrupts.pending;
    for (; raised->read != raised->write;
         raised->read = (uint16_t)((raised->read + 1) % avr_int_pending_fifo_size))
        sim_request(chip, raised->buffer[raised->read]->vector, true);
    if (avr->run != avr_callback_run_raw) // how simavr's watchdog asks for a reset
        sim_watchdog_reset(chip);
}

// Does what entering the handler does to its flag. False if the program has withdrawn the request.
static bool acknowledge(sim_chip *chip, unsigned number)
{
    if (number == SIM_VECTOR_SENT)
        sim_uart_acknowledge_sent(chip);
    if (number >= SIM_VECTOR_RECEIVED && number <= SIM_VECTOR_EEPROM_READY)
        return true;
    avr_t *avr = chip->avr;
    avr_int_vector_t **vector = avr->interrupts.vector;
    while ((*vector)->vector != number)
        vector++;
    bool wanted = (*vector)->pending && avr_regbit_get(avr, (*vector)->enable);
    (*vector)->pending = 0;
    if (wanted)
        avr_clear_interrupt(avr, *vector);
    sim_request(chip, number, false);
    return wanted;
}

static void enter_interrupt(sim_chip *chip)
{
    avr_t *avr = chip->avr;
    unsigned number = (unsigned)__builtin_ctz(chip->requests); // the lowest vector goes first
    if (acknowledge(chip, number)) {
        sim_cycles start = avr->cycle;
        avr->cycle += avr->state == cpu_Sleeping ? WAKE_CYCLES + ENTRY_CYCLES : ENTRY_CYCLES;
        avr->state = cpu_Running;
        avr->sreg[S_I] = 0;
        _avr_push_addr(avr, avr->pc);
        avr->pc = number * avr->vector_size;
        trace(chip, avr->pc, start);
    }
}

static bool is_at(const avr_t *avr, uint32_t address, struct opcode wanted)
{
    return address < SIM_FLASH_SIZE &&
           ((avr->flash[address] | avr->flash[address + 1] << 8) & wanted.mask) == wanted.bits;
}

// simavr 1.6 takes an ADIW or SBIW of 12 to 15, modulo 16, for a two-word JMP or CALL, and so skips
// the instruction after it as well.
static void mend_skip(avr_t *avr, uint32_t address)
{
    if (avr->pc == address + 6 && is_at(avr, address + 2, misread_adiw) &&
        (is_at(avr, address, cpse) || is_at(avr, address, sbrc_sbrs) ||
         is_at(avr, address, sbic_sbis))) {
        avr->pc -= 2;
        avr->cycle--;
    }
}

static void watch_stack(sim_chip *chip)
{
    const avr_t *avr = chip->avr;
    uint16_t pointer = (uint16_t)(avr->data[R_SPL] | avr->data[R_SPH] << 8);
    if (pointer >= chip->usage.lowest_stack_pointer && pointer >= SIM_RAM_START)
        return;
    // A prologue writes SPH, SREG and then SPL. In between, the pointer can be 255 too low.
    if (is_at(avr, avr->pc, out_spl) || is_at(avr, avr->pc + 2, out_spl))
        return;
    chip->usage.lowest_stack_pointer = pointer;
    if (pointer < SIM_RAM_START)
        sim_fail(chip, "the stack outgrew RAM");
}

static void execute(sim_chip *chip)
{
    avr_t *avr = chip->avr;
    uint32_t address = avr->pc;
    sim_cycles start = avr->cycle;
    avr->pc = avr_run_one(avr);
    mend_skip(avr, address);
    if (avr->state == cpu_Sleeping && !(avr->data[SMCR] & SLEEP_ENABLE))
        avr->state = cpu_Running;
    else if (avr->state == cpu_Sleeping && (avr->data[SMCR] & SLEEP_MODE))
        sim_fail(chip, "a sleep deeper than idle, which is not modelled");
    watch_stack(chip);
    trace(chip, address, start);
}

static sim_cycles next_event(const avr_t *avr)
{
    return avr->cycle_timers.timer ? avr->cycle_timers.timer->when : UINT64_MAX;
}

static void sleep_until_event(sim_chip *chip)
{
    avr_t *avr = chip->avr;
    sim_cycles end = next_event(avr) < chip->run_end ? next_event(avr) : chip->run_end;
    if (end > avr->cycle && !(chip->requests && avr->sreg[S_I])) {
        chip->usage.asleep += end - avr->cycle;
        avr->cycle = end;
    }
}

static void step(sim_chip *chip)
{
    avr_t *avr = chip->avr;
    bool was_enabled = avr->sreg[S_I]; // so one instruction always follows SEI or RETI
    bool was_asleep = avr->state == cpu_Sleeping;
    if (was_asleep)
        sleep_until_event(chip);
    else
        execute(chip);
    if (avr->cycle >= next_event(avr) && !sim_crash(chip))
        run_events(chip);
    // Interrupts wait during a debugger's single step, or `next` would stray into their handlers.
    if (chip->requests && was_enabled && avr->sreg[S_I] && (!chip->stepping || was_asleep))
        enter_interrupt(chip);
    if (chip->debugger)
        sim_debugger_follow(chip);
}

bool sim_run_until(sim_chip *chip, sim_cycles limit, bool (*done)(void *context), void *context)
{
    const avr_t *avr = chip->avr;
    chip->run_end = sim_crash(chip) ? 0 : avr->cycle + limit;
    while (!done || !done(context)) {
        if ((chip->halted && !sim_debugger_wait(chip)) || avr->cycle >= chip->run_end)
            return false;
        step(chip);
    }
    return true;
}

bool sim_run(sim_chip *chip, sim_cycles duration)
{
    sim_run_until(chip, duration, NULL, NULL);
    return !sim_crash(chip);
}

void sim_trace(sim_chip *chip, sim_tracer *tracer, void *context)
{
    chip->tracer = tracer;
    chip->tracer_context = context;
}

void sim_stall(sim_chip *chip, unsigned cycles)
{
    chip->avr->cycle += cycles;
}

uint32_t sim_program_counter(const sim_chip *chip)
{
    return chip->avr->pc;
}

void sim_jump(sim_chip *chip, uint32_t address)
{
    chip->avr->pc = address;
    chip->avr->state = cpu_Running;
}
