#include "judge_values.h"

#include <float.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void store(void *place, size_t size, long long number) {
    if (size == 1) *(int8_t *)place = (int8_t)number;
    else if (size == 2) *(int16_t *)place = (int16_t)number;
    else if (size == 4) *(int32_t *)place = (int32_t)number;
    else *(int64_t *)place = number;
}

static long long load(const void *place, size_t size, char sort) {
    int is_unsigned = sort == 'u';
    if (size == 1) return is_unsigned ? *(const uint8_t *)place : *(const int8_t *)place;
    if (size == 2) return is_unsigned ? *(const uint16_t *)place : *(const int16_t *)place;
    if (size == 4) return is_unsigned ? (long long)*(const uint32_t *)place : *(const int32_t *)place;
    return *(const int64_t *)place;
}

// The bytes of one item that has `depth` levels of arrays left.
static size_t item_size(const struct judge_type *type, int depth) {
    return depth > 0 || type->kind >= judge_String ? sizeof(void *) : type->size;
}

static void get_number(const struct judge_type *type, void *place, int packed) {
    size_t size = type->size;
    if (type->sort == 'f') {
        if (size == sizeof(float)) *(float *)place = (float)judge_get_real(packed, FLT_MANT_DIG);
        else if (size == sizeof(double)) *(double *)place = (double)judge_get_real(packed, DBL_MANT_DIG);
        else *(long double *)place = judge_get_real(packed, LDBL_MANT_DIG);
    } else if (type->kind == judge_Char && size == 1) {
        *(char *)place = judge_get_byte();
    } else {
        int is_signed = type->sort == 'i' || type->sort == 'c';
        size_t bits = type->sort == 'b' ? 1 : CHAR_BIT * size - (size_t)is_signed;
        long long most = bits >= 63 ? LLONG_MAX : (1LL << bits) - 1;
        store(place, size, judge_get_integer(packed, is_signed ? -most - 1 : 0, most));
    }
}

static char *get_node(const struct judge_type *type, int packed) {
    char *node = judge_allocate(1, type->node_size);
    get_number(type, node + type->value_offset, packed);
    return node;
}

static void get_list(const struct judge_type *type, char **end) {
    for (size_t left = judge_get_count(); left > 0; left--) {
        *end = get_node(type, 1);
        end = (char **)(*end + type->link_offsets[0]);
    }
}

static void get_tree(const struct judge_type *type, char **root) {
    size_t count = judge_get_count(), known = 1;
    char ***places = judge_allocate(2 * count + 1, sizeof *places);
    places[0] = root;
    for (size_t index = 0; index < count; index++) {
        if (judge_peek() == 'N') {
            judge_get_bytes(1);
            continue;
        }
        char *node = *places[index] = get_node(type, 0);
        for (int side = 0; side < 2; side++) places[known++] = (char **)(node + type->link_offsets[side]);
    }
    free(places);
}

// Fills a zeroed place, and gives its number of items. `rows` gets the number in each of those.
static long long get(const struct judge_type *type, int depth, void *place, int packed, long long **rows) {
    if (depth > 0) {
        int is_packed = judge_peek() == 'A';
        size_t count = judge_get_count(), size = item_size(type, depth - 1);
        // Solutions treat an array of char as a string, so it ends as one.
        char *items = *(char **)place = judge_allocate(count + (type->kind == judge_Char), size);
        if (rows) *rows = judge_allocate(count, sizeof **rows);
        for (size_t index = 0; index < count; index++) {
            long long length = get(type, depth - 1, items + index * size, is_packed, NULL);
            if (rows) (*rows)[index] = length;
        }
        return (long long)count;
    }
    if (type->kind == judge_String) {
        size_t length = judge_get_count();
        *(char **)place = memcpy(judge_allocate(length + 1, 1), judge_get_bytes(length), length);
        return (long long)length;
    }
    if (type->kind == judge_ListNode) get_list(type, place);
    else if (type->kind == judge_TreeNode) get_tree(type, place);
    else if (type->kind == judge_TableNode) *(void **)place = judge_get_node();
    else get_number(type, place, packed);
    return 0;
}

struct judge_value judge_get(const struct judge_type *type) {
    long long *rows = NULL;
    int has_rows = type->depth + (type->kind == judge_String) > 1;
    void *place = judge_allocate(1, item_size(type, type->depth));
    long long count = get(type, type->depth, place, 0, has_rows ? &rows : NULL);
    return (struct judge_value){place, count, rows, sizeof *rows, 0};
}

static long long row_length(struct judge_value value, long long index) {
    if (!value.rows) return value.columns;
    return load((const char *)value.rows + (size_t)index * value.row_size, value.row_size, 'i');
}

void *judge_row_counts(struct judge_value value, size_t size) {
    char *counts = judge_allocate((size_t)value.count, size);
    for (long long index = 0; index < value.count; index++) {
        store(counts + (size_t)index * size, size, row_length(value, index));
    }
    return counts;
}

long long judge_columns(struct judge_value value) {
    for (long long index = 1; index < value.count; index++) {
        if (row_length(value, index) != row_length(value, 0)) {
            judge_fail("the rows differ in length, but the function takes one number of columns");
        }
    }
    return value.count > 0 ? row_length(value, 0) : 0;
}

static const struct judge_type *walked;

static long long node_value(const void *node) {
    return load((const char *)node + walked->value_offset, walked->size, walked->sort);
}

static const void *node_link(const void *node, int side) {
    return *(const void *const *)((const char *)node + walked->link_offsets[side]);
}

static const struct judge_type *in_table;

static long long table_value(const void *node) {
    return load((const char *)node + in_table->value_offset, in_table->size, in_table->sort);
}

static const void *table_field(const void *node, size_t index) {
    return *(const void *const *)((const char *)node + in_table->link_offsets[index]);
}

static void *make_node(void) { return get_node(in_table, 1); }

static void *set_links(void *node, void *const *targets, size_t count) {
    char *bytes = node;
    if (!in_table->count_size) {
        for (size_t index = 0; index < count; index++) *(void **)(bytes + in_table->link_offsets[index]) = targets[index];
        return NULL;
    }
    void *list = count ? memcpy(judge_allocate(count, sizeof *targets), targets, count * sizeof *targets) : NULL;
    store(bytes + in_table->count_offset, in_table->count_size, (long long)count);
    return *(void **)(bytes + in_table->link_offsets[0]) = list;
}

static size_t count_links(const void *node) {
    if (!in_table->count_size) return in_table->links;
    long long count = load((const char *)node + in_table->count_offset, in_table->count_size, 'i');
    return count < 0 || (count > 0 && !table_field(node, 0)) ? SIZE_MAX : (size_t)count;
}

static const void *link_at(const void *node, size_t index) {
    return in_table->count_size ? ((const void *const *)table_field(node, 0))[index] : table_field(node, index);
}

static const struct judge_table table = {make_node, set_links, table_value, count_links, link_at, free};

void judge_get_nodes(const struct judge_type *type) {
    in_table = type;
    judge_get_table(&table);
}

static void put_number(const struct judge_type *type, const void *place) {
    if (type->sort == 'f') {
        if (type->size == sizeof(float)) judge_put_real(*(const float *)place);
        else if (type->size == sizeof(double)) judge_put_real(*(const double *)place);
        else judge_put_real((double)*(const long double *)place);
        return;
    }
    long long number = load(place, type->size, type->sort);
    if (type->sort == 'b') judge_put_tag(number ? 'T' : 'F');
    else if (type->kind == judge_Char && number >= 0 && number <= 0x10FFFF) judge_put_head('C', (size_t)number);
    else if (type->sort == 'u') judge_put_unsigned((unsigned long long)number);
    else judge_put_integer(number);
}

static void put_item(const struct judge_type *type, const void *place) {
    static const struct judge_nodes nodes = {node_value, node_link};
    if (type->kind < judge_String) {
        put_number(type, place);
        return;
    }
    const char *pointer = *(const char *const *)place;
    if (type->kind == judge_TableNode) {
        in_table = type;
        judge_put_node(pointer, &table);
        return;
    }
    walked = type;
    if (type->kind == judge_ListNode) judge_put_list(pointer, &nodes);
    else if (type->kind == judge_TreeNode) judge_put_tree(pointer, &nodes);
    else if (pointer) judge_put_text('S', pointer, strlen(pointer));
    else judge_put_tag('N');
}

static void put(const struct judge_type *type, int depth, struct judge_value value) {
    if (depth == 0) {
        put_item(type, value.place);
        return;
    }
    char *items = *(char **)value.place;
    if (!items && value.count == JUDGE_UNSET) value.count = 0;
    if (value.count < 0) {
        judge_put_other("an array whose size is negative, or was never set through the size parameter");
    } else if (!items && value.count > 0) {
        judge_put_other("a null pointer for an array that is not empty");
    } else {
        judge_put_head('L', (size_t)value.count);
        for (long long index = 0; index < value.count; index++) {
            long long length = depth > 1 ? row_length(value, index) : 0;
            char *place = items + (size_t)index * item_size(type, depth - 1);
            put(type, depth - 1, (struct judge_value){place, length, NULL, 0, 0});
        }
    }
}

void judge_put(const struct judge_type *type, struct judge_value value) { put(type, type->depth, value); }
