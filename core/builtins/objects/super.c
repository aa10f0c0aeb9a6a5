// The type `super`. Its lookup is in object/lookup/super.c.
#include "builtins/objects/objects.h"
#include "object/lookup/lookup.h"

static Object *super_init(Vm *vm, const Args *args) {
  return none_if(vm, set_up_super(vm, (Super *)args->self, optional_arg(args, 0), optional_arg(args, 1)));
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
    {"__get__", super_get, 1, 2},
    {"__repr__", super_repr},
    {"__thisclass__", read_field, 0, 0, offsetof(Super, this_class)},
    {"__self__", read_field, 0, 0, offsetof(Super, self)},
    {"__self_class__", read_field, 0, 0, offsetof(Super, self_class)},
    {0},
};
const TypeDef super_def = {.name = "super", .methods = super_methods, .size = sizeof(Super)};
