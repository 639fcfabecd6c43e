// Prints all that a seeded run of uthash's macros lets a program see. Built with the real header and with
// the stand-in, it must print the same.
#include <stdio.h>
#include <uthash.h>

typedef struct {
    int id, key;
    void *address;
    char name[40];
    const char *label;
    UT_hash_handle hh, other;
} Item;

enum { STEPS = 3000 };

static unsigned long long state;

static int below(int count) {
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    return (int)((state >> 33) % count);
}

static int id(const Item *item) { return item ? item->id : -1; }

// The calls' order and arguments go into the output. The result has many ties, and is no `int`.
static unsigned compared;
static double by_digit(Item *left, Item *right) {
    compared = compared * 31 + left->id * 7 + right->id;
    return (left->key % 10 - right->key % 10) / 100.0;
}
#define BY_ID(left, right) ((right)->id - (left)->id)

static void show(Item *head) {
    Item *item, *after;
    unsigned digest = 0;
    HASH_ITER(hh, head, item, after) {
        digest = digest * 31 + item->id + 3 * id(item->hh.prev) + 5 * id(after) + item->hh.hashv + item->hh.keylen;
    }
    printf(" %u items in %u buckets: %u %u\n", HASH_COUNT(head), head ? head->hh.tbl->num_buckets : 0, digest, compared);
}

// Keys repeat, so some are added twice. `kind` chooses the key: a number, a pointer, a string, or a pointer's string.
static void run(int kind, int range) {
    static Item items[STEPS];
    Item *head = NULL, *second = NULL, *found, *after;
    for (int step = 0; step < STEPS; step++) {
        Item *item = &items[step];
        int key = below(range) - 5;
        *item = (Item){.id = step, .key = key, .address = (void *)(long)key, .label = item->name};
        snprintf(item->name, sizeof item->name, "%.*s%d", (key + 5) % 27, "\xe9 bcdefghijklmnopqrstuvwxyz", key);
        if (key == 0) item->name[0] = 0;

        if (kind == 0) HASH_FIND_INT(head, &key, found);
        else if (kind == 1) HASH_FIND_PTR(head, &item->address, found);
        else HASH_FIND_STR(head, item->name, found);
        printf("%d", id(found));

        int choice = below(1000);
        if (choice < 600) {
            if (kind == 0) HASH_ADD_INT(head, key, item);
            else if (kind == 1) HASH_ADD_PTR(head, address, item);
            else if (kind == 2) HASH_ADD_STR(head, name, item);
            else if (step % 2) HASH_ADD_STR(head, label, item);
            else HASH_ADD_KEYPTR(hh, head, item->label, strlen(item->label), item);
        } else if (choice < 700) {
            if (kind == 0) HASH_REPLACE_INT(head, key, item, found);
            else if (kind == 1) HASH_REPLACE_PTR(head, address, item, found);
            else HASH_REPLACE_STR(head, name, item, found);
        } else if (choice < 850) {
            if (found) HASH_DEL(head, found);
        } else if (choice < 870) {
            if (head) HASH_DELETE(hh, head, head);
        } else if (choice < 990) {
            HASH_FIND(other, second, &key, sizeof key, found);
            if (step % 2) HASH_ADD(other, second, key, sizeof key, item);
            else HASH_REPLACE(other, second, key, sizeof key, item, after);
            if (step % 50 == 0) HASH_SRT(other, second, BY_ID);
            printf(" %u %d", HASH_CNT(other, second), id(second));
        } else if (choice < 997) {
            HASH_SORT(head, by_digit);
        } else if (choice < 999) {
            HASH_ITER(hh, head, found, after) {
                if (range < 50 || found->id % 3) HASH_DEL(head, found);
            }
        } else if (step % 3 == 0) {
            HASH_CLEAR(hh, head);
        }
        printf(" %d", id(found));
        show(head);
    }
    HASH_CLEAR(hh, head);
    HASH_CLEAR(other, second);
}

#define QUOTED(words) #words
#define TEXT(macro) QUOTED(macro)

int main(void) {
    puts(TEXT(UTHASH_VERSION));
    for (int kind = 0; kind < 4; kind++) {
        for (int range = 2; range < 20000; range *= 4) run(kind, range);
    }
}
