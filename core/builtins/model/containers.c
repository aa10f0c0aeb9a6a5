// The private functions behind the models of weakref, io, copy, functools and threading.
#include "builtins/freeing/freeing.h"
#include "lang/vm/interpreter.h"

static Object *primitive_all_reachable(Vm *vm, const Args *args) {
  const Tuple *targets = as_sequence(args->items[0]);
  int held = 0;
  while (held < targets->count && is_reachable(vm, targets->items[held])) held++;
  return failed(vm) ? NULL : bool_of(vm, held == targets->count);
}

static Object *primitive_watch_stream(Vm *vm, const Args *args) {
  watch_stream(vm, args->items[0]);
  return vm->none;
}

static Object *primitive_items_of(Vm *vm, const Args *args) { return as_object(items_of(vm, args->items[0])); }

static Object *primitive_ask_for_size(Vm *vm, const Args *args) {
  return none_if(vm, ask_for_size(vm, args->items[0]));
}

static Object *primitive_native_base(Vm *vm, const Args *args) {
  Type *type = as_type(args->items[0]);
  while (type->origin != ORIGIN_NATIVE) type = step_to_base(type);
  return as_object(type);
}

static Object *primitive_unmodelled(Vm *vm, const Args *args) {
  Placeholder *placeholder = placeholder_new(vm, NULL, as_str(args->items[0]));
  if (args->count > 1) placeholder->sample = args->items[1];
  return as_object(placeholder);
}

// Written here so that, as threading.Lock, it has CPython's name.
static Object *primitive_allocate_lock(Vm *vm, const Args *args) {
  return instance_new(vm, native_type(vm, "_thread.lock"));
}

const MethodDef library_primitives[] = {
    {"all_reachable", primitive_all_reachable, 1, 1}, {"watch_stream", primitive_watch_stream, 1, 1},
    {"items_of", primitive_items_of, 1, 1},           {"ask_for_size", primitive_ask_for_size, 1, 1},
    {"native_base", primitive_native_base, 1, 1},     {"allocate_lock", primitive_allocate_lock},
    {"unmodelled", primitive_unmodelled, 1, 2},       {0},
};
