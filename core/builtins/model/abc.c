// The functions of `_model` that lib/abc.py builds ABCMeta from.
#include "check/abc.h"
#include "builtins/objects/objects.h"

static Object *model_abc_init(Vm *vm, const Args *args) {
  if (!is_type(args->items[0])) return refuse(vm, "an ABCMeta whose __new__ makes no class");
  return none_if(vm, abc_init(vm, as_type(args->items[0])));
}

static Object *model_abc_method(Vm *vm, const Args *args) {
  static Object *(*const methods[])(Vm *, Object *, Object *) = {abc_register, abc_instance_check, abc_subclass_check};
  Object *argument = resolve_placeholder(vm, args->items[1]);
  return argument ? methods[args->variant](vm, args->items[0], argument) : NULL;
}

static Object *model_preregister(Vm *vm, const Args *args) {
  return none_if(vm, abc_add_to_registry(vm, as_type(args->items[0]), args->items[1]));
}

static Object *model_abc_version(Vm *vm, const Args *args) { return int_new(vm, vm->abc_version); }

static Object *model_abc_clear_caches(Vm *vm, const Args *args) {
  Abc *abc = abc_state(vm, args->items[0]);
  if (!abc) return NULL;
  dict_clear(abc->cache);
  dict_clear(abc->negative_cache);
  return vm->none;
}

static Object *model_abc_share(Vm *vm, const Args *args) {
  as_type(args->items[0])->abc = abc_state(vm, args->items[1]);
  return none_if(vm, !failed(vm));
}

const MethodDef abc_primitives[] = {
    {"abc_init", model_abc_init, 1, 1},
    {"abc_register", model_abc_method, 2, 2, 0},
    {"abc_instance_check", model_abc_method, 2, 2, 1},
    {"abc_subclass_check", model_abc_method, 2, 2, 2},
    {"abc_clear_caches", model_abc_clear_caches, 1, 1},
    {"abc_share", model_abc_share, 2, 2},
    {"abc_version", model_abc_version},
    {"preregister", model_preregister, 2, 2},
    {0},
};
