// Makes and grows tuples and lists, for the core's own use as much as the program's. Both have one struct.
#include "object/core.h"
#include <stdlib.h>

Tuple *tuple_new(Vm *vm, int count) {
  if (count == 0 && vm->empty_tuple) return vm->empty_tuple;
  vm->work_left -= count / 4;
  Tuple *tuple = allocate(vm, sizeof(Tuple) + count * sizeof(Object *));
  *tuple = (Tuple){.head.type = vm->types.tuple, .items = (Object **)(tuple + 1), .count = count, .capacity = count};
  return tuple;
}

Tuple *tuple_from(Vm *vm, Object *const *items, int count) {
  Tuple *tuple = tuple_new(vm, count);
  for (int i = 0; i < count; i++) tuple->items[i] = items[i];
  return tuple;
}

Tuple *tuple_pair(Vm *vm, void *first, void *second) { return tuple_from(vm, (Object *[]){first, second}, 2); }

List *list_new(Vm *vm) {
  List *list = allocate(vm, sizeof(List));
  list->head.type = vm->types.list;
  list->items = (Object **)(list + 1); // never NULL, so that a position in an empty list can be computed
  return list;
}

void list_reserve(Vm *vm, List *list, int capacity) {
  if (capacity <= list->capacity) return;
  vm->work_left -= capacity / 4;
  list->items = allocate_copy(vm, list->items, list->count * sizeof(Object *), capacity * sizeof(Object *));
  list->capacity = capacity;
}

List *list_from(Vm *vm, Object *const *items, int count) {
  List *list = list_new(vm);
  list_reserve(vm, list, count);
  while (list->count < count) list_append(vm, list, items[list->count]);
  return list;
}

void list_append(Vm *vm, List *list, void *item) {
  if (list->count == list->capacity) list_reserve(vm, list, list->count + list->count / 2 + 4);
  list->items[list->count++] = item;
}

void list_remove_at(List *list, int index) {
  list->count--;
  charge((list->count - index) / 16);
  memmove(list->items + index, list->items + index + 1, (list->count - index) * sizeof(Object *));
}

int index_by_identity(const Sequence *sequence, const void *item) {
  int index = 0;
  while (index < sequence->count && sequence->items[index] != item) index++;
  charge(index / 16);
  return index < sequence->count ? index : -1;
}

static int compare_strs(const void *left, const void *right) {
  return str_compare(*(Str *const *)left, *(Str *const *)right);
}

void sort_strs(Vm *vm, Sequence *strs) {
  if (strs->count > 1 && spend(vm, strs->count)) qsort(strs->items, strs->count, sizeof(Object *), compare_strs);
}
