// Starts a Python: the core types, the `builtins` module and the interpreter.
#include "builtins/session.h"
#include "builtins/registry.h"
#include "lang/lang.h"
#include "object/core.h"

static const Runtime runtime = {find_type_def, find_function, load_model, site_of, implicit_super, is_going_in_circles};

static void make_builtins(Vm *vm) {
  Dict *constants = dict_new(vm);
  dict_set_text(vm, constants, "True", vm->yes);
  dict_set_text(vm, constants, "False", vm->no);
  dict_set_text(vm, constants, "__debug__", vm->yes);
  dict_set_text(vm, constants, "NotImplemented", vm->not_implemented);
  dict_set_text(vm, constants, "Ellipsis", vm->ellipsis);
  Str *name = intern_text(vm, "builtins");
  Object *module = module_new(vm, name);
  publish_module(vm, module, name, constants);
  dict_set_str(vm, vm->modules, name, module);
  vm->builtins = instance_dict(vm, module);
}

Vm *session_start(int minor) {
  Vm *vm = vm_new(minor, &runtime);
  make_builtins(vm);
  interpreter_init(vm);
  return vm;
}
