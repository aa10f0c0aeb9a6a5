// Stands for something that CPython has and we do not model, or have not built yet.
// It keeps `hasattr` and `dir` exact; fetching it, or doing anything with one that leaks, is refused.
#pragma once

#include "object/vm.h"

typedef struct {
  Object head;
  Str *owner, *name; // for the refusal: owner.name, or the name alone if owner is NULL
  Object *loader;    // if not NULL, loader(name) makes the real value on the first fetch
  Object *value;
  Object *sample;     // if not NULL, a value of the same type
  bool may_be_opaque; // it is a module's: if it is not modelled, the program may still pass it around
} Placeholder;

static inline bool is_placeholder(const Vm *vm, const Object *object) { return object->type == vm->types.placeholder; }

Placeholder *placeholder_new(Vm *vm, Str *owner, Str *name);

// The real value behind a placeholder, or a refusal. Any other object, and NULL, pass through.
Object *resolve_placeholder(Vm *vm, Object *object);
void *refuse_placeholder(Vm *vm, const Object *placeholder);

// A value of the same type as a placeholder's, where that is known: it can answer what depends on the type alone, so
// that a program may sift through `vars(cls)`. Any other object passes through.
Object *sample_of_its_type(Vm *vm, Object *object);

// The sample, if fetching this attribute from it gives nothing of its value away; else the object.
Object *sample_if_type_lacks(Vm *vm, Object *object, Str *name);
