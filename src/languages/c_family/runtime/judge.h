// What a C or C++ driver calls in the precompiled runtime. docs/drivers.md gives the protocol.
#ifndef JUDGE_H
#define JUDGE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Serves cases until the judge has no more. `serve` reads one case, calls, and puts the answer.
__attribute__((noreturn)) void judge_serve(void (*serve)(void));
void judge_begin_call(void);
void judge_end_call(void);

// The next tag, which stays unread.
char judge_peek(void);
// Reads the head of an array, a list, a tree or a string.
size_t judge_get_count(void);
const char *judge_get_bytes(size_t count);
// Reads an integer, a bool or a char that must lie in a range. One of `A` or `K` is `packed`.
long long judge_get_integer(int packed, long long least, long long most);
// Reads any number. An integer must survive the conversion to a type of that many binary digits.
long double judge_get_real(int packed, int digits);
// Reads a `char` that must fit in one byte.
char judge_get_byte(void);

void judge_put_bytes(const void *bytes, size_t length);
void judge_put_tag(char tag);
// Writes a tag and 32 bits: a count or a code point.
void judge_put_head(char tag, size_t count);
void judge_put_integer(long long number);
void judge_put_unsigned(unsigned long long number);
void judge_put_real(double number);
void judge_put_text(char tag, const char *text, size_t length);
// Answers with what no type holds, in words that follow "got".
void judge_put_other(const char *description);

// How to walk the user's nodes. A list has one link, and a tree has two.
struct judge_nodes {
    long long (*value)(const void *node);
    const void *(*link)(const void *node, int side);
};
void judge_put_list(const void *head, const struct judge_nodes *nodes);
void judge_put_tree(const void *root, const struct judge_nodes *nodes);

// How to build and walk the user's nodes, where they come as a table.
struct judge_table {
    // Reads a packed value, and gives a node that holds it.
    void *(*make)(void);
    // Gives any memory from malloc that it took for them.
    void *(*set_links)(void *node, void *const *targets, size_t count);
    long long (*value)(const void *node);
    // SIZE_MAX for a list of links that cannot be read.
    size_t (*count)(const void *node);
    const void *(*link)(const void *node, size_t index);
    void (*destroy)(void *node);
};
// Reads the table and the nodes to watch. `kind` is null where no argument is a node.
void judge_get_table(const struct judge_table *kind);
void *judge_get_node(void);
void judge_put_node(const void *node, const struct judge_table *kind);
// Writes the nodes that the answer and the watched ones lead to.
void judge_put_table(void);
void judge_free_table(int with_nodes);

// Each of these explains on stderr, with the user's lines where it can, and ends the process.
__attribute__((noreturn, format(printf, 1, 2))) void judge_fail(const char *format, ...);
__attribute__((noreturn)) void judge_out_of_memory(void);
__attribute__((noreturn)) void judge_missing_return(unsigned line);

// Zeroed memory that is never null.
void *judge_allocate(size_t count, size_t size);
// Flushes what the user has printed.
void judge_flush(void);
// What the driver is doing, for the report of a crash outside the user's code. Null in a call.
extern const char *volatile judge_activity;

#ifdef __cplusplus
}
#endif

#endif
