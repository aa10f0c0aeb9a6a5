// tuple: the methods that it does not share with list.
#include "builtins/containers/containers.h"

static Object *tuple_construct(Vm *vm, const Args *args) {
  Type *type = as_type(args->self);
  if (!ignores_keywords(vm, args, type, vm->types.tuple, NAME_INIT)) return NULL;
  Tuple *items = args->count ? to_tuple(vm, args->items[0]) : vm->empty_tuple;
  if (!items || type == vm->types.tuple) return as_object(items);
  Tuple *tuple = instance_new(vm, type);
  tuple->items = items->items;
  tuple->count = items->count;
  return as_object(tuple);
}

// A tuple's hash decides its place in a set, so both of CPython's mixing functions are matched to the bit.
static uint64_t mix_xxhash(uint64_t state, uint64_t item) {
  state += item * 14029467366897019727U;
  return (state << 31 | state >> 33) * 11400714785074694791U;
}

static Object *tuple_hash(Vm *vm, const Args *args) {
  Tuple *self = as_sequence(args->self);
  Object *kept = private_field(vm, args->self, "__hash");
  if (kept) return kept;
  bool is_plain = true; // then nobody can tell whether its hash is kept
  const uint64_t seed = 2870177450012600261U;
  bool is_xxhash = has(vm, TUPLE_XXHASH);
  uint64_t state = is_xxhash ? seed : 0x345678, multiplier = 1000003;
  for (int i = 0; i < self->count; i++) {
    int64_t item;
    if (!spend(vm, 1) || !hash_of(vm, self->items[i], &item)) return NULL;
    is_plain &= type_of(self->items[i]) == vm->types.integer || type_of(self->items[i]) == vm->types.str;
    state = is_xxhash ? mix_xxhash(state, item) : (state ^ item) * multiplier;
    multiplier += 82520 + 2 * (self->count - i - 1);
  }
  int64_t hash = (int64_t)(state + (is_xxhash ? self->count ^ seed ^ 3527539 : 97531));
  if (hash == -1) hash = is_xxhash ? 1546275796 : -2; // in C, -1 stands for an error
  kept = int_new(vm, hash);
  if (!is_plain && has(vm, STRUCT_TUPLE_HAS_HASH)) set_private_field(vm, args->self, "__hash", kept);
  return kept;
}

static Object *tuple_getnewargs(Vm *vm, const Args *args) {
  Object *items = as_object(tuple_from(vm, as_sequence(args->self)->items, as_sequence(args->self)->count));
  return as_object(tuple_from(vm, &items, 1));
}

static const MethodDef tuple_methods[] = {
    {"__new__(**)", tuple_construct, 0, 1},
    {"__hash__", tuple_hash},
    {"__getnewargs__", tuple_getnewargs},
    SEQUENCE_METHODS,
    {0},
};
const TypeDef tuple_def = {"tuple", tuple_methods, STORAGE_TUPLE, sizeof(Tuple)};
