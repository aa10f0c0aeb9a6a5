// The methods that make or change a list. Those that only read one are shared with tuple, in sequence.c.
#include "builtins/containers/containers.h"
#include "builtins/containers/slice.h"

enum { ITEMS_MOVED_PER_UNIT = 16 };

// Puts `count` items in place of the `removed` ones from `start`.
static bool splice(Vm *vm, List *list, int start, int removed, Object *const *items, int count) {
  int tail = list->count - start - removed, total = list->count - removed + count;
  if (!spend(vm, count + (count == removed ? 0 : tail / ITEMS_MOVED_PER_UNIT))) return false;
  if (total > list->capacity) {
    if (!afford(vm, total + total / 2, sizeof(Object *))) return false;
    list_reserve(vm, list, total + total / 2);
  }
  if (tail && count != removed)
    memmove(list->items + start + count, list->items + start + removed, tail * sizeof(Object *));
  for (int i = 0; i < count; i++) list->items[start + i] = items[i];
  list->count = total;
  return true;
}

static bool delete_span(Vm *vm, List *list, Span span) {
  if (!spend(vm, list->count)) return false;
  for (int i = 0; i < span.count; i++) list->items[span.start + i * span.step] = NULL;
  int kept = 0;
  for (int i = 0; i < list->count; i++) {
    if (list->items[i]) list->items[kept++] = list->items[i];
  }
  list->count = kept;
  return true;
}

static bool assign_slice(Vm *vm, List *list, Object *slice, Object *value) {
  Span span;
  if (!slice_read(vm, slice, &span)) return false;
  if (value && !is_iterable(vm, value)) {
    return type_error(vm, span.step == 1 ? MSG_ASSIGN_ITERABLE : "must assign iterable to extended slice");
  }
  List *items = value ? items_of(vm, value) : vm->empty_tuple;
  if (!items) return false;
  span_clip(&span, list->count);
  if (span.step == 1) return splice(vm, list, (int)span.start, (int)span.count, items->items, items->count);
  if (!value) return delete_span(vm, list, span);
  if (items->count != span.count) {
    return raise_error(vm, VALUE_ERROR, "attempt to assign sequence of size %d to extended slice of size %D",
                       items->count, span.count);
  }
  for (int i = 0; i < span.count; i++) list->items[span.start + i * span.step] = items->items[i];
  return true;
}

// Serves __delitem__ too, where there is no value.
static Object *list_setitem(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  Object *key = args->items[0], *value = optional_arg(args, 1);
  if (is_slice(vm, key)) return none_if(vm, assign_slice(vm, self, key, value));
  if (!has_index(vm, key)) return type_error(vm, MSG_BAD_INDEX_TYPE, "list", key);
  int place = sequence_place(vm, self, key, "list assignment");
  return none_if(vm, place >= 0 && splice(vm, self, place, 1, &value, value != NULL));
}

static Object *list_clear(Vm *vm, const Args *args) {
  as_sequence(args->self)->count = 0;
  return vm->none;
}

static Object *list_extend_method(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  if (args->items[0] != args->self) return none_if(vm, list_extend(vm, self, args->items[0]));
  return none_if(vm, splice(vm, self, self->count, 0, self->items, self->count));
}

static Object *list_init(Vm *vm, const Args *args) {
  if (!ignores_keywords(vm, args, type_of(args->self), vm->types.list, NAME_NEW)) return NULL;
  list_clear(vm, args);
  bool asks_length = args->count && has(vm, LIST_ASKS_LENGTH_FIRST) && find_special(vm, args->items[0], NAME_LEN);
  if (asks_length && length_of(vm, args->items[0]) < 0 && !catch_error(vm, TYPE_ERROR)) return NULL;
  return args->count ? list_extend_method(vm, args) : vm->none;
}

static Object *list_iadd(Vm *vm, const Args *args) { return list_extend_method(vm, args) ? args->self : NULL; }

static Object *list_imul(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self), *product = as_sequence(sequence_mul(vm, args));
  return product && splice(vm, self, 0, self->count, product->items, product->count) ? args->self : NULL;
}

static Object *list_append_method(Vm *vm, const Args *args) {
  list_append(vm, as_sequence(args->self), args->items[0]);
  return vm->none;
}

static Object *list_insert(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  Span span = {.step = 1};
  if (!index_of(vm, args->items[0], &span.start)) return NULL;
  span_clip(&span, self->count);
  return none_if(vm, splice(vm, self, (int)span.start, 0, &args->items[1], 1));
}

static Object *list_pop(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  int64_t index = -1;
  if (args->count && !index_of(vm, args->items[0], &index)) return NULL;
  if (self->count == 0) return raise_error(vm, INDEX_ERROR, "pop from empty list");
  int place = sequence_place(vm, self, int_new(vm, index), "pop");
  if (place < 0) return NULL;
  Object *item = self->items[place];
  return splice(vm, self, place, 1, NULL, 0) ? item : NULL;
}

static Object *list_remove(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  int64_t place = 0;
  Verdict found = sequence_find(vm, self, args->items[0], &place, INT64_MAX);
  if (found == VERDICT_NO) return raise_error(vm, VALUE_ERROR, "list.remove(x): x not in list");
  return none_if(vm, found == VERDICT_YES && (place >= self->count || splice(vm, self, (int)place, 1, NULL, 0)));
}

static Object *list_copy(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  return spend(vm, self->count) ? as_object(list_from(vm, self->items, self->count)) : NULL;
}

static Object *list_reverse(Vm *vm, const Args *args) {
  List *self = as_sequence(args->self);
  if (!spend(vm, self->count)) return NULL;
  for (int low = 0, high = self->count - 1; low < high; low++, high--) {
    Object *item = self->items[low];
    self->items[low] = self->items[high];
    self->items[high] = item;
  }
  return vm->none;
}

static Object *list_reversed(Vm *vm, const Args *args) {
  IndexIterator *iterator = (IndexIterator *)index_iterator_new(vm, "list_reverseiterator", args->self);
  iterator->index = as_sequence(args->self)->count;
  return as_object(iterator);
}

static Object *list_sort(Vm *vm, const Args *args) {
  return none_if(vm, sort_list(vm, as_sequence(args->self), optional_arg(args, 0), optional_arg(args, 1)));
}

static const MethodDef list_methods[] = {
    {"__new__(**)", new_instance, 0, ANY_COUNT},
    {"__init__(**)", list_init, 0, 1},
    {"__setitem__", list_setitem, 2, 2},
    {"__delitem__", list_setitem, 1, 1},
    {"__iadd__", list_iadd, 1, 1},
    {"__imul__", list_imul, 1, 1},
    {"__reversed__", list_reversed},
    {"append", list_append_method, 1, 1},
    {"clear", list_clear},
    {"copy", list_copy},
    {"extend", list_extend_method, 1, 1},
    {"insert", list_insert, 2, 2},
    {"pop", list_pop, 0, 1},
    {"remove", list_remove, 1, 1},
    {"reverse", list_reverse},
    {"sort(* key reverse)", list_sort},
    SEQUENCE_METHODS,
    {0},
};
const TypeDef list_def = {"list", list_methods, STORAGE_LIST, sizeof(List)};
