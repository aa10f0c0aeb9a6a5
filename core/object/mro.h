// The method resolution order: C3, a metaclass's own mro(), and keeping it current.
#pragma once

#include "object/vm.h"

// What type.mro() computes.
Tuple *linearize(Vm *vm, Type *type);

// Asks the metaclass for the class's MRO, checks it, and stores it.
bool compute_mro(Vm *vm, Type *type);
