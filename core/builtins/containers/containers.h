// What the files of the container types share.
#pragma once

#include "builtins/helpers.h"

// Methods that list and tuple share.
Object *sequence_len(Vm *vm, const Args *args);
Object *sequence_getitem(Vm *vm, const Args *args);
Object *sequence_contains(Vm *vm, const Args *args);
Object *sequence_index(Vm *vm, const Args *args);
Object *sequence_count(Vm *vm, const Args *args);
Object *sequence_compare(Vm *vm, const Args *args);
Object *sequence_add(Vm *vm, const Args *args);
Object *sequence_mul(Vm *vm, const Args *args);
Object *sequence_repr(Vm *vm, const Args *args);
Object *sequence_iter(Vm *vm, const Args *args);

// clang-format off
#define SEQUENCE_METHODS \
  {"__len__", sequence_len}, {"__getitem__", sequence_getitem, 1, 1}, {"__contains__", sequence_contains, 1, 1}, \
  {"index", sequence_index, 1, 3}, {"count", sequence_count, 1, 1}, {"__add__", sequence_add, 1, 1}, \
  {"__mul__", sequence_mul, 1, 1}, {"__rmul__", sequence_mul, 1, 1}, {"__repr__", sequence_repr}, \
  {"__iter__", sequence_iter}, COMPARISON_METHODS(sequence_compare)
// clang-format on

// The place that `key` names in a list or tuple, or -1 after raising IndexError with `complaint`.
int sequence_place(Vm *vm, Sequence *sequence, Object *key, const char *complaint);
Verdict sequence_find(Vm *vm, Sequence *sequence, Object *value, int64_t *place, int64_t stop);
bool add_reprs(Vm *vm, Buffer *text, const Sequence *items); // separated by commas

// How `in` compares a value with a stored item.
Verdict matches_item(Vm *vm, Object *value, Object *item);

bool sort_list(Vm *vm, List *list, Object *key, Object *reverse); // either may be NULL
Object *callable_iterator_new(Vm *vm, Object *function, Object *sentinel);
