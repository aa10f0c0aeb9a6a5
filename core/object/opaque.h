// Opaque values: what an import binds when its module is not modelled.
//
// An opaque value stands for a real one that could be anything. It may be bound, passed and stored, and whatever could
// tell one real value from another is refused. Nearly all such questions end in one of three: what an object is made
// of (`storage_of`), what its type inherits from (`is_subtype`) and what its type has (`type_lookup`). So each opaque
// value has a type of its own, which those three refuse by the value's name.
#pragma once

#include "object/vm.h"

typedef struct {
  Object head;
  Type type;
  Str *written;    // its name in the program, such as np.ndarray
  Str *module;     // the one that is not modelled; NULL for an unmodelled name in a module that is
  Str *standard;   // its own full name, if it is a standard module
  Object *outline; // as a type hint, one of the same outermost form; NULL if that is unknown
} Opaque;

static inline bool is_opaque(const Object *object) { return object->type->storage == STORAGE_OPAQUE; }
static inline Opaque *as_opaque(Object *object) { return (Opaque *)object; }

Opaque *opaque_new(Vm *vm, Str *written, Str *module);

void *refuse_module(Vm *vm, MissingModule missing);

// False, after refusing, for an opaque value.
static inline bool is_known(const Object *object) { return !is_opaque(object) || refuse_opaque(object->type); }

// The same for the arguments of a function written in C, unless it is one that only stores or passes them.
bool knows_arguments(const Str *function, const Args *args);
