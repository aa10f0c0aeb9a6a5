// super: attribute lookup that starts after a given class in the MRO of an object.
#include "builtins/objects/objects.h"

typedef struct {
  Object head;
  Object *this_class, *self, *self_class;
} Super;

// Whose MRO is walked. No hook and no registry is asked, but a claimed __class__ is believed.
static Object *class_to_walk(Vm *vm, Type *type, Object *self) {
  if (is_type(self) && is_subtype(as_type(self), type)) return self;
  if (is_a(self, type)) return as_object(type_of(self));
  Object *claimed;
  if (find_attr(vm, self, vm->names[NAME_CLASS], &claimed) == VERDICT_RAISED) return NULL;
  if (claimed && is_type(claimed) && is_subtype(as_type(claimed), type)) return claimed;
  return type_error(vm, MSG_SUPER_MISMATCH, is_type(self) ? "type" : "instance of",
                    is_type(self) ? as_type(self) : type_of(self), type);
}

static Object *super_init(Vm *vm, const Args *args) {
  Super *super = (Super *)args->self;
  Object *type = optional_arg(args, 0), *self = optional_arg(args, 1), *self_class = NULL;
  if (!type && !vm->runtime->implicit_super(vm, &type, &self)) return NULL;
  if (!is_type(type)) return type_error(vm, MSG_SUPER_NOT_A_TYPE, name_in_argument_error(vm, type));
  if (self == vm->none) self = NULL;
  if (self && !(self_class = class_to_walk(vm, as_type(type), self))) return NULL;
  *super = (Super){super->head, type, self, self_class};
  return vm->none;
}

static Object *super_getattribute(Vm *vm, const Args *args) {
  Super *super = (Super *)args->self;
  Str *name = attribute_name(vm, args->items[0]);
  if (!name) return NULL;
  Type *walked = name == vm->names[NAME_CLASS] ? NULL : as_type(super->self_class);
  Object *found = walked ? lookup_after(vm, walked, as_type(super->this_class), name) : NULL;
  if (!found) return generic_get_attr(vm, args->self, name);
  return resolve_placeholder(vm, bind(vm, found, super->self == super->self_class ? NULL : super->self, walked));
}

static Object *super_get(Vm *vm, const Args *args) {
  if (!is_known(args->items[0])) return NULL; // it might be None
  Super *super = (Super *)args->self;
  if (args->items[0] == vm->none || super->self || !super->this_class) return args->self;
  return call(vm, as_object(type_of(super)), super->this_class, args->items[0]);
}

static Object *super_repr(Vm *vm, const Args *args) {
  Super *super = (Super *)args->self;
  if (!super->this_class) return refuse(vm, "a super object that was never initialised");
  const char *format = super->self ? "<super: <class '%N'>, <%N object>>" : "<super: <class '%N'>, NULL>";
  return as_object(str_format(vm, format, super->this_class, super->self_class));
}

static const MethodDef super_methods[] = {
    {"__new__(**)", new_instance, 0, ANY_COUNT},
    {"__init__", super_init, 0, 2},
    {"__getattribute__", super_getattribute, 1, 1},
    {"__get__", super_get, 1, 2},
    {"__repr__", super_repr},
    {"__thisclass__", read_field, 0, 0, offsetof(Super, this_class)},
    {"__self__", read_field, 0, 0, offsetof(Super, self)},
    {"__self_class__", read_field, 0, 0, offsetof(Super, self_class)},
    {0},
};
const TypeDef super_def = {.name = "super", .methods = super_methods, .size = sizeof(Super)};
