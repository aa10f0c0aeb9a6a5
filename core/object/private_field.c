// Private fields: where a library model keeps what CPython keeps in a C struct.
#include "object/core.h"

static Object *own_field(const Object *object, Str *name) {
  return object->extras ? dict_get_str(object->extras->private_fields, name) : NULL;
}

static Object *field_along_mro(const Type *type, Str *name) {
  Object *found = NULL;
  for (int i = 0; !found && type->mro && i < type->mro->count; i++) found = own_field(type->mro->items[i], name);
  return found;
}

Object *find_private(Vm *vm, Object *object, Str *name) {
  Object *found = is_type(object) ? field_along_mro(as_type(object), name) : NULL;
  if (found) return bind(vm, found, NULL, as_type(object));
  if ((found = own_field(object, name))) return found;
  found = field_along_mro(type_of(object), name);
  return found ? bind(vm, found, object, type_of(object)) : NULL;
}

Object *get_private(Vm *vm, Object *object, Str *name) {
  Object *value = find_private(vm, object, name);
  return value || failed(vm) ? value : raise_unworded(vm, ATTRIBUTE_ERROR);
}

void set_private(Vm *vm, Object *object, Str *name, Object *value) {
  Extras *extras = extras_of(vm, object);
  if (!extras->private_fields) extras->private_fields = dict_new(vm);
  if (value) dict_set_str(vm, extras->private_fields, name, value);
  if (!value) dict_remove_str(extras->private_fields, name);
}

Object *private_field(Vm *vm, Object *object, const char *name) {
  return object->extras ? own_field(object, intern_text(vm, name)) : NULL;
}

void set_private_field(Vm *vm, Object *object, const char *name, void *value) {
  set_private(vm, object, intern_text(vm, name), value);
}
