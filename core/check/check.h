// isinstance and issubclass, and the simpler test of an `except` clause.
#pragma once

#include "object/vm.h"

// Each is one whole check, reported to the observer.
Verdict is_instance(Vm *vm, Object *inst, Object *cls);
Verdict is_subclass(Vm *vm, Object *derived, Object *cls);

// The same as bookkeeping: hooks run, but nothing is reported.
Verdict silently_is_instance(Vm *vm, Object *inst, Object *cls);
Verdict silently_is_subclass(Vm *vm, Object *derived, Object *cls);

// The same as part of another check: reported only if the user made one, and did not call a hook directly.
Verdict nested_is_instance(Vm *vm, Object *inst, Object *cls);
Verdict nested_is_subclass(Vm *vm, Object *derived, Object *cls);

// What type.__instancecheck__ and type.__subclasscheck__ do.
Verdict default_instance_rule(Vm *vm, Object *inst, Object *cls);
Verdict default_subclass_rule(Vm *vm, Object *derived, Object *cls);
bool scan_mro(Vm *vm, Type *type, Type *sought); // `is_subtype`, step by step

// The members of an X | Y union; NULL for any other object. Runs no Python.
Tuple *union_members(Vm *vm, Object *object);

// `except clause:`, which validates the clause and then asks no hook.
Verdict exception_matches(Vm *vm, Exception *exception, Object *clause);
