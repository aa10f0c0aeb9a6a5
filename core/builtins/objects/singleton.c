// The types of None, Ellipsis and NotImplemented.
#include "builtins/helpers.h"

static Object *singleton_new(Vm *vm, const Args *args) {
  Type *type = as_type(args->self);
  bool is_ellipsis = type == vm->types.ellipsis;
  if (args->count || args->keywords)
    return type_error(vm, "%s takes no arguments", is_ellipsis ? "EllipsisType" : type->name->bytes);
  if (is_ellipsis) return vm->ellipsis;
  return type == vm->types.none ? vm->none : vm->not_implemented;
}

static Object *singleton_repr(Vm *vm, const Args *args) {
  if (args->self == vm->none) return as_object(str_from(vm, "None"));
  return as_object(str_from(vm, args->self == vm->ellipsis ? "Ellipsis" : "NotImplemented"));
}

static Object *singleton_bool(Vm *vm, const Args *args) {
  const char *complaint = "NotImplemented should not be used in a boolean context";
  if (args->self == vm->none) return vm->no;
  if (has(vm, NOT_IMPLEMENTED_HAS_NO_TRUTH)) return type_error(vm, complaint);
  return warn(vm, "DeprecationWarning", complaint) ? vm->yes : NULL;
}

static Object *none_hash(Vm *vm, const Args *args) { return int_new(vm, 0xfca86420); }

static Object *none_compare(Vm *vm, const Args *args) {
  return asks_equality(args) && args->items[0] == vm->none ? bool_of(vm, args->variant == COMPARE_EQ)
                                                           : vm->not_implemented;
}

static const MethodDef singleton_methods[] = {
    {"__new__(**)", singleton_new, 0, ANY_COUNT},
    {"__repr__", singleton_repr},
    {"__reduce__", singleton_repr},
    {"__bool__", singleton_bool},
    {"__hash__", none_hash},
    COMPARISON_METHODS(none_compare),
    {0},
};
const TypeDef singleton_def = {"NoneType ellipsis NotImplementedType", singleton_methods};
