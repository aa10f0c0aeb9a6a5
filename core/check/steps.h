// The steps that isinstance, issubclass and ABCMeta share.
#pragma once

#include "check/check.h"
#include "object/core.h"

typedef Verdict (*Decide)(Vm *vm, Object *subject, Object *cls);

Verdict decide_instance(Vm *vm, Object *inst, Object *cls);
Verdict decide_subclass(Vm *vm, Object *derived, Object *cls);
Verdict decide_deeper(Vm *vm, Decide decide, Object *subject, Object *cls); // counts against the C stack

Tuple *members_of(Vm *vm, Object *cls); // of a tuple, or of a union where it is treated as one; else NULL
Verdict decide_for_any(Vm *vm, Decide decide, Object *subject, const Tuple *members);

// An __instancecheck__ or a __subclasscheck__, and the metaclass that defines it.
typedef struct {
  Str *name;
  Type *owner;
  Object *method; // NULL if there is none
} Hook;

Hook find_hook(Vm *vm, Object *cls, Name name);
Verdict ask_hook(Vm *vm, const Hook *hook, Object *subject, Object *cls);

// Anything whose __bases__ is a tuple can stand in for a class. False also if reading that raised.
bool poses_as_class(Vm *vm, Object *object, Object *sought);
Verdict walk_bases(Vm *vm, Object *derived, Object *cls);

// Raises the TypeError for an `argument` (1 or 2) that is no class, unless another error is on its way.
Verdict reject(Vm *vm, Object *subject, Object *cls, int argument, const char *message);

// These stand around a whole check. The steps of a silent one, and of all that it calls, are not reported.
static inline void begin_check(Vm *vm, bool is_silent) {
  vm->check_depth++;
  vm->silent_depth += is_silent;
}

static inline void end_check(Vm *vm, bool is_silent) {
  vm->silent_depth -= is_silent;
  vm->check_depth--;
}
