// This group's entries in the registry, and the builtins isinstance and issubclass.
#include "builtins/objects/objects.h"
#include "builtins/registry.h"
#include "check/check.h"

static Object *builtin_check(Vm *vm, const Args *args) {
  bool is_instance_check = args->variant == STEP_ISINSTANCE;
  if (args->count != 2)
    return type_error(vm, "%s expected 2 arguments, got %d", is_instance_check ? "isinstance" : "issubclass",
                      args->count);
  Verdict (*check)(Vm *, Object *, Object *) = is_instance_check ? is_instance : is_subclass;
  if (in_library(vm)) check = is_instance_check ? silently_is_instance : silently_is_subclass;
  return verdict_object(vm, check(vm, args->items[0], args->items[1]));
}

const MethodDef check_functions[] = {
    {"isinstance", builtin_check, 0, ANY_COUNT, STEP_ISINSTANCE},
    {"issubclass", builtin_check, 0, ANY_COUNT, STEP_ISSUBCLASS},
    {0},
};

const TypeDef *const object_types[] = {
    &object_def,   &type_def,    &super_def,           &module_def,           &mappingproxy_def,
    &property_def, &wrapper_def, &native_callable_def, &native_attribute_def, NULL,
};

const FunctionTable object_functions[] = {
    {"builtins", check_functions},
    {"_model", model_functions},
    {"_model", abc_functions},
    {0},
};
