// The steps that the two checks share.
#pragma once

#include "check/check.h"
#include "object/core.h"

typedef Verdict (*Decide)(Vm *vm, Object *subject, Object *cls);

Verdict decide_instance(Vm *vm, Object *inst, Object *cls);
Verdict decide_subclass(Vm *vm, Object *derived, Object *cls);
Verdict decide_deeper(Vm *vm, Decide decide, Object *subject, Object *cls); // counts against the C stack

Tuple *members_of(Vm *vm, Object *cls); // of a tuple, or of a union where it is treated as one; else NULL
Verdict decide_for_any(Vm *vm, Decide decide, Object *subject, Object *group, const Tuple *members);

Object *find_hook(Vm *vm, Object *cls, Name name);
Verdict ask_hook(Vm *vm, Object *hook, Object *subject, Object *cls);

// Anything whose __bases__ is a tuple can stand in for a class. False also if reading that raised.
bool poses_as_class(Vm *vm, Object *object, Object *sought);
Verdict walk_bases(Vm *vm, Object *derived, Object *cls);

// Raises the TypeError for an `argument` (1 or 2) that is no class, unless another error is on its way.
Verdict reject(Vm *vm, Object *subject, Object *cls, int argument, const char *message);
