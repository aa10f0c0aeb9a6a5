// Calling any object, and the special methods of its type.
#pragma once

#include "object/vm.h"

// A function bound to its first argument.
typedef struct {
  Object head;
  Object *function, *self;
} Method;

Object *method_new(Vm *vm, Object *function, Object *self);

Object *call_object(Vm *vm, Object *callee, const Args *args);
Object *call_with_self(Vm *vm, Object *callee, Object *self, const Args *args); // puts `self` before args->self
bool is_callable(Vm *vm, Object *object);
Args without_self(Vm *vm, const Args *args); // the same arguments, with `self` as the first item

// In the functions below, arguments that are NULL are left out: call(vm, f, x, NULL) is f(x).
Object *call(Vm *vm, Object *callee, Object *first, Object *second);
Object *call_method(Vm *vm, Object *object, const char *name, Object *first, Object *second);
Object *call_model(Vm *vm, const char *module, const char *function, Object *first, Object *second);
Object *model_value(Vm *vm, const char *module, const char *name); // a global of a library model

// Special methods are sought on the type, never on the object.
Object *find_special(Vm *vm, Object *object, Name name); // unbound; NULL if there is none
Object *call_found(Vm *vm, Object *found, Object *object, Object *first, Object *second); // binds, then calls
Object *call_found_with(Vm *vm, Object *found, Object *object, const Args *args);

// True for a function or a native method: calling it with the object in front is the same as binding it.
bool takes_self(const Vm *vm, const Object *found);

Dict *keywords_to_dict(Vm *vm, const Args *args);
