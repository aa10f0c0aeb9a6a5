// What list and tuple share. A hook may change a list at any call, so its count and items are read afresh each time.
#include "builtins/containers/containers.h"
#include "builtins/containers/slice.h"

static Type *kind_of(Vm *vm, Object *sequence) { return is_list(sequence) ? vm->types.list : vm->types.tuple; }

// An exact list or tuple, as `model` is, for the caller to fill.
static Sequence *sequence_like(Vm *vm, Object *model, int64_t count) {
  if (!afford(vm, count, sizeof(Object *))) return NULL;
  if (is_tuple(model)) return count ? tuple_new(vm, (int)count) : vm->empty_tuple;
  List *list = list_new(vm);
  list_reserve(vm, list, (int)count);
  list->count = (int)count;
  return list;
}

static Object **copy_items(Object **to, const Sequence *from) {
  for (int i = 0; i < from->count; i++) *to++ = from->items[i];
  return to;
}

Object *sequence_len(Vm *vm, const Args *args) { return int_new(vm, as_sequence(args->self)->count); }

int sequence_place(Vm *vm, Sequence *sequence, Object *key, const char *complaint) {
  int64_t place;
  if (!index_of(vm, key, &place)) return -1;
  if (place < 0) place += sequence->count;
  if (place >= 0 && place < sequence->count) return (int)place;
  raise_error(vm, INDEX_ERROR, "%s index out of range", complaint);
  return -1;
}

static Object *get_slice(Vm *vm, Object *self, Object *slice) {
  Sequence *source = as_sequence(self);
  Span span;
  if (!slice_read(vm, slice, &span)) return NULL;
  span_clip(&span, source->count);
  if (type_of(self) == vm->types.tuple && span.step == 1 && span.count == source->count) return self;
  Sequence *part = sequence_like(vm, self, span.count);
  for (int i = 0; part && i < span.count; i++) part->items[i] = source->items[span.start + i * span.step];
  return as_object(part);
}

Object *sequence_getitem(Vm *vm, const Args *args) {
  Object *self = args->self, *key = args->items[0];
  if (is_slice(vm, key)) return get_slice(vm, self, key);
  const char *kind = is_list(self) ? "list" : "tuple";
  if (!has_index(vm, key)) return type_error(vm, MSG_BAD_INDEX_TYPE, kind, key);
  int place = sequence_place(vm, as_sequence(self), key, kind);
  return place < 0 ? NULL : as_sequence(self)->items[place];
}

Verdict sequence_find(Vm *vm, Sequence *sequence, Object *value, int64_t *place, int64_t stop) {
  for (; *place < stop && *place < sequence->count; ++*place) {
    Verdict found = spend(vm, 1) ? same_or_equal(vm, sequence->items[*place], value) : VERDICT_RAISED;
    if (found != VERDICT_NO) return found;
  }
  return VERDICT_NO;
}

Verdict matches_item(Vm *vm, Object *value, Object *item) {
  return has(vm, CONTAINS_ASKS_THE_VALUE) ? same_or_equal(vm, value, item) : same_or_equal(vm, item, value);
}

Object *sequence_contains(Vm *vm, const Args *args) {
  Sequence *self = as_sequence(args->self);
  Object *value = args->items[0];
  Verdict found = VERDICT_NO;
  for (int i = 0; found == VERDICT_NO && i < self->count; i++) {
    if (!spend(vm, 1)) return NULL;
    found = matches_item(vm, value, self->items[i]);
  }
  return verdict_object(vm, found);
}

Object *sequence_index(Vm *vm, const Args *args) {
  Sequence *self = as_sequence(args->self);
  int64_t bounds[] = {0, INT64_MAX};
  for (int i = 1; i < args->count; i++) {
    if (!has_index(vm, args->items[i]))
      return type_error(vm, "slice indices must be integers or have an __index__ method");
    if (!index_of(vm, args->items[i], &bounds[i - 1])) return NULL;
    if (bounds[i - 1] < 0) bounds[i - 1] = bounds[i - 1] < -self->count ? 0 : bounds[i - 1] + self->count;
  }
  Verdict found = sequence_find(vm, self, args->items[0], &bounds[0], bounds[1]);
  if (found != VERDICT_NO) return found == VERDICT_YES ? int_new(vm, bounds[0]) : NULL;
  if (is_list(args->self) && has(vm, INDEX_ERROR_SHOWS_VALUE))
    return raise_error(vm, VALUE_ERROR, "%R is not in list", args->items[0]);
  Type *kind = kind_of(vm, args->self);
  return raise_error(vm, VALUE_ERROR, "%N.index(x): x not in %N", kind, kind);
}

Object *sequence_count(Vm *vm, const Args *args) {
  int64_t count = 0;
  for (int64_t place = 0; sequence_find(vm, as_sequence(args->self), args->items[0], &place, INT64_MAX) == VERDICT_YES;
       place++)
    count++;
  return failed(vm) ? NULL : int_new(vm, count);
}

Object *sequence_compare(Vm *vm, const Args *args) {
  if (storage_of(args->self) != storage_of(args->items[0])) return vm->not_implemented;
  Sequence *left = as_sequence(args->self), *right = as_sequence(args->items[0]);
  CompareOp op = args->variant;
  bool is_equality = asks_equality(args);
  // Only lists take this short cut: tuples of different lengths still compare their items.
  if (is_equality && is_list(args->self) && left->count != right->count) return bool_of(vm, op == COMPARE_NE);
  for (int i = 0; i < left->count && i < right->count; i++) {
    Verdict equal = spend(vm, 1) ? same_or_equal(vm, left->items[i], right->items[i]) : VERDICT_RAISED;
    if (equal == VERDICT_RAISED) return NULL;
    if (equal == VERDICT_YES || i >= left->count || i >= right->count) continue;
    return is_equality ? bool_of(vm, op == COMPARE_NE) : compare(vm, op, left->items[i], right->items[i]);
  }
  return bool_of(vm, order_satisfies(op, left->count - right->count));
}

Object *sequence_add(Vm *vm, const Args *args) {
  Object *self = args->self, *other = args->items[0];
  Type *kind = kind_of(vm, self);
  if (storage_of(self) != storage_of(other))
    return type_error(vm, "can only concatenate %N (not \"%T\") to %N", kind, other, kind);
  Sequence *left = as_sequence(self), *right = as_sequence(other);
  Object *whole = left->count == 0 ? other : self;
  bool adds_nothing = left->count == 0 || right->count == 0;
  if (adds_nothing && type_of(whole) == vm->types.tuple && has(vm, ADDING_NOTHING_KEEPS_TUPLE)) return whole;
  Sequence *sum = sequence_like(vm, self, (int64_t)left->count + right->count);
  if (sum) copy_items(copy_items(sum->items, left), right);
  return as_object(sum);
}

Object *sequence_mul(Vm *vm, const Args *args) {
  Sequence *self = as_sequence(args->self);
  int64_t times;
  if (!index_of(vm, args->items[0], &times)) return NULL;
  if (times == 1 && type_of(self) == vm->types.tuple) return args->self;
  if (times < 0 || self->count == 0) times = 0;
  // Any count past 32 bits passes the limits alike; this keeps the product in range.
  Sequence *product = sequence_like(vm, args->self, self->count * (times > INT32_MAX ? INT32_MAX : times));
  if (!product) return NULL;
  for (Object **to = product->items; times > 0; times--) to = copy_items(to, self);
  return as_object(product);
}

bool add_reprs(Vm *vm, Buffer *text, const Sequence *items) {
  for (int i = 0; i < items->count; i++) {
    if (!spend(vm, 1) || !buffer_format(vm, text, i ? ", %R" : "%R", items->items[i])) return false;
  }
  return true;
}

Object *sequence_repr(Vm *vm, const Args *args) {
  Sequence *self = as_sequence(args->self);
  bool is_square = is_list(args->self);
  if (self->count == 0) return as_object(str_from(vm, is_square ? "[]" : "()"));
  if (!start_printing(vm, args->self)) return as_object(str_from(vm, is_square ? "[...]" : "(...)"));
  Buffer text = {0};
  buffer_add_text(vm, &text, is_square ? "[" : "(");
  bool succeeded = add_reprs(vm, &text, self);
  finish_printing(vm);
  if (!is_square && self->count == 1) buffer_add_text(vm, &text, ",");
  buffer_add_text(vm, &text, is_square ? "]" : ")");
  return succeeded ? as_object(buffer_to_str(vm, &text)) : NULL;
}

Object *sequence_iter(Vm *vm, const Args *args) {
  return index_iterator_new(vm, is_list(args->self) ? "list_iterator" : "tuple_iterator", args->self);
}
