// Looking up and calling a special method, as steps that the observer hears.
//
// An operator never asks an object for its special method. It asks the object's type, and so the classes of that
// type's MRO. This is why a `__len__` stored on one instance has no effect on len().
#pragma once

#include "object/call.h"

// The line of our own C that takes a step. Callers pass HERE, so that the page lights their line and not a helper's.
typedef struct {
  const char *file;
  int line;
} SourceLine;

#define HERE ((SourceLine){__FILE__, __LINE__})

void report_lookup(Vm *vm, SourceLine where, Object *object, Name name, Object *method);

// The method, still unbound, or NULL if the type has none.
INLINED Object *seek_special(Vm *vm, SourceLine where, Object *object, Name name) {
  Object *method = find_special(vm, object, name);
  if (vm->wanted_detail >= DETAIL_DECIDING) report_lookup(vm, where, object, name, method);
  return method;
}

// Calls what `seek_special` found. Arguments that are NULL are left out.
Object *call_special(Vm *vm, SourceLine where, Object *method, Object *object, Object *first, Object *second);
Object *call_special_with(Vm *vm, SourceLine where, Object *method, Object *object, const Args *args);

// The operator goes on by one of the rules in observer.h, and not by calling a method.
#define RULE(vm, which, ...) STEP(vm, STEP_OPERATOR_RULE, .rule = (which), __VA_ARGS__)
