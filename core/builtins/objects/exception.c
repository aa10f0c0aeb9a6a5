// The methods of BaseException and of the exceptions that the core raises often. The others are in lib/builtins/.
#include "builtins/helpers.h"

static Exception *self_of(const Args *args) { return as_exception(args->self); }

// Reading the arguments of an unworded exception is refused.
static Tuple *arguments_of(Vm *vm, const Exception *exception) {
  if (!exception->args) return vm->empty_tuple;
  return exception->args->count == 0 || resolve_placeholder(vm, exception->args->items[0]) ? exception->args : NULL;
}

static Object *exception_construct(Vm *vm, const Args *args) {
  Exception *exception = instance_new(vm, as_type(args->self));
  exception->args = tuple_from(vm, args->items, args->count);
  return as_object(exception);
}

static Object *exception_init(Vm *vm, const Args *args) {
  if (args->keywords) return type_error(vm, MSG_EXCEPTION_TAKES_NO_KEYWORDS, args->self);
  self_of(args)->args = tuple_from(vm, args->items, args->count);
  return vm->none;
}

static Object *exception_args(Vm *vm, const Args *args) {
  if (args->count == 0) return as_object(arguments_of(vm, self_of(args)));
  Tuple *items = args->items[0] ? to_tuple(vm, args->items[0]) : type_error(vm, "args may not be deleted");
  if (items) self_of(args)->args = items;
  return none_if(vm, items);
}

enum { AS_TEXT, AS_KEY };

static Object *exception_str(Vm *vm, const Args *args) {
  Tuple *items = arguments_of(vm, self_of(args));
  if (!items) return NULL;
  if (items->count != 1) return as_object(items->count ? repr_of(vm, as_object(items)) : str_from(vm, ""));
  return as_object(args->variant == AS_KEY ? repr_of(vm, items->items[0]) : str_of(vm, items->items[0]));
}

static Object *exception_repr(Vm *vm, const Args *args) {
  Tuple *items = arguments_of(vm, self_of(args));
  if (!items) return NULL;
  Str *name = type_of(args->self)->name;
  if (items->count == 1 && !has(vm, EXCEPTION_REPR_KEEPS_COMMA))
    return as_object(str_format(vm, "%S(%R)", name, items->items[0]));
  return as_object(str_format(vm, "%S%R", name, items));
}

enum { CONTEXT, CAUSE };

static Object *exception_link(Vm *vm, const Args *args) {
  Exception *self = self_of(args);
  Object **link = args->variant == CAUSE ? &self->cause : &self->context;
  if (args->count == 0) return *link ? *link : vm->none;
  const char *name = args->variant == CAUSE ? "cause" : "context";
  Object *value = args->items[0];
  if (!value) return type_error(vm, "__%s__ may not be deleted", name);
  if (value != vm->none && !is_exception(value))
    return type_error(vm, "exception %s must be None or derive from BaseException", name);
  *link = unless_none(vm, value);
  self->suppress_context |= args->variant == CAUSE;
  return vm->none;
}

static Object *exception_suppress_context(Vm *vm, const Args *args) {
  if (args->count == 0) return bool_of(vm, self_of(args)->suppress_context);
  if (args->items[0] != vm->yes && args->items[0] != vm->no) return raise_unworded(vm, TYPE_ERROR);
  self_of(args)->suppress_context = args->items[0] == vm->yes;
  return vm->none;
}

// Serves with_traceback too, which is why a write gives the exception.
static Object *exception_traceback(Vm *vm, const Args *args) {
  Exception *self = self_of(args);
  if (args->count == 0) return self->traceback ? self->traceback : vm->none;
  Object *value = args->items[0];
  if (!value) return type_error(vm, "__traceback__ may not be deleted");
  if (value != vm->none && type_of(value) != native_type(vm, "traceback"))
    return type_error(vm, "__traceback__ must be a traceback or None");
  self->traceback = unless_none(vm, value);
  return args->self;
}

static const MethodDef base_methods[] = {
    {"__new__(**)", exception_construct, 0, ANY_COUNT},
    {"__init__(**)", exception_init, 0, ANY_COUNT},
    {"__str__", exception_str, .variant = AS_TEXT},
    {"__repr__", exception_repr},
    {"args", exception_args, 0, 1},
    {"__cause__", exception_link, 0, 1, CAUSE},
    {"__context__", exception_link, 0, 1, CONTEXT},
    {"__suppress_context__", exception_suppress_context, 0, 1},
    {"__traceback__", exception_traceback, 0, 1},
    {"with_traceback", exception_traceback, 1, 1},
    {0},
};
const TypeDef base_exception_def = {"BaseException", base_methods, STORAGE_EXCEPTION, sizeof(Exception)};

static const MethodDef key_error_methods[] = {{"__str__", exception_str, .variant = AS_KEY}, {0}};
const TypeDef key_error_def = {"KeyError", key_error_methods};

static Object *stop_iteration_init(Vm *vm, const Args *args) {
  set_private_field(vm, args->self, "__value", args->count ? args->items[0] : vm->none);
  return exception_init(vm, args);
}

// One that the core made has run no __init__, and has its value only in `args`.
static Object *stop_iteration_value(Vm *vm, const Args *args) {
  if (args->count) set_private_field(vm, args->self, "__value", args->items[0] ? args->items[0] : vm->none);
  Object *value = private_field(vm, args->self, "__value");
  if (value) return value;
  Tuple *items = arguments_of(vm, self_of(args));
  if (!items) return NULL;
  return type_of(args->self)->origin == ORIGIN_NATIVE && items->count ? items->items[0] : vm->none;
}

static const MethodDef stop_iteration_methods[] = {
    {"__init__(**)", stop_iteration_init, 0, ANY_COUNT},
    {"value", stop_iteration_value, 0, 1},
    {0},
};
const TypeDef stop_iteration_def = {"StopIteration", stop_iteration_methods};

static Object *named_error_init(Vm *vm, const Args *args) {
  if (!args->keywords || !has(vm, ERRORS_KNOW_THE_NAME)) return exception_init(vm, args);
  bool has_object = is_a(args->self, native_type(vm, ATTRIBUTE_ERROR));
  const char *names[] = {"name", has_object ? "obj" : NULL, NULL};
  Object *fields[] = {vm->none, vm->none};
  if (!read_keywords(vm, args, has_object ? ATTRIBUTE_ERROR : NAME_ERROR, names, fields)) return NULL;
  set_private_field(vm, args->self, "__name", fields[0]);
  set_private_field(vm, args->self, "__obj", fields[1]);
  return exception_init(vm, &(Args){args->self, args->items, args->count});
}

static const MethodDef named_error_methods[] = {{"__init__(**)", named_error_init, 0, ANY_COUNT}, {0}};
const TypeDef named_error_def = {"AttributeError NameError", named_error_methods};
