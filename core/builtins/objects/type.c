// The methods and attributes of `type`, which every metaclass inherits. Annotations are in lib/builtins/type.py.
#include "builtins/objects/objects.h"
#include "check/check.h"
#include "lang/vm/interpreter.h"
#include "object/mro.h"

static Type *self_of(const Args *args) { return as_type(args->self); }

// These attributes can be reached through their descriptors, past the test in type.__setattr__.
static bool may_assign(Vm *vm, const Args *args) {
  if (!is_mutable(self_of(args)) || !args->items[0]) return raise_unworded(vm, TYPE_ERROR);
  type_changed(vm);
  return true;
}

static Object *type_init(Vm *vm, const Args *args) {
  if (args->keywords && args->count == 1) return type_error(vm, "type.__init__() takes no keyword arguments");
  return args->count == 1 || args->count == 3 ? vm->none : type_error(vm, "type.__init__() takes 1 or 3 arguments");
}

static Object *type_repr(Vm *vm, const Args *args) {
  return as_object(str_format(vm, "<class '%S'>", full_name(vm, self_of(args))));
}

static Object *type_name(Vm *vm, const Args *args) {
  Type *type = self_of(args);
  Str **field = args->variant == NAME_NAME ? &type->name : &type->qualname;
  if (!args->count) return as_object(*field);
  if (!may_assign(vm, args)) return NULL;
  Object *value = args->items[0];
  if (!is_str(value))
    return type_error(vm, "can only assign string to %N.%S, not '%T'", type, vm->names[args->variant], value);
  *field = as_str(value);
  if (args->variant == NAME_NAME) type->tp_name = type->name;
  return vm->none;
}

// __module__ and __doc__ are entries of the class's own dictionary.
static Object *type_entry(Vm *vm, const Args *args) {
  Type *type = self_of(args);
  Str *name = vm->names[args->variant];
  if (args->count) {
    if (!may_assign(vm, args)) return NULL;
    if (args->variant == NAME_MODULE) dict_remove_str(type->dict, vm->names[NAME_FIRSTLINENO]);
    dict_set_str(vm, type->dict, name, args->items[0]);
    return vm->none;
  }
  if (type->origin == ORIGIN_NATIVE)
    return args->variant == NAME_MODULE ? as_object(type_module(vm, type))
                                        : as_object(placeholder_new(vm, type->tp_name, name));
  Object *value = dict_get_str(type->dict, name);
  if (!value) return args->variant == NAME_DOC ? vm->none : raise_with(vm, ATTRIBUTE_ERROR, as_object(name));
  return args->variant == NAME_DOC ? bind(vm, value, NULL, type) : value;
}

static Object *type_abstract_methods(Vm *vm, const Args *args) {
  Type *type = self_of(args);
  Str *name = vm->names[NAME_ABSTRACTMETHODS];
  if (!args->count) {
    Object *names = type == vm->types.type ? NULL : dict_get_str(type_dict(vm, type), name);
    return names ? names : raise_with(vm, ATTRIBUTE_ERROR, as_object(name));
  }
  Object *names = args->items[0];
  Verdict is_abstract = names ? truth_of(vm, names) : VERDICT_NO;
  if (is_abstract == VERDICT_RAISED) return NULL;
  if (names) dict_set_str(vm, type_dict(vm, type), name, names);
  if (!names && !dict_remove_str(type_dict(vm, type), name)) return raise_with(vm, ATTRIBUTE_ERROR, as_object(name));
  type->flags = is_abstract ? type->flags | FLAG_ABSTRACT : type->flags & ~FLAG_ABSTRACT;
  type_changed(vm);
  return vm->none;
}

static Object *type_bases(Vm *vm, const Args *args) {
  if (!args->count) return as_object(self_of(args)->bases);
  return none_if(vm, may_assign(vm, args) && set_bases(vm, self_of(args), args->items[0]));
}

static Object *type_dict_view(Vm *vm, const Args *args) {
  return mappingproxy_new(vm, as_object(type_dict(vm, self_of(args))));
}

// The variant is the offset of the figure in Type. A model's slots need not be those of CPython's class.
static Object *type_figure(Vm *vm, const Args *args) {
  if (self_of(args)->origin == ORIGIN_LIBRARY && !in_library(vm)) return refuse(vm, "the layout of %N", args->self);
  return int_new(vm, *(int *)((char *)args->self + args->variant));
}

// What the running code is about to mask a value with, as in `cls.__flags__ & HEAP_TYPE`; NULL if it is not so plain.
static Object *next_mask(Vm *vm) {
  const Frame *frame = current_frame(vm);
  const Instruction *load = frame->at + 1;
  if (frame->at->op != OP_LOAD_ATTRIBUTE || !str_is(frame->at->operand, "__flags__")) return NULL;
  if (load->op == OP_RETURN || load[1].op != OP_BINARY || load[1].arg != BINARY_AND) return NULL;
  if (load->op == OP_CONSTANT) return load->operand;
  const Variable *variable = load->operand;
  if (load->op == OP_LOAD_FAST) return frame->slots[variable->slot];
  bool is_global = load->op == OP_LOAD_GLOBAL ||
                   (load->op == OP_LOAD_NAME && frame->namespace == as_object(frame->activation.globals));
  return is_global ? dict_get_str(frame->activation.globals, variable->name) : NULL;
}

// The flags that we keep as CPython does. Up to 3.12 one tells the state of its method cache.
static int64_t trusted_flags(const Vm *vm, const Type *type) {
  enum { FLAG_VALID_VERSION_TAG = 1 << 19 };
  if (type->origin == ORIGIN_NATIVE) return has(vm, FLAGS_SHOW_METHOD_CACHE) ? ~FLAG_VALID_VERSION_TAG : -1;
  int64_t flags = FLAG_IMMUTABLE | FLAG_HEAP_TYPE | FLAG_SUBCLASSABLE | FLAG_ABSTRACT;
  if (has(vm, PATTERN_MATCHING)) flags |= FLAG_SEQUENCE | FLAG_MAPPING | FLAG_MATCHES_SELF;
  return type->origin == ORIGIN_USER ? flags | FLAG_COLLECTED | FLAG_MANAGED_DICT | FLAG_MANAGED_WEAKREF : flags;
}

static Object *type_flags(Vm *vm, const Args *args) {
  Object *mask = next_mask(vm);
  int64_t wanted = mask && type_of(mask) == vm->types.integer ? int_value(mask) : -1;
  if (wanted & ~trusted_flags(vm, self_of(args))) return refuse(vm, "every bit of %N.__flags__", args->self);
  return int_new(vm, self_of(args)->flags);
}

static Object *type_mro(Vm *vm, const Args *args) {
  Tuple *order = linearize(vm, self_of(args));
  return order ? as_object(list_from(vm, order->items, order->count)) : NULL;
}

static Object *type_subclasses(Vm *vm, const Args *args) {
  Type *type = self_of(args);
  bool is_exact = type->origin == ORIGIN_USER || !(type->flags & FLAG_SUBCLASSABLE);
  if (is_exact || in_library(vm)) return as_object(list_subclasses(vm, type));
  return refuse(vm, "%N.__subclasses__(), which depends on the modules that are loaded,", type);
}

static Object *type_check(Vm *vm, const Args *args) {
  Object *subject = resolve_placeholder(vm, args->items[0]);
  if (!subject) return NULL;
  if (args->variant == STEP_ISINSTANCE) return verdict_object(vm, default_instance_rule(vm, subject, args->self));
  return verdict_object(vm, default_subclass_rule(vm, subject, args->self));
}

static Object *type_prepare(Vm *vm, const Args *args) { return as_object(dict_new(vm)); }

static Object *type_or(Vm *vm, const Args *args) {
  Object *operands[] = {args->self, args->items[0]};
  return call_model(vm, "_typing_syntax", "union", operands[args->variant], operands[!args->variant]);
}

static bool add_own_names(Vm *vm, Dict *names, Type *type) {
  int position = 0;
  for (DictEntry *entry; (entry = dict_next(type_dict(vm, type), &position));)
    if (!spend(vm, 1) || !dict_set(vm, names, entry->key, vm->none)) return false;
  return true;
}

// dir() follows __bases__, not the MRO. A class that was seen before is marked by its entry in `seen`.
static bool add_names_once(Vm *vm, Dict *names, Dict *seen, Type *type) {
  Object *mark = int_new(vm, type->serial);
  if (dict_get(vm, seen, mark, NULL)) return true;
  if (!dict_set(vm, seen, mark, mark) || !add_own_names(vm, names, type) || !descend(vm)) return false;
  int done = 0;
  while (done < type->bases->count && add_names_once(vm, names, seen, as_type(type->bases->items[done]))) done++;
  ascend(vm);
  return done == type->bases->count;
}

bool add_class_names(Vm *vm, Dict *names, Object *cls) {
  if (!is_type(cls)) return refuse(vm, "dir() of an object whose __class__ is not a class");
  if (!is_native(vm, find_special(vm, cls, NAME_GETATTRIBUTE)))
    return refuse(vm, "dir() where the metaclass defines __getattribute__");
  return add_names_once(vm, names, dict_new(vm), as_type(cls));
}

static Object *type_dir(Vm *vm, const Args *args) {
  Dict *names = dict_new(vm);
  return add_class_names(vm, names, args->self) ? as_object(dict_keys(vm, names)) : NULL;
}

static const MethodDef type_methods[] = {
    {"__new__(**)", type_new, 0, ANY_COUNT},
    {"__init__(**)", type_init, 0, ANY_COUNT},
    {"__prepare__(**)", type_prepare, 0, ANY_COUNT},
    {"__instancecheck__", type_check, 1, 1, STEP_ISINSTANCE},
    {"__subclasscheck__", type_check, 1, 1, STEP_ISSUBCLASS},
    {"__name__", type_name, 0, 1, NAME_NAME},
    {"__qualname__", type_name, 0, 1, NAME_QUALNAME},
    {"__module__", type_entry, 0, 1, NAME_MODULE},
    {"__doc__", type_entry, 0, 1, NAME_DOC},
    {"__abstractmethods__", type_abstract_methods, 0, 1},
    {"__bases__", type_bases, 0, 1},
    {"__base__", read_field, 0, 0, offsetof(Type, base)},
    {"__mro__", read_field, 0, 0, offsetof(Type, mro)},
    {"__dict__", type_dict_view},
    {"__flags__", type_flags},
    {"__basicsize__", type_figure, 0, 0, offsetof(Type, basicsize)},
    {"__itemsize__", type_figure, 0, 0, offsetof(Type, itemsize)},
    {"__dictoffset__", type_figure, 0, 0, offsetof(Type, dictoffset)},
    {"__weakrefoffset__", type_figure, 0, 0, offsetof(Type, weakrefoffset)},
    {"__repr__", type_repr},
    {"mro", type_mro},
    {"__subclasses__", type_subclasses},
    {"__or__", type_or, 1, 1, false},
    {"__ror__", type_or, 1, 1, true},
    {"__dir__", type_dir},
    {0},
};
const TypeDef type_def = {
    .name = "type", .methods = type_methods, .storage = STORAGE_TYPE, .size = sizeof(Type), .call = type_call};
