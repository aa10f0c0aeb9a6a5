// The builtins isinstance and issubclass, as a program calls them. They only count their arguments: the deciding is in
// core/check/, which a reader sees on screen.
#include "builtins/helpers.h"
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
