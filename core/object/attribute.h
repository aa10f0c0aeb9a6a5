// Reading and writing attributes: descriptors, instance dictionaries, and the hooks around them.
#pragma once

#include "object/vm.h"

// A module keeps its namespace where any instance does.
Object *module_new(Vm *vm, Str *name);
Dict *instance_dict(Vm *vm, Object *object); // made on first use; NULL if the type allows none

Object *get_attr(Vm *vm, Object *object, Str *name);
Verdict find_attr(Vm *vm, Object *object, Str *name, Object **value); // VERDICT_NO in place of AttributeError
Verdict has_attr(Vm *vm, Object *object, Str *name);                  // true for a name that is not modelled, too
bool set_attr(Vm *vm, Object *object, Str *name, Object *value);      // NULL deletes

// For `object.name(...)`: gives a function and sets `*self` where that saves binding; else `*self` is NULL.
Object *get_method(Vm *vm, Object *object, Str *name, Object **self);

// What object.__getattribute__ and object.__setattr__ do; and the same for a class, as `type` does it.
Object *generic_get_attr(Vm *vm, Object *object, Str *name);
bool generic_set_attr(Vm *vm, Object *object, Str *name, Object *value);
Object *type_get_attr(Vm *vm, Type *type, Str *name);
bool type_set_attr(Vm *vm, Type *type, Str *name, Object *value);
Object *module_get_attr(Vm *vm, Object *module, Str *name);
void *raise_no_attribute(Vm *vm, Object *object, Str *name);

// Applies __get__, if `found` has one. `object` is NULL when the attribute is read from the class.
Object *bind(Vm *vm, Object *found, Object *object, Type *type);

// Private fields stand in for the fields of a C struct. Only C and the library models see them.
// The models' `x.__name` is the field "__name".
Object *get_private(Vm *vm, Object *object, Str *name);             // also along the MRO, binding; or raises
void set_private(Vm *vm, Object *object, Str *name, Object *value); // NULL deletes
Object *private_field(Vm *vm, Object *object, const char *name);    // the object's own, or NULL; runs no Python
void set_private_field(Vm *vm, Object *object, const char *name, void *value);
