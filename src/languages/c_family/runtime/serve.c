// The driver's side of the protocol. It is compiled once, as C or as C++.
#include "judge.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { REQUESTS = 3, BELL = 4, BOARD = 5 };
enum { STAGE, STEP, END };
enum { FIRST_RECORD = 16, BATCH_BYTES = 1 << 20, CLOCK_BYTES = 8 };

static char *board;
static size_t board_size, written;
static int overflowed;
static const char *unread;
static uint32_t first_step;
static uint64_t call_start, call_time;

static void post(int field, size_t value) {
    __atomic_store_n((uint32_t *)board + field, (uint32_t)value, __ATOMIC_RELEASE);
}

// The priority puts this before the initialisers of the user's globals.
__attribute__((constructor(102))) static void open_board(void) {
    struct stat file;
#ifdef JUDGE_DEBUGGER
    dup2(open("judge-request", O_RDONLY), REQUESTS);
    dup2(open("/dev/null", O_WRONLY), BELL);
    dup2(open("judge-board", O_RDWR), BOARD);
#endif
    if (fstat(BOARD, &file) != 0) judge_fail("only the judge can run this program");
    board_size = (size_t)file.st_size;
    board = (char *)mmap(NULL, board_size, PROT_READ | PROT_WRITE, MAP_SHARED, BOARD, 0);
    if (board == MAP_FAILED) judge_out_of_memory();
    post(STAGE, 1);
}

static void receive(void *buffer, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = read(REQUESTS, (char *)buffer + done, length - done);
        if (count > 0) done += (size_t)count;
        else if (count == 0 || errno != EINTR) _exit(0);
    }
}

static void ring(void) {
    judge_flush();
    while (write(BELL, "", 1) < 0) {
        if (errno != EINTR) _exit(0);
    }
}

static uint64_t now(void) {
    struct timespec moment;
    clock_gettime(CLOCK_MONOTONIC, &moment);
    return (uint64_t)moment.tv_sec * 1000000000 + (uint64_t)moment.tv_nsec;
}

void judge_begin_call(void) {
    judge_activity = NULL;
    post(STEP, first_step + 1);
    call_start = now();
}

void judge_end_call(void) {
    call_time = now() - call_start;
    judge_flush();
    post(STEP, first_step + 2);
    judge_activity = "It happened after the call: the answer may point at memory that is freed or was never set.";
}

static void serve_batch(void (*serve)(void), uint32_t cases) {
    written = FIRST_RECORD;
    overflowed = 0;
    for (uint32_t index = 0; index < cases && !overflowed && written <= BATCH_BYTES; index++) {
        size_t record = written;
        first_step = 3 * index;
        written += CLOCK_BYTES;
        judge_activity = "It happened while the arguments were built.";
        serve();
        if (overflowed) {
            written = record + CLOCK_BYTES;
            board[written++] = 'O';
        }
        memcpy(board + record, &call_time, CLOCK_BYTES);
        post(END, written);
        post(STEP, first_step + 3);
    }
}

void judge_serve(void (*serve)(void)) {
    char *request = NULL;
    size_t room = 0;
    post(STAGE, 2);
    for (;;) {
        uint32_t head[2];
        ring();
        receive(head, sizeof head);
        if (head[1] > room) {
            free(request);
            room = head[1];
            request = (char *)judge_allocate(room, 1);
        }
        receive(request, head[1]);
        unread = request;
        serve_batch(serve, head[0]);
    }
}

const char *judge_get_bytes(size_t count) {
    unread += count;
    return unread - count;
}

char judge_peek(void) { return *unread; }

size_t judge_get_count(void) {
    uint32_t count;
    memcpy(&count, judge_get_bytes(1 + sizeof count) + 1, sizeof count);
    return count;
}

static long long get_whole(int packed) {
    long long number;
    if (!packed) {
        if (*unread == 'C') return (long long)judge_get_count();
        char tag = *unread++;
        if (tag != 'I') return tag == 'T';
    }
    memcpy(&number, judge_get_bytes(sizeof number), sizeof number);
    return number;
}

long long judge_get_integer(int packed, long long least, long long most) {
    long long number = get_whole(packed);
    // A site passes a negative int to an unsigned parameter, and solutions on bits count on that.
    int keeps_its_bits = least == 0 && most >= 0xffffffffLL && number < 0 && number >= -(most / 2) - 1;
    if ((number < least || number > most) && !keeps_its_bits) {
        judge_fail("the argument %lld does not fit in the declared type, which holds %lld to %lld", number, least, most);
    }
    return number;
}

long double judge_get_real(int packed, int digits) {
    if (!packed && *unread == 'D') {
        double real;
        memcpy(&real, judge_get_bytes(1 + sizeof real) + 1, sizeof real);
        return real;
    }
    long long number = get_whole(packed);
    unsigned long long size = number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
    if (size != 0 && 64 - __builtin_clzll(size) - __builtin_ctzll(size) > digits) {
        judge_fail("the argument %lld would lose precision in the declared floating-point type", number);
    }
    return (long double)number;
}

char judge_get_byte(void) {
    size_t code = judge_get_count();
    if (code > 127) judge_fail("the character U+%04zX does not fit in a char", code);
    return (char)code;
}

static void put(const void *bytes, size_t length) {
    if (overflowed || written + length > board_size) {
        overflowed = 1;
    } else if (length > 0) {
        memcpy(board + written, bytes, length);
        written += length;
    }
}

void judge_put_bytes(const void *bytes, size_t length) { put(bytes, length); }

void judge_put_tag(char tag) { put(&tag, 1); }

void judge_put_head(char tag, size_t count) {
    uint32_t narrow = (uint32_t)count;
    overflowed |= narrow != count;
    judge_put_tag(tag);
    put(&narrow, sizeof narrow);
}

void judge_put_integer(long long number) {
    judge_put_tag('I');
    put(&number, sizeof number);
}

void judge_put_unsigned(unsigned long long number) {
    if (number > LLONG_MAX) judge_put_other("an unsigned integer of 2^63 or more (is it a negative one that wrapped?)");
    else judge_put_integer((long long)number);
}

void judge_put_real(double number) {
    judge_put_tag('D');
    put(&number, sizeof number);
}

void judge_put_text(char tag, const char *text, size_t length) {
    judge_put_head(tag, length);
    put(text, length);
}

void judge_put_other(const char *description) { judge_put_text('X', description, strlen(description)); }

// A node that waits its turn. `mark` is its ancestor at the last depth that was a power of two:
// a path that loops soon meets its own mark (Brent's method), while shared subtrees never do.
struct visit {
    const void *node, *mark;
    size_t depth;
};

struct visits {
    struct visit *items;
    size_t count, room;
};

static void add(struct visits *visits, const void *node, const void *mark, size_t depth) {
    if (visits->count == visits->room) {
        visits->room = 2 * visits->room + 16;
        visits->items = (struct visit *)realloc(visits->items, visits->room * sizeof(struct visit));
        if (!visits->items) judge_out_of_memory();
    }
    struct visit visit = {node, mark, depth};
    visits->items[visits->count++] = visit;
}

// Counts the nodes. It gives 0 where it has put a cycle as the answer, or found that they cannot fit.
static size_t survey(const void *first, const struct judge_nodes *nodes, int links, const char *cycle) {
    struct visits stack = {NULL, 0, 0};
    size_t count = 0;
    for (add(&stack, first, NULL, 1); stack.count > 0;) {
        struct visit at = stack.items[--stack.count];
        overflowed |= ++count > board_size / sizeof(long long);
        if (at.node == at.mark || overflowed) {
            judge_put_other(cycle);
            count = 0;
            break;
        }
        const void *mark = at.depth & (at.depth - 1) ? at.mark : at.node;
        for (int side = 0; side < links; side++) {
            const void *next = nodes->link(at.node, side);
            if (next) add(&stack, next, mark, at.depth + 1);
        }
    }
    free(stack.items);
    return count;
}

void judge_put_list(const void *head, const struct judge_nodes *nodes) {
    size_t count = head ? survey(head, nodes, 1, "a list with a cycle") : 0;
    if (head && count == 0) return;
    judge_put_head('K', count);
    for (; head; head = nodes->link(head, 0)) {
        long long value = nodes->value(head);
        put(&value, sizeof value);
    }
}

void judge_put_tree(const void *root, const struct judge_nodes *nodes) {
    size_t count = root ? survey(root, nodes, 2, "a tree with a cycle") : 0;
    if (root && count == 0) return;
    const void **queue = (const void **)judge_allocate(2 * count + 1, sizeof *queue);
    size_t length = 1;
    queue[0] = root;
    judge_put_head('R', 2 * count + 1);
    for (size_t index = 0; index < length; index++) {
        if (queue[index]) {
            judge_put_integer(nodes->value(queue[index]));
            for (int side = 0; side < 2; side++) queue[length++] = nodes->link(queue[index], side);
        } else {
            judge_put_tag('N');
        }
    }
    free(queue);
}
