// Making opaque values, and refusing to look inside them.
#include "object/core.h"

Opaque *opaque_new(Vm *vm, Str *written, Str *module) {
  Opaque *opaque = allocate(vm, sizeof(Opaque));
  *opaque = (Opaque){{&opaque->type}, *vm->types.placeholder, written, module};
  opaque->type.storage = STORAGE_OPAQUE;
  vm->has_opaque_values = true;
  return opaque;
}

void *refuse_module(Vm *vm, MissingModule missing) {
  if (vm->halt) return NULL;
  vm->missing = missing;
  if (missing.likely) return refuse(vm, "the module %S, which may be a slip for %S,", missing.module, missing.likely);
  if (missing.name) return refuse(vm, "%S, from the module %S,", missing.name, missing.module);
  return refuse(vm, "the module %S", missing.module);
}

bool refuse_opaque(const Type *type) {
  const Opaque *opaque = (const Opaque *)((const char *)type - offsetof(Opaque, type));
  Vm *vm = running_vm();
  if (vm->budget_pauses) return false; // the explainer may look, since it decides nothing
  if (!opaque->module) return refuse(vm, "%S", opaque->written);
  Str *name = str_equal(opaque->written, opaque->module) ? NULL : opaque->written;
  return refuse_module(vm, (MissingModule){opaque->module, name});
}

// What these do with an argument besides keeping it, they do through the three questions.
static bool only_keeps_arguments(const Str *function) {
  static const char *const keepers[] = {"__call__", "__init__", "__new__", "__set__",   "__setattr__", "__setitem__",
                                        "append",   "fromkeys", "get",     "getattr",   "insert",      "next",
                                        "pop",      "setattr",  "update",  "setdefault"};
  for (size_t i = 0; i < sizeof keepers / sizeof *keepers; i++)
    if (str_is(function, keepers[i])) return true;
  return false;
}

bool knows_arguments(const Str *function, const Args *args) {
  int count = args->count + (args->keywords ? args->keywords->count : 0);
  for (int i = 0; i < count; i++)
    if (is_opaque(args->items[i]) && !only_keeps_arguments(function)) return is_known(args->items[i]);
  return true;
}
