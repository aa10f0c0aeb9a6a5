// The storage of exceptions, and raising them from C.
#pragma once

#include "catalog/messages.h"
#include "object/type.h"

// Fields that only some exception types have are private fields (see attribute.h).
struct Exception {
  Object head;
  Tuple *args;
  Object *cause, *context, *traceback; // NULL for None
  bool suppress_context;
  bool has_left_library; // the latest frame that it passed through was a model's
};

// Exception types are named by their tp_name, and made on first use.
#define ASSERTION_ERROR "AssertionError"
#define ATTRIBUTE_ERROR "AttributeError"
#define IMPORT_ERROR "ImportError"
#define INDEX_ERROR "IndexError"
#define KEY_ERROR "KeyError"
#define NAME_ERROR "NameError"
#define OVERFLOW_ERROR "OverflowError"
#define RUNTIME_ERROR "RuntimeError"
#define STOP_ITERATION "StopIteration"
#define SYNTAX_ERROR "SyntaxError"
#define TYPE_ERROR "TypeError"
#define VALUE_ERROR "ValueError"
#define ZERO_DIVISION_ERROR "ZeroDivisionError"

static inline bool is_exception(const Object *object) { return storage_of(object) == STORAGE_EXCEPTION; }
static inline Exception *as_exception(Object *object) { return (Exception *)object; }

// Runs no __init__. `argument` may be NULL, for none.
Exception *exception_new(Vm *vm, const char *type, Object *argument);

// All of these return NULL. The format is that of `buffer_format`. A spelling that is empty is unworded:
// the exception has the right type, and reading its message is refused.
void *raise_error(Vm *vm, const char *type, const char *format, ...);
void *type_error(Vm *vm, const char *format, ...);
void *raise_unworded(Vm *vm, const char *type);
void *raise_with(Vm *vm, const char *type, Object *argument); // as in KeyError(key)
void *raise_exception(Vm *vm, Exception *exception);          // chains it to the one being handled

Object *unworded_message(Vm *vm, const Type *type);
const char *name_in_argument_error(Vm *vm, Object *argument); // the name of its type, but "None" for None

// If an exception of this type is on its way up, takes it and gives it; else NULL. Never takes a halt.
Exception *catch_error(Vm *vm, const char *type);

// Passes a warning to the model of `warnings`, if it is loaded. False if a filter made it an error.
bool warn(Vm *vm, const char *category, const char *format, ...);
