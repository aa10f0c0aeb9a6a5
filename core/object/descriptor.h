// Descriptors: class attributes that take part in their own reading and writing.
#pragma once

#include "object/vm.h"

// A classmethod or a staticmethod.
typedef struct {
  Object head;
  Object *wrapped;
} Wrapper;

typedef enum { ACCESS_GET, ACCESS_SET, ACCESS_DELETE, ACCESS_COUNT } Access;

typedef struct {
  Object head;
  Object *accessors[ACCESS_COUNT]; // NULL for None
  Object *doc, *name;
  bool doc_is_getters;
} Property;

Object *wrapper_new(Vm *vm, Type *type, Object *wrapped);
Object *unwrap(const Vm *vm, Object *object); // what a plain classmethod or staticmethod holds; else the object

// Applies __get__, if `found` has one. `object` is NULL when the attribute is read from the class.
Object *bind(Vm *vm, Object *found, Object *object, Type *type);
Object *bind_to_class(Vm *vm, Object *wrapped, Type *type); // what a classmethod does

bool has_getter(Vm *vm, Object *found);
bool is_data_descriptor(Vm *vm, Object *found); // it comes before the instance's own dictionary
bool set_through(Vm *vm, Object *descriptor, Object *object, Object *value); // NULL deletes
