// Reading and writing attributes: descriptors, instance dictionaries, and the hooks around them.
#pragma once

#include "object/vm.h"

// A module keeps its namespace where any instance does.
Object *module_new(Vm *vm, Str *name);
void clear_module(Vm *vm, Object *module, Object *name, Object *doc); // sets the five names that each starts with
Dict *instance_dict(Vm *vm, Object *object);                          // made on first use; NULL if the type allows none
Object *own_attribute(Vm *vm, Object *object, Str *name);             // what its own dictionary holds, or NULL

Object *get_attr(Vm *vm, Object *object, Str *name);
Verdict find_attr(Vm *vm, Object *object, Str *name, Object **value); // VERDICT_NO in place of AttributeError
Verdict has_attr(Vm *vm, Object *object, Str *name);                  // true for a name that is not modelled, too
bool set_attr(Vm *vm, Object *object, Str *name, Object *value);      // NULL deletes

// For `object.name(...)`: gives a function and sets `*self` where that saves binding; else `*self` is NULL.
Object *get_method(Vm *vm, Object *object, Str *name, Object **self);

// What object.__setattr__ does, and what `type` does in its place.
bool generic_set_attr(Vm *vm, Object *object, Str *name, Object *value);
bool type_set_attr(Vm *vm, Type *type, Str *name, Object *value);
void *raise_no_attribute(Vm *vm, Object *object, Str *name);
Str *attribute_name(Vm *vm, Object *name); // raises unless it is a string

// The code of a native type's __getattribute__, __setattr__ or __delattr__; NULL for any other name.
const MethodDef *standard_attribute_code(const Type *owner, const Str *name);

// Private fields stand in for the fields of a C struct. Only C and the library models see them.
// The models' `x.__name` is the field "__name".
Object *get_private(Vm *vm, Object *object, Str *name);             // also along the MRO, binding; or raises
Object *find_private(Vm *vm, Object *object, Str *name);            // the same, but NULL with no error if absent
void set_private(Vm *vm, Object *object, Str *name, Object *value); // NULL deletes
Object *private_field(Vm *vm, Object *object, const char *name);    // the object's own, or NULL; runs no Python
void set_private_field(Vm *vm, Object *object, const char *name, void *value);
