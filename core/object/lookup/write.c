// object.name = value, in CPython's order. `del object.name` takes the same steps, with NULL for the value.
// The lines in capitals decide nothing: they tell the page what has just happened.
#include "object/lookup/lookup.h"

bool set_attr(Vm *vm, Object *object, Str *name, Object *value) {
  // The type's __setattr__ or __delattr__ does the writing. Few classes replace the standard ones.
  Name hook_name = value ? NAME_SETATTR : NAME_DELATTR;
  Object *hook = find_special(vm, object, hook_name);
  if (!hook) return refuse(vm, "setting an attribute of an object whose MRO lacks `object`");
  bool is_standard = is_standard_writer(vm, hook, object);
  TEST(vm, STEP_ACCESS_HOOK, !is_standard, .subject = object, .name = vm->names[hook_name]);
  if (!is_standard) return call_hook(vm, hook, hook_name, object, name, value);
  return is_type(object) ? type_set_attr(vm, as_type(object), name, value) : generic_set_attr(vm, object, name, value);
}

static bool write_through_descriptor(Vm *vm, Object *descriptor, Object *object, Object *value) {
  Str *method = vm->names[value ? NAME_SET : NAME_DELETE];
  OPEN_SPAN(vm, STEP_DESCRIPTOR_CALL, .member = descriptor, .subject = object, .name = method, .value = value);
  bool is_done = set_through(vm, descriptor, object, value);
  CLOSE_SPAN(vm, STEP_DESCRIPTOR_CALL, is_done ? OUTCOME_YES : OUTCOME_RAISED);
  return is_done;
}

// What object.__setattr__ and object.__delattr__ do.
bool generic_set_attr(Vm *vm, Object *object, Str *name, Object *value) {
  // 1. A data descriptor of the class, such as a property or a slot, takes the write.
  Object *found = find_in_mro(vm, type_of(object), name);
  if (found) {
    if (!can_write_over(vm, found, name)) return false;
    bool is_data = is_data_descriptor(vm, found);
    TEST(vm, STEP_DATA_DESCRIPTOR, is_data, .member = found);
    if (is_data) return write_through_descriptor(vm, found, object, value);
  }

  // 2. Anything else on the class is left as it is. The write goes to the object's own dictionary, if it has one.
  Dict *dict = instance_dict(vm, object);
  if (!dict) {
    STEP(vm, STEP_NO_DICT, .subject = object, .name = name);
    return raise_no_dict(vm, object, name, found != NULL);
  }
  if (value) {
    STEP(vm, STEP_STORE, .subject = object, .name = name, .value = value);
    dict_set_str(vm, dict, name, value);
    return true;
  }
  bool was_there = dict_remove_str(dict, name);
  TEST(vm, STEP_REMOVE, was_there, .subject = object, .name = name);
  return was_there || raise_nothing_to_delete(vm, object, name);
}

// What type.__setattr__ and type.__delattr__ do. A class is written like any instance of its metaclass, so the write
// changes its own dictionary, and never that of a base.
bool type_set_attr(Vm *vm, Type *type, Str *name, Object *value) {
  if (!is_mutable(type)) {
    STEP(vm, STEP_IMMUTABLE_CLASS, .subject = as_object(type), .name = name);
    return type_error(vm, MSG_IMMUTABLE_TYPE, name, type);
  }
  if (name == vm->names[NAME_DEL]) return refuse_finalizer(vm);
  bool is_done = generic_set_attr(vm, as_object(type), name, value);
  own_dict_changed(vm, type); // so that no cached lookup outlives the change
  return is_done;
}
