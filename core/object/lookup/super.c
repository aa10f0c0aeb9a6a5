// super(C, obj).name searches the MRO of the object's type, starting after C. So it finds the next class in that order,
// which need not be a base of C. With no arguments, C is the class in whose body the function was written, and obj is
// the function's first argument.
// The lines in capitals decide nothing: they tell the page what has just happened.
#include "object/lookup/lookup.h"

// Whose MRO will be searched; NULL if `self` has nothing to do with the class. No hook and no registry is asked.
static Object *class_to_search(Vm *vm, Type *this_class, Object *self) {
  // 1. In a classmethod or in __new__, the second argument is a class already.
  if (is_type(self) && is_subtype(as_type(self), this_class)) return self;

  // 2. As a rule it is an instance.
  if (is_a(self, this_class)) return as_object(type_of(self));

  // 3. A proxy is believed if its __class__ says so.
  Object *claimed;
  if (find_attr(vm, self, vm->names[NAME_CLASS], &claimed) != VERDICT_YES) return NULL;
  return is_type(claimed) && is_subtype(as_type(claimed), this_class) ? claimed : NULL;
}

// super(this_class, self) only remembers where to start. Nothing is searched until an attribute is read from it.
bool set_up_super(Vm *vm, Super *super, Object *this_class, Object *self) {
  if (!this_class && !vm->runtime->implicit_super(vm, &this_class, &self)) return false;
  if (!is_type(this_class)) return type_error(vm, MSG_SUPER_NOT_A_TYPE, name_in_argument_error(vm, this_class));
  if (!self || self == vm->none) {
    *super = (Super){super->head, this_class};
    return true;
  }
  Object *searched = class_to_search(vm, as_type(this_class), self);
  if (failed(vm)) return false;
  TEST(vm, STEP_SUPER_ARGUMENTS, searched != NULL, .subject = self, .target = this_class, .type = as_type(searched));
  if (!searched) return raise_super_mismatch(vm, as_type(this_class), self);
  *super = (Super){super->head, this_class, self, searched};
  return true;
}

// What super.__getattribute__ does. The object's own dictionary plays no part.
Object *read_from_super(Vm *vm, Object *object, Str *name) {
  const Super *super = (Super *)object;
  Type *searched = as_type(super->self_class);
  if (searched && name != vm->names[NAME_CLASS]) {
    // 1. The classes that come after this one in the MRO are searched in order.
    Object *found = lookup_after(vm, searched, as_type(super->this_class), name);
    TEST(vm, STEP_SUPER_SEARCH, found != NULL, .type = searched, .target = super->this_class, .name = name);

    // 2. What is found is bound to the object itself, and not to the super object.
    Object *instance = super->self == super->self_class ? NULL : super->self;
    if (found) return use_class_attribute(vm, found, instance, searched);
  }

  // 3. Only the attributes of the super object are left, such as __self__.
  return read_from_instance(vm, object, name);
}
