// Replies, and parts of them, that several commands share.
#include "firmware/serial/reply.h"

#include "core/path.h"
#include "firmware/panel/modes.h"
#include "firmware/serial/choices.h"
#include "firmware/serial/print.h"
#include "firmware/serial/session.h"

void reply_begin_with_board(void)
{
    print("ok board=%s ", session.board);
}

void reply_with_setting(enum command command, uint8_t choice)
{
    print("ok %s=%s\n", NTH_OF(command_names, command), NTH_OF(choices_of(command), choice));
}

void reply_print_moves(ttt_board board, ttt_first first)
{
    uint8_t moves[TTT_CELL_COUNT];
    uint8_t count = ttt_path(board, first, moves);
    print_list((ttt_cells)((1U << count) - 1), moves, 0); // the first `count` values
}

void reply_print_results(const uint16_t *results)
{
    print(" won=%s drawn=%s lost=%s\n", results[OUTCOME_WON], results[OUTCOME_DRAWN],
          results[OUTCOME_LOST]);
}
