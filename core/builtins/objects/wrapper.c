// classmethod and staticmethod, which differ only in how they bind what they wrap.
#include "builtins/objects/objects.h"
#include "check/abc.h"

static Object *wrapped_by(Vm *vm, Object *wrapper) {
  Object *wrapped = ((Wrapper *)wrapper)->wrapped;
  return wrapped ? wrapped : refuse(vm, "a %T that was never initialised", wrapper);
}

// The docstring of anything else is not modelled, and that must not stop it from being wrapped.
static bool is_users(Vm *vm, Object *wrapped) {
  const Type *type = is_type(wrapped) ? as_type(wrapped) : type_of(wrapped);
  return type == vm->types.function || type == vm->types.property || type->origin == ORIGIN_USER;
}

static bool copy_names(Vm *vm, Object *wrapper, Object *wrapped) {
  static const uint8_t names[] = {NAME_MODULE, NAME_NAME, NAME_QUALNAME, NAME_DOC, NAME_ANNOTATIONS};
  bool has_own_text = !in_library(vm) && is_users(vm, wrapped);
  for (size_t i = 0; i < sizeof names - !has(vm, WRAPPERS_COPY_ANNOTATIONS); i++) {
    Str *name = vm->names[names[i]];
    Object *value = NULL;
    if (!has_own_text && (names[i] == NAME_DOC || names[i] == NAME_ANNOTATIONS || names[i] == NAME_MODULE)) {
      value = as_object(placeholder_new(vm, type_of(wrapper)->name, name));
    } else if (find_attr(vm, wrapped, name, &value) == VERDICT_RAISED) {
      return false;
    }
    if (value) dict_set_str(vm, instance_dict(vm, wrapper), name, value);
  }
  return true;
}

static Object *wrapper_init(Vm *vm, const Args *args) {
  ((Wrapper *)args->self)->wrapped = args->items[0];
  return none_if(vm, !has(vm, WRAPPERS_COPY_NAMES) || copy_names(vm, args->self, args->items[0]));
}

static Object *wrapper_get(Vm *vm, const Args *args) {
  Object *wrapped = wrapped_by(vm, args->self), *owner = optional_arg(args, 1);
  if (!wrapped || is_a(args->self, vm->types.staticmethod)) return wrapped;
  if (!owner || owner == vm->none) {
    if (!is_known(args->items[0])) return NULL; // it might be None
    if (args->items[0] == vm->none) return raise_get_from_nothing(vm);
    owner = as_object(type_of(args->items[0]));
  }
  return is_type(owner) ? bind_to_class(vm, wrapped, as_type(owner)) : method_new(vm, wrapped, owner);
}

static Object *wrapper_call(Vm *vm, const Args *args) {
  Object *wrapped = wrapped_by(vm, args->self);
  return wrapped ? call_object(vm, wrapped, &(Args){NULL, args->items, args->count, args->keywords}) : NULL;
}

static Object *wrapper_repr(Vm *vm, const Args *args) {
  const Type *kind = is_a(args->self, vm->types.staticmethod) ? vm->types.staticmethod : vm->types.classmethod;
  Object *wrapped = wrapped_by(vm, args->self);
  return wrapped ? as_object(str_format(vm, "<%N(%R)>", kind, wrapped)) : NULL;
}

static Object *wrapper_is_abstract(Vm *vm, const Args *args) {
  return verdict_object(vm, is_abstract(vm, ((Wrapper *)args->self)->wrapped));
}

static Object *wrapper_forward(Vm *vm, const Args *args) {
  Object *wrapped = wrapped_by(vm, args->self);
  return wrapped ? get_attr(vm, wrapped, vm->names[args->variant]) : NULL;
}

static const MethodDef wrapper_methods[] = {
    {"__new__(**)", new_instance, 0, ANY_COUNT},
    {"__init__", wrapper_init, 1, 1},
    {"__get__", wrapper_get, 1, 2},
    {"__call__(**)", wrapper_call, 0, ANY_COUNT},
    {"__repr__", wrapper_repr},
    {"__func__", read_field, 0, 0, offsetof(Wrapper, wrapped)},
    {"__wrapped__", read_field, 0, 0, offsetof(Wrapper, wrapped)},
    {"__isabstractmethod__", wrapper_is_abstract},
    {"__annotations__", wrapper_forward, 0, 0, NAME_ANNOTATIONS},
    {"__annotate__", wrapper_forward, 0, 0, NAME_ANNOTATE},
    {0},
};
const TypeDef wrapper_def = {.name = "classmethod staticmethod", .methods = wrapper_methods, .size = sizeof(Wrapper)};
