// Setting and deleting attributes.
#include "object/core.h"

static bool raise_nothing_to_delete(Vm *vm, Object *object, Str *name) {
  if (!has(vm, DELETION_NAMES_OBJECT)) return raise_with(vm, ATTRIBUTE_ERROR, as_object(name));
  if (!is_type(object)) return raise_no_attribute(vm, object, name);
  return raise_error(vm, ATTRIBUTE_ERROR, "type object '%N' has no attribute '%S'", object, name);
}

static bool raise_no_dict(Vm *vm, Object *object, Str *name, bool is_on_type) {
  if (is_on_type) return raise_error(vm, ATTRIBUTE_ERROR, "'%T' object attribute '%S' is read-only", object, name);
  Object *hook = find_special(vm, object, NAME_SETATTR);
  if (type_of(hook) != vm->types.wrapper_descriptor) return raise_no_attribute(vm, object, name);
  return raise_error(vm, ATTRIBUTE_ERROR, MSG_NO_DICT, object, name);
}

bool generic_set_attr(Vm *vm, Object *object, Str *name, Object *value) {
  Object *found = type_lookup(vm, type_of(object), name);
  // What we do not model might be a property.
  if (found && is_placeholder(vm, found) && name != vm->names[NAME_DOC] && !in_library(vm))
    return resolve_placeholder(vm, found);
  if (found && is_data_descriptor(vm, found)) return set_through(vm, found, object, value);
  Dict *dict = instance_dict(vm, object);
  if (!dict) return raise_no_dict(vm, object, name, found != NULL);
  if (!value) return dict_remove_str(dict, name) || raise_nothing_to_delete(vm, object, name);
  dict_set_str(vm, dict, name, value);
  return true;
}

bool type_set_attr(Vm *vm, Type *type, Str *name, Object *value) {
  if (!is_mutable(type)) return type_error(vm, MSG_IMMUTABLE_TYPE, name, type);
  if (name == vm->names[NAME_DEL]) return refuse_finalizer(vm);
  bool is_set = generic_set_attr(vm, as_object(type), name, value);
  own_dict_changed(vm, type);
  return is_set;
}

bool set_attr(Vm *vm, Object *object, Str *name, Object *value) {
  Object *hook = find_special(vm, object, value ? NAME_SETATTR : NAME_DELATTR);
  if (is_native_of(vm, hook, vm->types.object) && !is_type(object)) return generic_set_attr(vm, object, name, value);
  if (!hook) return refuse(vm, "setting an attribute of an object whose MRO lacks `object`");
  return call_found(vm, hook, object, as_object(name), value);
}
