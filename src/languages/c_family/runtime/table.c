// Builds linked nodes from the judge's table, and walks them into one. It is compiled once, as C or as C++.
#include "judge.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { NONE = -1, NO_NODE = -2 };

// More links than fit in any answer.
enum { MOST_LINKS = 1 << 28 };

static const struct judge_table *kind;
static const char *watched;
static size_t built_count, watched_count;
static struct built {
    void *node, *list;
} *built;
static const void *answer;

static long long number_at(const char *numbers, size_t index) {
    long long number;
    memcpy(&number, numbers + index * sizeof number, sizeof number);
    return number;
}

static void *built_at(long long index) { return index == NONE ? NULL : built[index].node; }

void judge_get_table(const struct judge_table *given) {
    size_t length = judge_get_count(), widest = 0;
    const char *rows = judge_get_bytes(0);
    kind = given;
    answer = NULL;
    built = (struct built *)judge_allocate(length / 2, sizeof *built);
    built_count = 0;
    for (size_t at = 0; at < length;) {
        built[built_count++].node = kind->make();
        size_t count = (size_t)number_at(judge_get_bytes(sizeof(long long)), 0);
        judge_get_bytes(count * sizeof(long long));
        if (count > widest) widest = count;
        at += 2 + count;
    }
    void **targets = (void **)judge_allocate(widest, sizeof *targets);
    for (size_t index = 0, at = 0; index < built_count; index++) {
        size_t count = (size_t)number_at(rows, at + 1);
        for (size_t link = 0; link < count; link++) targets[link] = built_at(number_at(rows, at + 2 + link));
        built[index].list = kind->set_links(built[index].node, targets, count);
        at += 2 + count;
    }
    free(targets);
    watched_count = judge_get_count();
    watched = judge_get_bytes(watched_count * sizeof(long long));
}

void *judge_get_node(void) {
    if (judge_peek() == 'P') return built[judge_get_count()].node;
    judge_get_bytes(1);
    return NULL;
}

void judge_put_node(const void *node, const struct judge_table *own) {
    if (!node) {
        judge_put_tag('N');
    } else if (kind && kind != own) {
        judge_put_other("a node of another type than the arguments");
    } else {
        kind = own;
        answer = node;
        judge_put_head('P', 0);
    }
}

// A hash table of the nodes that were built or found, by address.
static struct slot {
    const void *node;
    int origin, place;
} *slots;
static int slot_bits;
static size_t slots_used;

static const void **found;
static size_t found_count;

static struct slot *find(const void *node) {
    size_t at = (size_t)((uint64_t)(uintptr_t)node * 0x9E3779B97F4A7C15u >> (64 - slot_bits));
    while (slots[at].node && slots[at].node != node) at = (at + 1) & (((size_t)1 << slot_bits) - 1);
    return &slots[at];
}

static struct slot *enter(const void *node, int origin) {
    size_t room = slots ? (size_t)1 << slot_bits : 0;
    if (2 * slots_used >= room) {
        struct slot *old = slots;
        slot_bits = old ? slot_bits + 1 : 4;
        slots = (struct slot *)judge_allocate((size_t)1 << slot_bits, sizeof *slots);
        for (size_t at = 0; at < room; at++) {
            if (old[at].node) *find(old[at].node) = old[at];
        }
        free(old);
        found = (const void **)realloc(found, sizeof *found << (slot_bits - 1));
        if (!found) judge_out_of_memory();
    }
    struct slot *slot = find(node);
    if (!slot->node) {
        struct slot fresh = {node, origin, NONE};
        *slot = fresh;
        slots_used++;
    }
    return slot;
}

static int place(const void *node) {
    if (!node) return NONE;
    struct slot *slot = enter(node, NONE);
    if (slot->place == NONE) {
        slot->place = (int)found_count;
        found[found_count++] = node;
    }
    return slot->place;
}

static void put_number(long long number) { judge_put_bytes(&number, sizeof number); }

// A list that cannot be read is written as one link to no node.
static int is_readable(size_t links) { return links <= MOST_LINKS; }

void judge_put_table(void) {
    size_t length = 0;
    // Only their addresses are taken, since the solution may have freed some.
    for (size_t index = 0; (answer || watched_count) && index < built_count; index++) {
        enter(built[index].node, (int)index);
    }
    place(answer);
    for (size_t index = 0; index < watched_count; index++) place(built_at(number_at(watched, index)));
    for (size_t index = 0; index < found_count; index++) {
        size_t count = kind->count(found[index]);
        for (size_t link = 0; is_readable(count) && link < count; link++) place(kind->link(found[index], link));
        length += 3 + (is_readable(count) ? count : 1);
    }
    judge_put_head('A', length);
    for (size_t index = 0; index < found_count; index++) {
        const void *node = found[index];
        size_t count = kind->count(node);
        put_number(find(node)->origin);
        put_number(kind->value(node));
        put_number(is_readable(count) ? (long long)count : 1);
        if (!is_readable(count)) put_number(NO_NODE);
        for (size_t link = 0; is_readable(count) && link < count; link++) put_number(place(kind->link(node, link)));
    }
    free(slots);
    slots = NULL;
    slots_used = found_count = 0;
}

void judge_free_table(int with_nodes) {
    for (size_t index = 0; with_nodes && index < built_count; index++) {
        free(built[index].list);
        kind->destroy(built[index].node);
    }
    free(built);
}
