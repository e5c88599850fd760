// Whatever was answered early is still shown to the file reader, so a pipe is read as a file is.
#include "board/pc/client/intake.h"

#include <ctype.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/formats/message.h"
#include "board/pc/client/plain.h"
#include "board/pc/decode.h"
#include "board/pc/platform.h"
#include "firmware/reader/command_line.h"

#define KEPT_BYTES   1024 // of the leading lines; once there are many more, the rest is dropped
#define MUCH_INPUT   (1 << 20)
#define OPENING_SIZE 256 // by which a judge's input is known

static void refuse(struct intake *intake, const char *reason, const char *options)
{
    struct asker *asker = intake->asker;
    transfer_flush(asker->transfer);
    display_note(asker->display, (struct place){.name = asker->place.name}, "%s%s%s", reason,
                 *options ? "; try" : "", options);
    if (asker->display->status == STATUS_GOOD)
        asker->display->status = STATUS_WRONG;
}

static bool fits(struct intake *intake, size_t size)
{
    if (size > FILE_MOST_BYTES)
        refuse(intake, "a file may have up to 100 MB; split this one", "");
    return size <= FILE_MOST_BYTES;
}

// ---- The whole file ----

// Quoted for the shell if need be, so that it can be pasted.
static void offer(char options[FILE_MESSAGE_SIZE], const char *name, const char *value)
{
    bool is_plain = true;
    for (const char *character = value; *character; character++)
        is_plain &= isalnum((unsigned char)*character) || strchr(",.-_", *character);
    if (*value)
        say(options, FILE_MESSAGE_SIZE, is_plain ? " --%s %s" : " --%s '%s'", name, value);
}

static void take_file(struct intake *intake, const struct file *file, uint32_t rows_answered)
{
    static const char *const units[] = {[FILE_TABLE] = "row", [FILE_JSON] = "record"};
    static const char garbled[] = "some bytes are no valid text, so names may be garbled";
    struct asker *asker = intake->asker;
    struct printer *printer = &asker->display->printer;
    char options[FILE_MESSAGE_SIZE] = "";
    offer(options, "column", file->likeliest.column);
    offer(options, "cells", file->likeliest.cells);
    offer(options, "encoding", file->garbled || file->refusal[0] ? file->likeliest.encoding : "");
    if (file->refusal[0] || (file->garbled && printer_is_for_programs(printer))) {
        refuse(intake, file->refusal[0] ? file->refusal : garbled, options);
        return;
    }

    transfer_flush(asker->transfer);
    printer_start(printer, rows_answered ? NULL : file);
    asker->place.unit = units[file->container];
    for (size_t i = 0; i < file->record_count && !asker->transfer->connection.failure; i++) {
        struct file_record record = file->records[i];
        asker->display->lines_expected = file->records[file->record_count - 1].row;
        record.row += intake->lines_dropped;
        if (file->records[i].row > rows_answered)
            asker_take_record(asker, &record);
    }
    transfer_flush(asker->transfer);
    printer_end(printer);
    struct place whole = {.name = asker->place.name};
    if (file->note[0] && !asker->transfer->connection.failure)
        display_note(asker->display, whole, "%s", file->note);
    if (file->garbled)
        display_note(asker->display, whole, "%s; try%s", garbled, options);
}

static void take_text(struct intake *intake, struct slice text, bool is_exact)
{
    uint32_t rows_answered = 0;
    for (struct slice rest = {intake->bytes, intake->answered}; rest.size; slice_take_line(&rest))
        rows_answered++;
    const struct job *job = intake->asker->job;
    struct file_options options = job->file;
    options.zero_is_o = job->problem && job->problem->o == '0';
    options.boards_before = intake->boards_dropped;
    struct file file;
    file_read(&file, text, &options, &platform);
    file.garbled &= !is_exact;
    take_file(intake, &file, rows_answered);
    if (!intake->lines_dropped && !file.refusal[0])
        asker_suggest_problem(intake->asker, slice_first(text, OPENING_SIZE));
    platform_free();
}

void intake_finish(struct intake *intake)
{
    struct slice bytes = {intake->bytes, intake->size};
    struct slice text = decode(bytes, intake->asker->job->encoding);
    take_text(intake, text, slice_equals(text, bytes)); // then any U+FFFD is the user's own
    decode_free(text);
    intake_free(intake);
}

void intake_take_text(struct intake *intake, struct slice text)
{
    take_text(intake, text, false);
}

void intake_free(struct intake *intake)
{
    free(intake->bytes);
    *intake = (struct intake){.asker = intake->asker};
}

// ---- Leading lines ----

// Makes the record of a board or a command. A line that has none leaves it a fault.
static bool is_leading(struct slice line, struct file_record *record)
{
    *record = (struct file_record){.kind = FILE_FAULT, .text = line};
    struct command_line command;
    size_t name = slice_find(line, " ");
    if (line.size == TTT_CELL_COUNT && plain_read(line.at, &record->board))
        record->kind = FILE_BOARD;
    else if (slice_starts_among(line, "#")) // but #X#OX#OX# and #NAME? get errors
        return line.size > TTT_CELL_COUNT || !slice_is_all(line, "#XONAMEVLURF/?!") ||
               slice_is_all(line, "#");
    else if (slice_is_all((struct slice){line.at, name}, "abcdefghijklmnopqrstuvwxyz") && name &&
             command_line_read(&command, line.at, line.size) && command.is_valid &&
             !slice_has(line, ",;|\t"))
        record->kind = FILE_COMMAND;
    return record->kind != FILE_FAULT || (line.size < 3 && slice_is_all(line, " \t")) ||
           slice_is(line, "end");
}

// A regular file is answered early only if nothing in it can be refused later. That keeps a large
// list of plain boards out of memory.
static bool has_only_leading_lines(int descriptor)
{
    static char bytes[1 << 16];
    struct file_record record;
    bool has_board = false;
    off_t offset = lseek(descriptor, 0, SEEK_CUR);
    for (ssize_t size; (size = pread(descriptor, bytes, sizeof bytes, offset)) > 0;) {
        struct slice rest = {bytes, (size_t)size};
        for (;;) {
            has_board |= plain_skip(&rest) > 0;
            struct slice line = {rest.at, slice_find(rest, "\r\n")};
            if (line.size == rest.size && (size == sizeof bytes || !rest.size))
                break;
            if (!is_leading(line, &record))
                return false;
            slice_take_line(&rest);
        }
        if (rest.at == bytes)
            return false;
        offset += rest.at - bytes;
    }
    return has_board;
}

static void answer_plain_boards(struct intake *intake)
{
    struct asker *asker = intake->asker;
    if (asker->display->printer.format != FORMAT_WORDS || !asker_judges_alone(asker))
        return;
    struct slice rest = {intake->bytes + intake->passed, intake->size - intake->passed};
    size_t count =
        plain_answer(&rest, asker->job->problem, asker->display->first, &asker->unsent_board);
    if (!count)
        return;
    asker->has_unsent_board = true;
    intake->lines += (uint32_t)count;
    intake->answered = intake->passed = intake->size - rest.size;
}

void intake_catch_up(struct intake *intake)
{
    while (intake->is_leading && intake->size) {
        answer_plain_boards(intake);
        size_t from = intake->searched > intake->passed ? intake->searched : intake->passed;
        intake->searched =
            from + slice_find((struct slice){intake->bytes + from, intake->size - from}, "\r\n");
        struct slice line = {intake->bytes + intake->passed, intake->searched - intake->passed};
        struct file_record record;
        if (intake->searched == intake->size || !(intake->is_leading = is_leading(line, &record)))
            break;
        intake->lines += line.size || line.at[0] == '\r' || !intake->passed || line.at[-1] != '\r';
        intake->passed += line.size + 1;
        record.row = intake->lines;
        if (record.kind != FILE_FAULT) {
            intake->answered = intake->passed;
            asker_take_record(intake->asker, &record);
        }
    }
}

static void drop_leading_lines(struct intake *intake)
{
    if (intake->answered < (size_t)2 * KEPT_BYTES)
        return;
    const char *end = memrchr(intake->bytes, '\n', intake->answered - KEPT_BYTES);
    size_t size = end ? (size_t)(end + 1 - intake->bytes) : 0;
    intake->lines_dropped = intake->lines;
    for (struct slice rest = {intake->bytes + size, intake->passed - size}; rest.size;
         slice_take_line(&rest))
        intake->lines_dropped--;
    if (memchr(intake->bytes, '.', size)) // about as many boards have a dot
        intake->boards_dropped += size / sizeof "XXXOO....";
    memmove(intake->bytes, intake->bytes + size, intake->size -= size);
    intake->passed -= size;
    intake->answered -= size;
    intake->searched = 0;
}

bool intake_start(struct intake *intake, int descriptor)
{
    const struct job *job = intake->asker->job;
    struct stat file;
    bool is_regular = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
    bool in_words = intake->asker->display->printer.format == FORMAT_WORDS;
    intake_free(intake);
    if (is_regular && !fits(intake, (size_t)file.st_size))
        return false;
    intake->is_leading = !job->file.cells && !job->file.column &&
                         (!is_regular || (in_words && has_only_leading_lines(descriptor)));
    if (is_regular)
        intake->asker->display->lines_expected = (double)file.st_size / sizeof "XXXOO....";
    return true;
}

bool intake_feed(struct intake *intake, struct slice bytes)
{
    // Records that wait in the queue point into these bytes, which are about to move.
    if (intake->asker->display->printer.format != FORMAT_WORDS)
        transfer_flush(intake->asker->transfer);
    drop_leading_lines(intake);
    if (intake->size + bytes.size > intake->room) {
        intake->room = 2 * (intake->size + bytes.size);
        intake->bytes = realloc(intake->bytes, intake->room);
        if (!intake->bytes)
            err(STATUS_TROUBLE, "can't keep the input");
    }
    memcpy(intake->bytes + intake->size, bytes.at, bytes.size);
    intake->size += bytes.size;

    // A table looks best whole, so the other formats wait for a pause or for much input.
    if (intake->asker->display->printer.format == FORMAT_WORDS || intake->size > MUCH_INPUT)
        intake_catch_up(intake);
    return fits(intake, intake->size - intake->passed);
}
