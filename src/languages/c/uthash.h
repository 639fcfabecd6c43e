// The macros of uthash that solutions use, for machines that lack the library. The code is the judge's own.
#if __has_include_next(<uthash.h>)
#include_next <uthash.h>
#elif !defined(UTHASH_H)
#define UTHASH_H

#include <stdlib.h>
#include <string.h>

// The items of a table form a list, in the order of their arrival or of the last sort.
typedef struct UT_hash_handle {
    struct UT_hash_table *tbl;
    void *prev, *next;
    struct UT_hash_handle *hh_next;
    const void *key;
    unsigned keylen, hashv;
} UT_hash_handle;

typedef struct UT_hash_table {
    UT_hash_handle **buckets, *tail;
    unsigned num_buckets, num_items;
    // Where the handle lies in an item.
    long hho;
} UT_hash_table;

#define JUDGE_HANDLE(table, item) ((UT_hash_handle *)((char *)(item) + (table)->hho))
#define JUDGE_ITEM(table, handle) ((void *)((char *)(handle) - (table)->hho))
#define JUDGE_BUCKET(table, code) (&(table)->buckets[(code) & ((table)->num_buckets - 1)])

// Names start with an underscore, as the file's own macros may be in force here.
static inline unsigned judge_hash_code(const void *_key, unsigned _length) {
    unsigned long long _code = 0;
    while (_length--) _code = (_code + ((const unsigned char *)_key)[_length] + 1) * 0x9E3779B97F4A7C15ull;
    return (unsigned)(_code >> 32);
}

static inline void *judge_hash_find(UT_hash_table *_table, const void *_key, unsigned _length) {
    UT_hash_handle *_at = _table ? *JUDGE_BUCKET(_table, judge_hash_code(_key, _length)) : NULL;
    while (_at && (_at->keylen != _length || memcmp(_at->key, _key, _length))) _at = _at->hh_next;
    return _at ? JUDGE_ITEM(_table, _at) : NULL;
}

static inline void judge_hash_chain(UT_hash_table *_table, UT_hash_handle *_handle) {
    _handle->hh_next = *JUDGE_BUCKET(_table, _handle->hashv);
    *JUDGE_BUCKET(_table, _handle->hashv) = _handle;
}

static inline void judge_hash_append(UT_hash_table *_table, UT_hash_handle *_handle) {
    _handle->prev = _table->tail ? JUDGE_ITEM(_table, _table->tail) : NULL;
    _handle->next = NULL;
    if (_table->tail) _table->tail->next = JUDGE_ITEM(_table, _handle);
    _table->tail = _handle;
}

// This and the functions below give the table's first item.
static inline void *judge_hash_add(void *_head, void *_item, UT_hash_handle *_handle, const void *_key, unsigned _length) {
    long _offset = (char *)_handle - (char *)_item;
    UT_hash_table *_table = _head ? ((UT_hash_handle *)((char *)_head + _offset))->tbl : calloc(1, sizeof *_table);
    _table->hho = _offset;
    if (_table->num_items++ == _table->num_buckets) {
        free(_table->buckets);
        _table->num_buckets = _head ? 2 * _table->num_buckets : 8;
        _table->buckets = calloc(_table->num_buckets, sizeof *_table->buckets);
        for (void *_at = _head; _at; _at = JUDGE_HANDLE(_table, _at)->next) judge_hash_chain(_table, JUDGE_HANDLE(_table, _at));
    }
    *_handle = (UT_hash_handle){_table, NULL, NULL, NULL, _key, _length, judge_hash_code(_key, _length)};
    judge_hash_chain(_table, _handle);
    judge_hash_append(_table, _handle);
    return _head ? _head : _item;
}

static inline void *judge_hash_clear(UT_hash_table *_table) {
    if (_table) free(_table->buckets);
    free(_table);
    return NULL;
}

static inline void *judge_hash_delete(void *_head, UT_hash_handle *_handle) {
    UT_hash_table *_table = _handle->tbl;
    if (--_table->num_items == 0) return judge_hash_clear(_table);
    UT_hash_handle **_link = JUDGE_BUCKET(_table, _handle->hashv);
    while (*_link != _handle) _link = &(*_link)->hh_next;
    *_link = _handle->hh_next;
    if (_handle->next) JUDGE_HANDLE(_table, _handle->next)->prev = _handle->prev;
    else _table->tail = JUDGE_HANDLE(_table, _handle->prev);
    if (!_handle->prev) return _handle->next;
    JUDGE_HANDLE(_table, _handle->prev)->next = _handle->next;
    return _head;
}

// A stable merge of runs that double in length.
static inline void *judge_hash_sort(void *_head, UT_hash_table *_table, int (*_order)(void *, void *)) {
    for (unsigned _run = 1; _table && _run < _table->num_items; _run *= 2) {
        void *_right = _head;
        _head = _table->tail = NULL;
        while (_right) {
            void *_left = _right;
            unsigned _lefts = 0, _rights = _run;
            for (; _right && _lefts < _run; _lefts++) _right = JUDGE_HANDLE(_table, _right)->next;
            while (_lefts || (_right && _rights)) {
                int _is_left = _lefts && (!_right || !_rights || _order(_left, _right) <= 0);
                void **_from = _is_left ? &_left : &_right, *_item = *_from;
                --*(_is_left ? &_lefts : &_rights);
                *_from = JUDGE_HANDLE(_table, _item)->next;
                judge_hash_append(_table, JUDGE_HANDLE(_table, _item));
                if (!_head) _head = _item;
            }
        }
    }
    return _head;
}

#define JUDGE_TABLE(hh, head) ((head) ? (head)->hh.tbl : NULL)
#define HASH_FIND(hh, head, key, length, out) ((out) = judge_hash_find(JUDGE_TABLE(hh, head), key, length))
#define HASH_ADD_KEYPTR(hh, head, key, length, item) ((head) = judge_hash_add(head, item, &(item)->hh, key, length))
#define HASH_ADD(hh, head, field, length, item) HASH_ADD_KEYPTR(hh, head, &(item)->field, length, item)
#define HASH_DELETE(hh, head, item) ((head) = judge_hash_delete(head, &(item)->hh))
#define HASH_REPLACE(hh, head, field, length, item, old) \
    (HASH_FIND(hh, head, &(item)->field, length, old) ? HASH_DELETE(hh, head, old) : NULL, HASH_ADD(hh, head, field, length, item))
#define HASH_CLEAR(hh, head) ((head) = judge_hash_clear(JUDGE_TABLE(hh, head)))
#define HASH_CNT(hh, head) ((head) ? (head)->hh.tbl->num_items : 0u)
#define HASH_SRT(hh, head, order) ((head) = judge_hash_sort(head, JUDGE_TABLE(hh, head), (int (*)(void *, void *))(order)))
#define HASH_ITER(hh, head, item, after) \
    for ((item) = (head); (after) = (item) ? (item)->hh.next : NULL, (item); (item) = (void *)(after))

#define HASH_FIND_INT(head, key, out) HASH_FIND(hh, head, key, sizeof(int), out)
#define HASH_FIND_PTR(head, key, out) HASH_FIND(hh, head, key, sizeof(void *), out)
#define HASH_FIND_STR(head, key, out) HASH_FIND(hh, head, key, strlen(key), out)
#define HASH_ADD_INT(head, field, item) HASH_ADD(hh, head, field, sizeof(int), item)
#define HASH_ADD_PTR(head, field, item) HASH_ADD(hh, head, field, sizeof(void *), item)
#define HASH_ADD_STR(head, field, item) HASH_ADD(hh, head, field[0], strlen((item)->field), item)
#define HASH_REPLACE_INT(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(int), item, old)
#define HASH_REPLACE_PTR(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(void *), item, old)
#define HASH_REPLACE_STR(head, field, item, old) HASH_REPLACE(hh, head, field[0], strlen((item)->field), item, old)
#define HASH_DEL(head, item) HASH_DELETE(hh, head, item)
#define HASH_COUNT(head) HASH_CNT(hh, head)
#define HASH_SORT(head, order) HASH_SRT(hh, head, order)

#endif
