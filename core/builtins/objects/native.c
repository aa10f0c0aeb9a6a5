// How builtin functions and the descriptors of C types look from Python.
#include "builtins/objects/objects.h"

static Native *self_of(const Args *args) { return as_native(args->self); }

// What a builtin function shows as its __self__: its receiver, its type or its module.
static Object *native_self(Vm *vm, const Args *args) {
  Native *native = self_of(args);
  if (native->self) return native->self;
  if (native->kind == ENTRY_STATIC_METHOD) return vm->none;
  if (native->owner) return as_object(native->owner);
  return str_is(native->module, "builtins") ? dict_get_str(vm->modules, native->module) : refuse_native(vm, native);
}

static Object *native_repr(Vm *vm, const Args *args) {
  Native *native = self_of(args);
  Type *type = type_of(native);
  Object *self = native->self ? native->self : as_object(native->owner);
  if (type == vm->types.method_wrapper)
    return as_object(str_format(vm, "<method-wrapper '%S' of %T object at %p>", native->name, self, self));
  if (type == vm->types.builtin_function)
    return as_object(str_format(vm, self ? "<built-in method %S of %T object at %p>" : "<built-in function %S>",
                                native->name, self, self));
  const char *kind = "method";
  if (type == vm->types.wrapper_descriptor) kind = "slot wrapper";
  if (type == vm->types.getset_descriptor) kind = "attribute";
  if (type == vm->types.member_descriptor) kind = "member";
  bool names_owner = native->owner != vm->types.object || !has(vm, SHARED_DICT_DESCRIPTORS);
  return as_object(
      str_format(vm, names_owner ? "<%s '%S' of '%N' objects>" : "<%s '%S'>", kind, native->name, native->owner));
}

static Object *native_get_method(Vm *vm, const Args *args) {
  Object *object = unless_none(vm, args->items[0]), *owner = optional_arg(args, 1);
  if (owner == vm->none) owner = NULL;
  if (!object && !owner) return raise_get_from_nothing(vm);
  return resolve_placeholder(vm, native_get(vm, self_of(args), object, as_type(owner)));
}

static Object *native_set_method(Vm *vm, const Args *args) {
  return none_if(vm, native_set(vm, self_of(args), args->items[0], optional_arg(args, 1)));
}

// Each fetch of a method makes a new bound object, and they are equal.
static Object *native_compare(Vm *vm, const Args *args) {
  const Native *left = self_of(args), *right = as_native(args->items[0]);
  if (!asks_equality(args) || type_of(right) != type_of(left)) return vm->not_implemented;
  bool is_equal = left->name == right->name && left->owner == right->owner && left->module == right->module &&
                  left->self == right->self;
  return equality_result(vm, args, verdict_of(is_equal));
}

static Object *native_hash(Vm *vm, const Args *args) {
  Native *native = self_of(args);
  return int_new(vm, str_hash(native->name) ^ (native->self ? identity_hash(vm, native->self) : 0));
}

static Object *native_qualname_of(Vm *vm, const Args *args) { return as_object(native_qualname(vm, self_of(args))); }

// A library's builtin functions really belong to private C modules, which the catalog does not name.
static Object *native_module(Vm *vm, const Args *args) {
  Native *native = self_of(args);
  if (native->owner) return vm->none;
  return str_is(native->module, "builtins") && !str_is(native->name, "open")
             ? as_object(native->module)
             : as_object(placeholder_new(vm, native->name, vm->names[NAME_MODULE]));
}

static Object *native_doc(Vm *vm, const Args *args) {
  return self_of(args)->slot ? vm->none : as_object(placeholder_new(vm, self_of(args)->name, vm->names[NAME_DOC]));
}

static const MethodDef native_methods[] = {
    {"__repr__", native_repr},
    {"__get__", native_get_method, 1, 2},
    {"__set__", native_set_method, 2, 2},
    {"__delete__", native_set_method, 1, 1},
    COMPARISON_METHODS(native_compare),
    {"__hash__", native_hash},
    {"__name__", read_field, 0, 0, offsetof(Native, name)},
    {"__objclass__", read_field, 0, 0, offsetof(Native, owner)},
    {"__qualname__", native_qualname_of},
    {"__module__", native_module},
    {"__doc__", native_doc},
    {"__self__", native_self},
    {0},
};
const TypeDef native_callable_def = {
    .name = "builtin_function_or_method method-wrapper method_descriptor classmethod_descriptor wrapper_descriptor",
    .methods = native_methods,
    .size = sizeof(Native),
    .call = native_call};
const TypeDef native_attribute_def = {
    .name = "getset_descriptor member_descriptor", .methods = native_methods, .size = sizeof(Native)};
