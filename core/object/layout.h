// Memory layouts as CPython has them: which bases can be combined, and what __slots__ adds.
#pragma once

#include "object/vm.h"

enum { POINTER_SIZE = 8 };

// The base that supplies the layout; NULL if it raised.
Type *best_base(Vm *vm, Tuple *bases, bool is_reported);

// The nearest ancestor, or the type itself, that changed the shape of its instances.
Type *solid_base(const Vm *vm, const Type *type);

bool is_on_base_chain(const Type *type, const Type *ancestor);

// Whether an instance of `type` holds all the fields that the methods of `other` expect.
bool inherits_layout(const Vm *vm, const Type *type, const Type *other);

// Sizes the instances of a new class, and adds the descriptors of its slots to its dictionary.
bool lay_out(Vm *vm, Type *type);

// Whether `to` can become the class of an instance of `type`, or for NAME_BASES its base; raises if not.
bool check_same_layout(Vm *vm, const Type *type, const Type *to, Name attribute);
