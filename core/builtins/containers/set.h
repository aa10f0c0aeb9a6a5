// The storage of set and frozenset. A set's order is that of its table, so the table probes and grows as CPython's
// does.
#pragma once

#include "object/core.h"

typedef struct {
  Object *key; // NULL if the cell is free or deleted
  int64_t hash;
  bool was_used;
} SetCell;

// All zeroes is an empty set.
typedef struct {
  Object head;
  SetCell *cells;
  int size;          // of `cells`: a power of two, or 0 until the first item
  int count, filled; // live cells; live and deleted ones
  int finger;        // where pop() goes on
} Set;

static inline bool is_set(const Object *object) { return storage_of(object) == STORAGE_SET; }
static inline Set *as_set(Object *object) { return (Set *)object; }

// An item with its hash, which is computed only once however many sets it passes through.
bool set_item_of(Vm *vm, Object *key, SetCell *item);

Verdict set_has(Vm *vm, Set *set, SetCell item);
bool set_insert(Vm *vm, Set *set, SetCell item);
Verdict set_discard(Vm *vm, Set *set, SetCell item);
bool set_update(Vm *vm, Set *set, Object *iterable);
Set *set_from(Vm *vm, Type *type, Object *iterable); // `iterable` may be NULL
void set_take_contents(Set *set, const Set *donor);
void set_drop_deleted(Vm *vm, Set *set); // if they are many

// The next item from `*position`, which starts at 0. Safe while the set changes.
bool set_next(Vm *vm, const Set *set, int *position, SetCell *item);
