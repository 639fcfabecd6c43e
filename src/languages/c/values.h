// Converts between the wire and whatever types a C solution declares.
#ifndef JUDGE_VALUES_H
#define JUDGE_VALUES_H

#include "judge.h"

// What a size holds until the solution sets it.
#define JUDGE_UNSET (-0x40000000)

// The sort of a number: bool, char, floating, signed or unsigned. It is 0 for anything else.
#define JUDGE_SORT(x)                                                                                            \
    _Generic((x), _Bool: 'b', char: 'c', float: 'f', double: 'f', long double: 'f', signed char: 'i', short: 'i', \
             int: 'i', long: 'i', long long: 'i', unsigned char: 'u', unsigned short: 'u', unsigned: 'u',        \
             unsigned long: 'u', unsigned long long: 'u', default: 0)

enum judge_kind {
    judge_Void, judge_Int, judge_Long, judge_Double, judge_Bool, judge_Char,
    // These are pointers.
    judge_String, judge_ListNode, judge_TreeNode, judge_TableNode
};

// A problem's type, and how the solution declares it.
struct judge_type {
    // What lies under how many levels of arrays.
    enum judge_kind kind;
    int depth;
    // The declared number, or the declared value of a node.
    char sort;
    size_t size;
    size_t node_size, value_offset, links, link_offsets[3];
    // Set where the one link is a list.
    size_t count_size, count_offset;
};

struct judge_value {
    // The value as declared: a number or a pointer.
    void *place;
    long long count;
    // The length of each row, as integers of `row_size` bytes. If there are none, all rows have `columns` items.
    const void *rows;
    size_t row_size;
    long long columns;
};

// Reads the table, whose nodes are of this type.
void judge_get_nodes(const struct judge_type *type);
// Nothing that this gives is ever freed, since a solution may keep, free or resize what it is given.
struct judge_value judge_get(const struct judge_type *type);
// A copy of the row lengths, as integers of `size` bytes.
void *judge_row_counts(struct judge_value value, size_t size);
// The one length of all rows.
long long judge_columns(struct judge_value value);
void judge_put(const struct judge_type *type, struct judge_value value);

#endif
