// Follows escape sequences and line ends from one byte to the next.
#include "firmware/reader/filter.h"

#include "core/text.h"

#define CONTROL(letter) ((letter) - '@')
#define ASCII_DELETE    0x7F

static enum key continue_escape(struct filter *filter, uint8_t byte)
{
    enum escape escape = filter->escape;
    filter->escape = ESCAPE_NONE;

    if (escape == ESCAPE_BEGUN) {
        if (byte != '[' && byte != 'O') {
            filter->ended = ENDED_NOT;
            return KEY_ESC_AND_CHARACTER;
        }
        filter->escape = ESCAPE_INTRODUCED;
        return KEY_NONE;
    }

    // A sequence ends at its first letter or the like. Two terminals bend that: rxvt also ends on
    // $, and the Linux console starts its function keys with ESC [ [.
    if ((byte < '@' && byte != '$') || (byte == '[' && escape == ESCAPE_INTRODUCED))
        filter->escape = ESCAPE_CONTINUED;
    return byte == 'A' && escape == ESCAPE_INTRODUCED ? KEY_RECALL : KEY_NONE;
}

enum key filter_byte(struct filter *filter, uint8_t byte)
{
    // These leave no trace, so that UTF-16 reads like ASCII even between CR and LF.
    if (byte == 0 || byte == CONTROL('Z'))
        return KEY_NONE;
    if (byte == ASCII_ESC) {
        filter->escape = ESCAPE_BEGUN;
        return KEY_NONE;
    }
    if (filter->escape && ttt_is_printable((char)byte))
        return continue_escape(filter, byte);

    enum ended ended = filter->ended;
    *filter = (struct filter){ESCAPE_NONE, byte == '\r' ? ENDED_BY_CR : ENDED_NOT};
    switch (byte) {
    case '\r':
        return ended == ENDED_BY_QUIET ? KEY_NONE : KEY_LINE_END;
    case '\n':
        return ended ? KEY_NONE : KEY_LINE_END;
    case '\b':
    case ASCII_DELETE:
        return KEY_ERASE;
    case CONTROL('U'):
        return KEY_DISCARD;
    case ASCII_CTRL_C:
        return KEY_CANCEL;
    default:
        return KEY_CHARACTER;
    }
}
