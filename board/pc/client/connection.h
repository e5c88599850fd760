// The connection to a referee: greets it, sorts what it says into lines, and keeps the two sums
// that its `crc` command reports.
#ifndef BOARD_PC_CLIENT_CONNECTION_H
#define BOARD_PC_CLIENT_CONNECTION_H

#include "board/pc/client/link.h"

#define CONNECTION_LINE_SIZE 512
#define CONNECTION_REPLY_MS  5000 // a command that takes longer reports its progress meanwhile

#define CANCEL "\003" // Ctrl-C: the device forgets any open line or grid, and any doubt

enum heard {
    HEARD_NOTHING, // in time, or ever again if `failure` is set
    HEARD_REPLY,
    HEARD_REMARK, // a `#` or `!` line
    HEARD_NOISE,  // a line that no referee writes
};

struct connection {
    const struct link *link;
    uint32_t baud;
    bool checked;                    // there is a cable, and the device has `crc`
    bool saw_reset;                  // the banner came when the connection was opened
    const char *failure;             // why nothing more can be done, or NULL
    uint64_t bytes_heard;            // in all
    char line[CONNECTION_LINE_SIZE]; // the last one heard, without its end

    size_t length;
    bool after_return;
    bool sent_name; // a request has held part of a banner, so an echo could pass for one
    uint32_t sent_sum, heard_sum, sum_before_line;
    unsigned restarts; // of the sums
};

// Waits out a reset, or does without one. Returns false on failure.
bool connection_open(struct connection *connection, const struct link *link);

// Leaves the device ready for the next program, which may not reset it. Call it after a failure
// too.
void connection_close(struct connection *connection);

void connection_send(struct connection *connection, const char *text);

// Sends one line, unchecked. Returns its reply, or else NULL with `failure` set.
const char *connection_ask(struct connection *connection, const char *request);

bool connection_is_interrupted(const struct connection *connection);

// Sets `failure` if the user has asked to stop. Returns whether nothing more can be done.
bool connection_has_ended(struct connection *connection);

// Waits for one line, until that time on the link's clock. The console's echo is skipped.
enum heard connection_listen(struct connection *connection, uint64_t deadline_ms);
uint64_t connection_now(const struct connection *connection);

// Is `words` the start of the line, as whole words?
bool starts_with_words(const char *line, const char *words);

// If the last line heard names a baud rate, this end changes to it.
void connection_follow_baud(struct connection *connection);

// Sends `lines`, drops all that is still on its way, and starts both ends' sums afresh. Returns
// whether the device has read those lines unharmed.
bool connection_restart_sums(struct connection *connection, const char *lines);

enum damage {
    DAMAGE_NONE,
    DAMAGE_TO_REPLIES, // the device did read what was sent
    DAMAGE_ANYWHERE,
};

// Compares the sums with the last line heard, which is the reply to `crc`, and starts them afresh.
enum damage connection_compare_sums(struct connection *connection);

#endif
