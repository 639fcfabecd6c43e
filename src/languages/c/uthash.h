// A stand-in for uthash 2.3, for machines that lack the library. The code is the judge's own.
//
// Solutions do add a key twice, and which item is then found depends on the hash function and on when the
// buckets double. Both are therefore as in uthash.
#if __has_include_next(<uthash.h>)
#include_next <uthash.h>
#elif !defined(UTHASH_H)
#define UTHASH_H
#define UTHASH_VERSION 2.3.0

#include <stdlib.h>
#include <string.h>

// The compiler reports this where a macro is used, and the judge knows the words.
#define JUDGE_PRAGMA(words) _Pragma(#words)
#define JUDGE_ERROR(words) JUDGE_PRAGMA(GCC error #words)
#define JUDGE_LACKS(name) JUDGE_ERROR(the stand-in for uthash lacks #name)

// What a file may define to change how the library works.
#if defined(HASH_FUNCTION)
JUDGE_LACKS(HASH_FUNCTION)
#elif defined(HASH_KEYCMP)
JUDGE_LACKS(HASH_KEYCMP)
#elif defined(HASH_NONFATAL_OOM)
JUDGE_LACKS(HASH_NONFATAL_OOM)
#elif defined(uthash_malloc)
JUDGE_LACKS(uthash_malloc)
#elif defined(uthash_strlen)
JUDGE_LACKS(uthash_strlen)
#endif

// The items of a table form a list, in the order of their arrival or of the last sort.
typedef struct UT_hash_handle {
    struct UT_hash_table *tbl;
    void *prev, *next;
    struct UT_hash_handle *hh_prev, *hh_next;
    const void *key;
    unsigned keylen, hashv;
} UT_hash_handle;

typedef struct UT_hash_bucket {
    UT_hash_handle *hh_head;
    unsigned count, expand_mult;
} UT_hash_bucket;

typedef struct UT_hash_table {
    UT_hash_bucket *buckets;
    UT_hash_handle *tail;
    unsigned num_buckets, num_items, ineff_expands;
    // Where the handle lies in an item.
    long hho;
} UT_hash_table;

#define JUDGE_HANDLE(table, item) ((UT_hash_handle *)((char *)(item) + (table)->hho))
#define JUDGE_ITEM(table, handle) ((void *)((char *)(handle) - (table)->hho))
#define JUDGE_BUCKET(table, code) (&(table)->buckets[(code) & ((table)->num_buckets - 1)])

// Names start with an underscore, as the file's own macros may be in force here.
#define JUDGE_STIR(one, two, three, shifted) (_state[one] = (_state[one] - _state[two] - _state[three]) ^ (_state[three] shifted))
#define JUDGE_ROUND(one, two, three) (JUDGE_STIR(0, 1, 2, >> one), JUDGE_STIR(1, 2, 0, << two), JUDGE_STIR(2, 0, 1, >> three))

// Bob Jenkins' hash of 1996. In the last block of 12 bytes, the third word's low byte is left to the length.
static inline unsigned judge_hash_code(const void *_key, unsigned _length) {
    unsigned _state[] = {0x9e3779b9, 0x9e3779b9, 0xfeedbeef};
    for (unsigned _done = 0; _done <= _length; _done += 12) {
        unsigned _left = _length - _done;
        for (unsigned _at = 0; _at < 12 && _at < _left; _at++) {
            unsigned _byte = ((const unsigned char *)_key)[_done + _at];
            _state[_at / 4] += _byte << 8 * (_at % 4 + (_at >= 8 && _left < 12));
        }
        if (_left < 12) _state[2] += _length;
        JUDGE_ROUND(13, 8, 13), JUDGE_ROUND(12, 16, 5), JUDGE_ROUND(3, 10, 15);
    }
    return _state[2];
}

static inline void *judge_hash_find(UT_hash_table *_table, const void *_key, unsigned _length) {
    unsigned _code = judge_hash_code(_key, _length);
    UT_hash_handle *_at = JUDGE_BUCKET(_table, _code)->hh_head;
    while (_at && (_at->hashv != _code || _at->keylen != _length || memcmp(_at->key, _key, _length))) _at = _at->hh_next;
    return _at ? JUDGE_ITEM(_table, _at) : NULL;
}

static inline UT_hash_bucket *judge_hash_chain(UT_hash_table *_table, UT_hash_handle *_handle) {
    UT_hash_bucket *_bucket = JUDGE_BUCKET(_table, _handle->hashv);
    _handle->hh_prev = NULL;
    if ((_handle->hh_next = _bucket->hh_head)) _bucket->hh_head->hh_prev = _handle;
    _bucket->hh_head = _handle;
    _bucket->count++;
    return _bucket;
}

// A bucket that stays long after this may grow longer before it causes the next doubling.
static inline void judge_hash_double(UT_hash_table *_table) {
    UT_hash_bucket *_old = _table->buckets;
    unsigned _size = _table->num_buckets, _even = (_table->num_items + 2 * _size - 1) / (2 * _size), _excess = 0;
    _table->buckets = calloc(_table->num_buckets *= 2, sizeof *_old);
    for (unsigned _at = 0; _at < _size; _at++) {
        for (UT_hash_handle *_handle = _old[_at].hh_head, *_after; _handle; _handle = _after) {
            _after = _handle->hh_next;
            UT_hash_bucket *_bucket = judge_hash_chain(_table, _handle);
            _excess += _bucket->count > _even;
            _bucket->expand_mult += _bucket->count > _even && _bucket->count > _bucket->expand_mult * _even;
        }
    }
    _table->ineff_expands = _excess > _table->num_items / 2 ? _table->ineff_expands + 1 : 0;
    free(_old);
}

static inline void judge_hash_append(UT_hash_table *_table, UT_hash_handle *_handle) {
    _handle->prev = _table->tail ? JUDGE_ITEM(_table, _table->tail) : NULL;
    _handle->next = NULL;
    if (_table->tail) _table->tail->next = JUDGE_ITEM(_table, _handle);
    _table->tail = _handle;
}

static inline void judge_hash_add(UT_hash_table *_table, void *_item, UT_hash_handle *_handle, const void *_key, unsigned _length) {
    if (!_table) {
        _table = malloc(sizeof *_table);
        *_table = (UT_hash_table){calloc(32, sizeof *_table->buckets), NULL, 32, 0, 0, (char *)_handle - (char *)_item};
    }
    *_handle = (UT_hash_handle){_table, NULL, NULL, NULL, NULL, _key, _length, judge_hash_code(_key, _length)};
    judge_hash_append(_table, _handle);
    _table->num_items++;
    UT_hash_bucket *_bucket = judge_hash_chain(_table, _handle);
    if (_bucket->count >= 10 * (_bucket->expand_mult + 1) && _table->ineff_expands < 2) judge_hash_double(_table);
}

// This and the next give the table's first item.
static inline void *judge_hash_clear(UT_hash_table *_table) {
    free(_table->buckets);
    free(_table);
    return NULL;
}

static inline void *judge_hash_delete(void *_head, UT_hash_table *_table, UT_hash_handle *_handle) {
    if (!_handle->prev && !_handle->next) return judge_hash_clear(_table);
    UT_hash_bucket *_bucket = JUDGE_BUCKET(_table, _handle->hashv);
    _table->num_items--;
    _bucket->count--;
    if (_bucket->hh_head == _handle) _bucket->hh_head = _handle->hh_next;
    if (_handle->hh_prev) _handle->hh_prev->hh_next = _handle->hh_next;
    if (_handle->hh_next) _handle->hh_next->hh_prev = _handle->hh_prev;
    if (_table->tail == _handle) _table->tail = JUDGE_HANDLE(_table, _handle->prev);
    if (_handle->next) JUDGE_HANDLE(_table, _handle->next)->prev = _handle->prev;
    if (!_handle->prev) return _handle->next;
    JUDGE_HANDLE(_table, _handle->prev)->next = _handle->next;
    return _head;
}

// A stable merge of runs that double in length. `order` may be a macro.
#define HASH_SRT(hh, head, order)                                                                         \
    do {                                                                                                  \
        UT_hash_table *_table = (head) ? (head)->hh.tbl : NULL;                                           \
        for (unsigned _run = 1; _table && _run < _table->num_items; _run *= 2) {                          \
            __typeof__(head) _right = (head), _left, _item;                                               \
            for (_table->tail = NULL; _right;) {                                                          \
                unsigned _lefts = 0, _rights = _run;                                                      \
                for (_left = _right; _right && _lefts < _run; _lefts++) _right = _right->hh.next;         \
                while (_lefts || (_right && _rights)) {                                                   \
                    if (_lefts && (!_right || !_rights || (order(_left, _right)) <= 0))                   \
                        _item = _left, _left = _left->hh.next, _lefts--;                                  \
                    else                                                                                  \
                        _item = _right, _right = _right->hh.next, _rights--;                              \
                    if (!_table->tail) (head) = _item;                                                    \
                    judge_hash_append(_table, &_item->hh);                                                \
                }                                                                                         \
            }                                                                                             \
        }                                                                                                 \
    } while (0)

#define HASH_FIND(hh, head, key, length, out) \
    do { (out) = NULL; if (head) (out) = judge_hash_find((head)->hh.tbl, key, length); } while (0)
#define HASH_ADD_KEYPTR(hh, head, key, length, item) \
    do { judge_hash_add((head) ? (head)->hh.tbl : NULL, item, &(item)->hh, key, length); if (!(head)) (head) = (item); } while (0)
#define HASH_ADD(hh, head, field, length, item) HASH_ADD_KEYPTR(hh, head, &(item)->field, length, item)
#define HASH_DELETE(hh, head, item) do { (head) = judge_hash_delete(head, (head)->hh.tbl, &(item)->hh); } while (0)
#define HASH_REPLACE(hh, head, field, length, item, old)  \
    do {                                                  \
        HASH_FIND(hh, head, &(item)->field, length, old); \
        if (old) HASH_DELETE(hh, head, old);              \
        HASH_ADD(hh, head, field, length, item);          \
    } while (0)
#define HASH_CLEAR(hh, head) do { if (head) (head) = judge_hash_clear((head)->hh.tbl); } while (0)
#define HASH_CNT(hh, head) ((head) ? (head)->hh.tbl->num_items : 0u)
#define HASH_ITER(hh, head, item, after) \
    for ((item) = (head); (after) = (item) ? (item)->hh.next : NULL, (item); (item) = (void *)(after))

#define HASH_FIND_INT(head, key, out) HASH_FIND(hh, head, key, sizeof(int), out)
#define HASH_FIND_PTR(head, key, out) HASH_FIND(hh, head, key, sizeof(void *), out)
#define HASH_FIND_STR(head, key, out) do { unsigned _size = strlen(key); HASH_FIND(hh, head, key, _size, out); } while (0)
#define HASH_ADD_INT(head, field, item) HASH_ADD(hh, head, field, sizeof(int), item)
#define HASH_ADD_PTR(head, field, item) HASH_ADD(hh, head, field, sizeof(void *), item)
#define HASH_ADD_STR(head, field, item) HASH_ADD(hh, head, field[0], strlen((item)->field), item)
#define HASH_REPLACE_INT(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(int), item, old)
#define HASH_REPLACE_PTR(head, field, item, old) HASH_REPLACE(hh, head, field, sizeof(void *), item, old)
#define HASH_REPLACE_STR(head, field, item, old) HASH_REPLACE(hh, head, field[0], strlen((item)->field), item, old)
#define HASH_DEL(head, item) HASH_DELETE(hh, head, item)
#define HASH_COUNT(head) HASH_CNT(hh, head)
#define HASH_SORT(head, order) HASH_SRT(hh, head, order)

#define DECLTYPE JUDGE_LACKS(DECLTYPE)
#define DECLTYPE_ASSIGN JUDGE_LACKS(DECLTYPE_ASSIGN)
#define ELMT_FROM_HH JUDGE_LACKS(ELMT_FROM_HH)
#define HASH_ADD_BYHASHVALUE JUDGE_LACKS(HASH_ADD_BYHASHVALUE)
#define HASH_ADD_BYHASHVALUE_INORDER JUDGE_LACKS(HASH_ADD_BYHASHVALUE_INORDER)
#define HASH_ADD_INORDER JUDGE_LACKS(HASH_ADD_INORDER)
#define HASH_ADD_KEYPTR_BYHASHVALUE JUDGE_LACKS(HASH_ADD_KEYPTR_BYHASHVALUE)
#define HASH_ADD_KEYPTR_BYHASHVALUE_INORDER JUDGE_LACKS(HASH_ADD_KEYPTR_BYHASHVALUE_INORDER)
#define HASH_ADD_KEYPTR_INORDER JUDGE_LACKS(HASH_ADD_KEYPTR_INORDER)
#define HASH_ADD_TO_BKT JUDGE_LACKS(HASH_ADD_TO_BKT)
#define HASH_ADD_TO_TABLE JUDGE_LACKS(HASH_ADD_TO_TABLE)
#define HASH_AKBI_INNER_LOOP JUDGE_LACKS(HASH_AKBI_INNER_LOOP)
#define HASH_APPEND_LIST JUDGE_LACKS(HASH_APPEND_LIST)
#define HASH_BER JUDGE_LACKS(HASH_BER)
#define HASH_BKT_CAPACITY_THRESH JUDGE_LACKS(HASH_BKT_CAPACITY_THRESH)
#define HASH_BLOOM_ADD JUDGE_LACKS(HASH_BLOOM_ADD)
#define HASH_BLOOM_BYTELEN JUDGE_LACKS(HASH_BLOOM_BYTELEN)
#define HASH_BLOOM_FREE JUDGE_LACKS(HASH_BLOOM_FREE)
#define HASH_BLOOM_MAKE JUDGE_LACKS(HASH_BLOOM_MAKE)
#define HASH_BLOOM_SIGNATURE JUDGE_LACKS(HASH_BLOOM_SIGNATURE)
#define HASH_BLOOM_TEST JUDGE_LACKS(HASH_BLOOM_TEST)
#define HASH_DELETE_HH JUDGE_LACKS(HASH_DELETE_HH)
#define HASH_DEL_IN_BKT JUDGE_LACKS(HASH_DEL_IN_BKT)
#define HASH_EMIT_KEY JUDGE_LACKS(HASH_EMIT_KEY)
#define HASH_EXPAND_BUCKETS JUDGE_LACKS(HASH_EXPAND_BUCKETS)
#define HASH_FIND_BYHASHVALUE JUDGE_LACKS(HASH_FIND_BYHASHVALUE)
#define HASH_FIND_IN_BKT JUDGE_LACKS(HASH_FIND_IN_BKT)
#define HASH_FNV JUDGE_LACKS(HASH_FNV)
#define HASH_FSCK JUDGE_LACKS(HASH_FSCK)
#define HASH_FUNCTION JUDGE_LACKS(HASH_FUNCTION)
#define HASH_INITIAL_NUM_BUCKETS JUDGE_LACKS(HASH_INITIAL_NUM_BUCKETS)
#define HASH_INITIAL_NUM_BUCKETS_LOG2 JUDGE_LACKS(HASH_INITIAL_NUM_BUCKETS_LOG2)
#define HASH_JEN JUDGE_LACKS(HASH_JEN)
#define HASH_JEN_MIX JUDGE_LACKS(HASH_JEN_MIX)
#define HASH_KEYCMP JUDGE_LACKS(HASH_KEYCMP)
#define HASH_MAKE_TABLE JUDGE_LACKS(HASH_MAKE_TABLE)
#define HASH_NONFATAL_OOM JUDGE_LACKS(HASH_NONFATAL_OOM)
#define HASH_OAT JUDGE_LACKS(HASH_OAT)
#define HASH_OVERHEAD JUDGE_LACKS(HASH_OVERHEAD)
#define HASH_RECORD_OOM JUDGE_LACKS(HASH_RECORD_OOM)
#define HASH_REPLACE_BYHASHVALUE JUDGE_LACKS(HASH_REPLACE_BYHASHVALUE)
#define HASH_REPLACE_BYHASHVALUE_INORDER JUDGE_LACKS(HASH_REPLACE_BYHASHVALUE_INORDER)
#define HASH_REPLACE_INORDER JUDGE_LACKS(HASH_REPLACE_INORDER)
#define HASH_ROLLBACK_BKT JUDGE_LACKS(HASH_ROLLBACK_BKT)
#define HASH_SAX JUDGE_LACKS(HASH_SAX)
#define HASH_SELECT JUDGE_LACKS(HASH_SELECT)
#define HASH_SFH JUDGE_LACKS(HASH_SFH)
#define HASH_SIGNATURE JUDGE_LACKS(HASH_SIGNATURE)
#define HASH_TO_BKT JUDGE_LACKS(HASH_TO_BKT)
#define HASH_VALUE JUDGE_LACKS(HASH_VALUE)
#define HH_FROM_ELMT JUDGE_LACKS(HH_FROM_ELMT)
#define uthash_bzero JUDGE_LACKS(uthash_bzero)
#define uthash_expand_fyi JUDGE_LACKS(uthash_expand_fyi)
#define uthash_fatal JUDGE_LACKS(uthash_fatal)
#define uthash_free JUDGE_LACKS(uthash_free)
#define uthash_malloc JUDGE_LACKS(uthash_malloc)
#define uthash_noexpand_fyi JUDGE_LACKS(uthash_noexpand_fyi)
#define uthash_strlen JUDGE_LACKS(uthash_strlen)

#endif
