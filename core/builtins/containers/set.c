// The methods of set and frozenset. Which operand is walked decides the order of the result, and is CPython's choice.
#include "builtins/containers/set.h"
#include "builtins/containers/containers.h"

static Type *kind_of(Vm *vm, const Set *set) {
  return is_a(as_object(set), vm->types.set) ? vm->types.set : vm->types.frozenset;
}
static Set *copy_of(Vm *vm, Set *set) { return set_from(vm, kind_of(vm, set), as_object(set)); }

// Walks the items of a set or a dict, with their stored hashes, or of any other iterable.
typedef struct {
  Object *source;
  int position;
  bool is_table, has_plain_errors;
} Walk;

static Walk walk_of(Vm *vm, Object *iterable) {
  return (Walk){is_set(iterable) ? iterable : get_iter(vm, iterable), .is_table = is_set(iterable)};
}

static bool walk_next(Vm *vm, Walk *walk, SetCell *item) {
  if (failed(vm)) return false;
  if (walk->is_table && is_dict(walk->source)) {
    DictEntry *entry = dict_next(as_dict(walk->source), &walk->position);
    if (entry) *item = (SetCell){entry->key, entry->hash, true};
    return entry;
  }
  if (walk->is_table) return set_next(vm, as_set(walk->source), &walk->position, item);
  *item = (SetCell){iter_next(vm, walk->source), .was_used = true};
  if (!item->key) return false;
  return walk->has_plain_errors ? hash_of(vm, item->key, &item->hash) : set_item_of(vm, item->key, item);
}

// Whether every item of `iterable` is in `set`, or, if `wanted` is VERDICT_NO, none is.
static Object *all_are(Vm *vm, Object *iterable, Set *set, Verdict wanted) {
  SetCell item;
  for (Walk walk = walk_of(vm, iterable); walk_next(vm, &walk, &item);) {
    if (set_has(vm, set, item) != wanted) return failed(vm) ? NULL : vm->no;
  }
  return failed(vm) ? NULL : vm->yes;
}

// An operation gives a new set, or changes `self` and gives that. NULL if it raised.
typedef Set *(*Operation)(Vm *vm, Set *self, Object *other);

static Set *unite(Vm *vm, Set *self, Object *other) { return set_update(vm, self, other) ? self : NULL; }

static Set *intersection(Vm *vm, Set *self, Object *other) {
  if (other == as_object(self)) return copy_of(vm, self);
  Set *result = set_from(vm, kind_of(vm, self), NULL);
  bool walks_self = is_set(other) && as_set(other)->count > self->count;
  Walk walk = walk_of(vm, walks_self ? as_object(self) : other);
  walk.has_plain_errors = true;
  for (SetCell item; walk_next(vm, &walk, &item);) {
    if (set_has(vm, walks_self ? as_set(other) : self, item) != VERDICT_YES) continue;
    set_insert(vm, result, item);
    if (has(vm, SET_TESTS_STOP_EARLY) && result->count >= self->count) break;
  }
  return failed(vm) ? NULL : result;
}

static Set *subtract(Vm *vm, Set *self, Object *other) {
  if (other == as_object(self)) set_take_contents(self, &(Set){0});
  SetCell item;
  for (Walk walk = walk_of(vm, other); walk_next(vm, &walk, &item);) set_discard(vm, self, item);
  set_drop_deleted(vm, self);
  return failed(vm) ? NULL : self;
}

static Set *difference(Vm *vm, Set *self, Object *other) {
  bool is_dict = type_of(other) == vm->types.dict;
  if (!(is_dict || is_set(other)) || self->count / 4 > (is_dict ? as_dict(other)->count : as_set(other)->count)) {
    Set *copy = copy_of(vm, self);
    return copy ? subtract(vm, copy, other) : NULL;
  }
  Set *result = set_from(vm, kind_of(vm, self), NULL);
  DictEntry *entry;
  SetCell item;
  for (Walk walk = walk_of(vm, as_object(self)); walk_next(vm, &walk, &item);) {
    Verdict found =
        is_dict ? dict_find(vm, as_dict(other), item.key, item.hash, &entry) : set_has(vm, as_set(other), item);
    if (found == VERDICT_NO) set_insert(vm, result, item);
  }
  return failed(vm) ? NULL : result;
}

static Set *toggle(Vm *vm, Set *self, Object *other) {
  if (other == as_object(self)) set_take_contents(self, &(Set){0});
  Object *items =
      is_set(other) || type_of(other) == vm->types.dict ? other : as_object(set_from(vm, vm->types.set, other));
  if (!items) return NULL;
  SetCell item;
  for (Walk walk = {items, .is_table = true}; walk_next(vm, &walk, &item);) {
    if (set_discard(vm, self, item) == VERDICT_NO) set_insert(vm, self, item);
  }
  return failed(vm) ? NULL : self;
}

// A variant holds the operator, and how the method that it serves is called.
enum { OR, AND, SUB, XOR, OPERATOR_MASK = 3, IN_PLACE = 4, IS_OPERATOR = 8, REFLECTED = 16 };

static Set *combined(Vm *vm, int op, Set *self, Object *other) {
  if (op == AND) return intersection(vm, self, other);
  if (op == SUB) return difference(vm, self, other);
  Set *result = set_from(vm, kind_of(vm, self), op == OR ? as_object(self) : other);
  if (!result || (op == OR && other == as_object(self))) return result;
  return op == OR ? unite(vm, result, other) : toggle(vm, result, as_object(self));
}

static Object *set_combine(Vm *vm, const Args *args) {
  static const Operation in_place[] = {unite, intersection, subtract, toggle};
  int how = args->variant, op = how & OPERATOR_MASK;
  Set *self = as_set(args->self), *result = self;
  if (how & IS_OPERATOR && !is_set(args->items[0])) return vm->not_implemented;
  if (how & REFLECTED) return as_object(combined(vm, op, as_set(args->items[0]), args->self));
  for (int i = 0; result && i < args->count; i++) {
    // Only the first step of a method that leaves `self` alone needs to make a new set.
    result =
        i == 0 && !(how & IN_PLACE) ? combined(vm, op, self, args->items[0]) : in_place[op](vm, result, args->items[i]);
  }
  if (!result) return NULL;
  if (!(how & IN_PLACE)) return as_object(result == self ? copy_of(vm, self) : result);
  set_take_contents(self, result);
  return how & IS_OPERATOR ? args->self : vm->none;
}

static Object *set_compare(Vm *vm, const Args *args) {
  if (!is_set(args->items[0])) return vm->not_implemented;
  CompareOp op = args->variant;
  bool is_flipped = op == COMPARE_GT || op == COMPARE_GE, is_negated = op == COMPARE_NE;
  Set *left = as_set(args->self), *right = as_set(args->items[0]);
  if (!order_satisfies(is_negated ? COMPARE_EQ : op, left->count - right->count)) return bool_of(vm, is_negated);
  if (!descend(vm)) return NULL; // the search for an item takes more stack than other comparisons
  Object *is_inside = all_are(vm, as_object(is_flipped ? right : left), is_flipped ? left : right, VERDICT_YES);
  ascend(vm);
  return is_inside ? bool_of(vm, (is_inside == vm->yes) != is_negated) : NULL;
}

static Object *set_includes(Vm *vm, const Args *args) {
  Object *other = args->items[0];
  bool is_subset = args->variant == COMPARE_LE;
  if (!is_set(other) && is_subset && has(vm, SUBSET_BY_INTERSECTION)) {
    Set *common = intersection(vm, as_set(args->self), other);
    return common ? bool_of(vm, common->count == as_set(args->self)->count) : NULL;
  }
  if (!is_set(other) && !is_subset && has(vm, SET_TESTS_STOP_EARLY))
    return all_are(vm, other, as_set(args->self), VERDICT_YES);
  if (!is_set(other)) other = as_object(set_from(vm, vm->types.set, other));
  return other ? set_compare(vm, &(Args){args->self, &other, 1, .variant = args->variant}) : NULL;
}

static Object *set_isdisjoint(Vm *vm, const Args *args) {
  Object *other = args->items[0];
  bool walks_self = is_set(other) && as_set(other)->count > as_set(args->self)->count;
  return all_are(vm, walks_self ? args->self : other, as_set(walks_self ? other : args->self), VERDICT_NO);
}

enum { CONTAINS, DISCARD, REMOVE };

static Object *set_seek(Vm *vm, const Args *args) {
  Object *key = args->items[0];
  SetCell item;
  // A set cannot be an item, but it finds the frozenset that equals it.
  bool is_thawed = is_a(key, vm->types.set) && find_special(vm, key, NAME_HASH) == vm->none;
  Object *sought = is_thawed ? as_object(set_from(vm, vm->types.frozenset, key)) : key;
  if (!sought || !set_item_of(vm, sought, &item)) return NULL;
  if (args->variant == CONTAINS) return verdict_object(vm, set_has(vm, as_set(args->self), item));
  Verdict found = set_discard(vm, as_set(args->self), item);
  return found == VERDICT_NO && args->variant == REMOVE ? raise_with(vm, KEY_ERROR, key)
                                                        : none_if(vm, found != VERDICT_RAISED);
}

static Object *set_add(Vm *vm, const Args *args) {
  SetCell item;
  return none_if(vm, set_item_of(vm, args->items[0], &item) && set_insert(vm, as_set(args->self), item));
}

static Object *set_pop(Vm *vm, const Args *args) {
  Set *self = as_set(args->self);
  if (self->count == 0) return raise_error(vm, KEY_ERROR, "pop from an empty set");
  SetCell item;
  self->finger &= self->size - 1;
  while (!set_next(vm, self, &self->finger, &item)) {
    if (failed(vm)) return NULL;
    self->finger = 0;
  }
  self->cells[self->finger - 1].key = NULL;
  self->count--;
  return item.key;
}

static Object *set_init(Vm *vm, const Args *args) {
  set_take_contents(as_set(args->self), &(Set){0});
  return none_if(vm, args->count == 0 || set_update(vm, as_set(args->self), args->items[0]));
}

static Object *set_copy(Vm *vm, const Args *args) {
  return type_of(args->self) == vm->types.frozenset ? args->self : as_object(copy_of(vm, as_set(args->self)));
}

static Object *set_len(Vm *vm, const Args *args) { return int_new(vm, as_set(args->self)->count); }

static Object *set_iter(Vm *vm, const Args *args);

static Object *set_repr(Vm *vm, const Args *args) {
  Object *self = args->self;
  if (as_set(self)->count == 0) return as_object(str_format(vm, "%T()", self));
  if (!start_printing(vm, self)) return as_object(str_format(vm, "%T(...)", self));
  bool is_bare = type_of(self) == vm->types.set;
  Buffer text = {0};
  buffer_format(vm, &text, is_bare ? "{" : "%T({", self);
  List *items = to_list(vm, has(vm, SET_REPR_READS_TABLE) ? set_iter(vm, args) : self);
  bool succeeded = items && add_reprs(vm, &text, items);
  finish_printing(vm);
  buffer_add_text(vm, &text, is_bare ? "}" : "})");
  return succeeded ? as_object(buffer_to_str(vm, &text)) : NULL;
}

static Object *set_reduce(Vm *vm, const Args *args) {
  return call_model(vm, "_reduce", "reduce_set", args->self, NULL);
}

static Object *frozenset_new(Vm *vm, const Args *args) {
  Type *type = as_type(args->self);
  Object *items = optional_arg(args, 0);
  if (!ignores_keywords(vm, args, type, vm->types.frozenset, NAME_INIT)) return NULL;
  if (args->count > 1) return raise_unworded(vm, TYPE_ERROR);
  if (type != vm->types.frozenset) return as_object(set_from(vm, type, items));
  Set *set = items && type_of(items) == type ? as_set(items) : set_from(vm, type, items);
  if (!set || set->count || !has(vm, ONE_EMPTY_FROZENSET)) return as_object(set);
  if (!private_field(vm, args->self, "__empty")) set_private_field(vm, args->self, "__empty", set);
  return private_field(vm, args->self, "__empty");
}

static Object *frozenset_hash(Vm *vm, const Args *args) {
  Set *self = as_set(args->self);
  uint64_t state = ((uint64_t)self->count + 1) * 1927868237;
  SetCell item;
  for (int position = 0; set_next(vm, self, &position, &item);) {
    uint64_t bits = item.hash;
    state ^= (bits ^ 89869747 ^ bits << 16) * 3644798167;
  }
  state ^= state >> 11 ^ state >> 25;
  int64_t hash = (int64_t)(state * 69069 + 907133923);
  if (failed(vm)) return NULL;
  return int_new(vm, hash == -1 ? 590923713 : hash);
}

typedef struct {
  Object head;
  Set *set; // NULL once exhausted
  int position, count, left;
} SetIterator;

static Object *set_iter(Vm *vm, const Args *args) {
  SetIterator *iterator = instance_new(vm, native_type(vm, "set_iterator"));
  iterator->set = as_set(args->self);
  iterator->left = iterator->count = iterator->set->count;
  return as_object(iterator);
}

static Object *set_iterator_next(Vm *vm, Object *iterator) {
  SetIterator *self = (SetIterator *)iterator;
  if (self->set && self->set->count != self->count) {
    self->count = -1;
    return raise_error(vm, RUNTIME_ERROR, "Set changed size during iteration");
  }
  SetCell item = {0};
  if (self->set && set_next(vm, self->set, &self->position, &item))
    self->left--;
  else
    self->set = NULL;
  return item.key;
}

static Object *set_iterator_length_hint(Vm *vm, const Args *args) {
  const SetIterator *self = (SetIterator *)args->self;
  return int_new(vm, self->set && self->set->count == self->count ? self->left : 0);
}

// clang-format off
#define OPERATION_METHODS(op, symbol, method, in_place_method, min, max) \
  {"__" symbol "__", set_combine, 1, 1, (op) | IS_OPERATOR}, \
  {"__r" symbol "__", set_combine, 1, 1, (op) | IS_OPERATOR | REFLECTED}, \
  {"__i" symbol "__", set_combine, 1, 1, (op) | IS_OPERATOR | IN_PLACE}, \
  {method, set_combine, min, max, op}, {in_place_method, set_combine, min, max, (op) | IN_PLACE}
// clang-format on

static Object *set_new(Vm *vm, const Args *args) {
  return is_subtype(as_type(args->self), vm->types.set) ? new_instance(vm, args) : frozenset_new(vm, args);
}

static const MethodDef set_methods[] = {
    {"__new__(**)", set_new, 0, ANY_COUNT},
    {"__init__", set_init, 0, 1},
    {"__hash__", frozenset_hash},
    {"__len__", set_len},
    {"__iter__", set_iter},
    {"__repr__", set_repr},
    {"__reduce__", set_reduce},
    {"__contains__", set_seek, 1, 1, CONTAINS},
    {"discard", set_seek, 1, 1, DISCARD},
    {"remove", set_seek, 1, 1, REMOVE},
    {"add", set_add, 1, 1},
    {"pop", set_pop},
    {"clear", set_init},
    {"copy", set_copy},
    {"isdisjoint", set_isdisjoint, 1, 1},
    {"issubset", set_includes, 1, 1, COMPARE_LE},
    {"issuperset", set_includes, 1, 1, COMPARE_GE},
    OPERATION_METHODS(OR, "or", "union", "update", 0, ANY_COUNT),
    OPERATION_METHODS(AND, "and", "intersection", "intersection_update", 0, ANY_COUNT),
    OPERATION_METHODS(SUB, "sub", "difference", "difference_update", 0, ANY_COUNT),
    OPERATION_METHODS(XOR, "xor", "symmetric_difference", "symmetric_difference_update", 1, 1),
    COMPARISON_METHODS(set_compare),
    {0},
};
const TypeDef set_def = {"set frozenset", set_methods, STORAGE_SET, sizeof(Set)};

static const MethodDef iterator_methods[] = {{"__length_hint__", set_iterator_length_hint}, {0}};
const TypeDef set_iterator_def = {"set_iterator", iterator_methods, .size = sizeof(SetIterator),
                                  .next = set_iterator_next};
