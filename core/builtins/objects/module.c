// The methods of the type of modules. A module is an ordinary object whose __dict__ is its namespace; only where we may
// not know all its names are vars() and dir() refused.
#include "builtins/objects/objects.h"

static Object *module_init(Vm *vm, const Args *args) {
  Object *name = args->items[0], *doc = optional_arg(args, 1);
  if (!is_str(name)) return raise_unworded(vm, TYPE_ERROR);
  clear_module(vm, args->self, name, doc ? doc : vm->none);
  return vm->none;
}

static Object *module_dict(Vm *vm, const Args *args) {
  return in_library(vm) || !module_may_omit(vm, args->self, NULL) ? as_object(instance_dict(vm, args->self)) : NULL;
}

static Object *module_repr(Vm *vm, const Args *args) {
  Dict *dict = instance_dict(vm, args->self);
  Object *name = dict_get_str(dict, vm->names[NAME_NAME]);
  Str *library = as_str(private_field(vm, args->self, "__library"));
  bool has_file = dict_get_str(dict, vm->names[NAME_FILE]);
  if (library && !has_file) return as_object(str_format(vm, "<module '%S' (built-in)>", library));
  if (!name || has_file || dict_get_text(vm, dict, "__spec__") != vm->none)
    return refuse(vm, "the repr of a module, which holds the path of its file,");
  return as_object(str_format(vm, "<module %R>", name));
}

static Object *module_dir(Vm *vm, const Args *args) {
  if (module_may_omit(vm, args->self, NULL)) return NULL;
  Dict *dict = instance_dict(vm, args->self);
  Object *own = has(vm, MODULE_GETATTR) ? dict_get_str(dict, vm->names[NAME_DIR]) : NULL;
  return own ? call(vm, own, NULL, NULL) : as_object(dict_keys(vm, dict));
}

static const MethodDef module_methods[] = {
    {"__new__(**)", new_instance, 0, ANY_COUNT},
    {"__init__(name doc)", module_init, 1, 2},
    {"__dict__", module_dict},
    {"__repr__", module_repr},
    {"__dir__", module_dir},
    {0},
};
const TypeDef module_def = {.name = "module", .methods = module_methods, .storage = STORAGE_MODULE};
