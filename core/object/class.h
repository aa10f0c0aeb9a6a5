// Making classes: the class statement, type(name, bases, namespace), and later changes to them.
#pragma once

#include "object/vm.h"

// A class statement, or a user's call of a metaclass, that is under way.
typedef struct ClassStatement {
  Str *name;
  Site site;
  bool is_library, is_call;
} ClassStatement;

// Whether the observer hears how this class is made.
bool reports_class(const Vm *vm, const Type *type);
bool is_call_of_metaclass(const Vm *vm, const Object *callee, const Args *args); // a class, by the program's statement

// Around the making of a class. `args` are those of its metaclass. The first gives the statement that it interrupts.
ClassStatement *open_statement(Vm *vm, const Args *args);
Object *close_statement(Vm *vm, ClassStatement *outer, Object *cls);

// Reports what the statement does next, if it is the program's.
#define STAGE(vm, which, ...)                                                                                          \
  do {                                                                                                                 \
    if (!(vm)->statement->is_library) STEP(vm, STEP_CLASS_STAGE, .stage = (which), __VA_ARGS__);                       \
  } while (0)

// Runs a class body in `namespace`. Gives its __class__ cell, None if it has none, or NULL if it raised.
typedef Object *(*RunBody)(Vm *vm, Object *body, Object *namespace);

// The class statement. `header` holds what stands in its parentheses.
Object *build_class(Vm *vm, RunBody run_body, Object *body, Str *name, const Args *header);

// type.__new__(metaclass, name, bases, namespace, **keywords), with the metaclass as args->self.
Object *type_new(Vm *vm, const Args *args);
Object *type_call(Vm *vm, Object *callee, const Args *given);

Type *most_derived_metaclass(Vm *vm, Type *requested, Tuple *bases, bool is_reported);
void join_bases(Vm *vm, Type *type); // enters it among their subclasses
bool set_bases(Vm *vm, Type *type, Object *bases);
bool set_class(Vm *vm, Object *object, Object *cls);

void *refuse_finalizer(Vm *vm); // for a class that is given a __del__

Str *mangle(Vm *vm, const Str *class_name, Str *name); // __x in class C is _C__x
