// Making and raising exceptions from C. To raise is to set vm->raised and return NULL, and each caller passes that on.
#include "object/core.h"
#include "object/refusal.h"

Exception *exception_new(Vm *vm, const char *type, Object *argument) {
  Exception *exception = instance_new(vm, native_type(vm, type));
  exception->args = tuple_from(vm, &argument, argument != NULL);
  return exception;
}

// A chain of contexts must not lead back to the new exception. The program may already have made it a loop.
static void chain_to_handled(Vm *vm, Exception *exception) {
  if (!vm->handled || vm->handled == exception) return;
  Exception *link = vm->handled, *slower = link;
  for (int steps = 1; link->context && spend(vm, 1); steps++) {
    if (link->context == as_object(exception)) link->context = NULL;
    if (!link->context || (link = as_exception(link->context)) == slower) break;
    if (steps % 2 == 0) slower = as_exception(slower->context);
  }
  exception->context = as_object(vm->handled);
}

void *raise_exception(Vm *vm, Exception *exception) {
  chain_to_handled(vm, exception);
  vm->raised = exception;
  return NULL;
}

void *raise_with(Vm *vm, const char *type, Object *argument) {
  return raise_exception(vm, exception_new(vm, type, argument));
}

Object *unworded_message(Vm *vm, const Type *type) {
  return as_object(placeholder_new(vm, NULL, refusal_text(vm, "the exact message of this %N", type)));
}

void *raise_unworded(Vm *vm, const char *type) {
  return raise_with(vm, type, unworded_message(vm, native_type(vm, type)));
}

static void raise_formatted(Vm *vm, const char *type, const char *format, va_list *fields) {
  vm->raised = NULL; // %R runs Python, which must not see an earlier error
  Str *message = str_vformat(vm, format, fields);
  if (message && message->size) raise_with(vm, type, as_object(message));
  if (message && !message->size) raise_unworded(vm, type);
}

void *raise_error(Vm *vm, const char *type, const char *format, ...) {
  va_list fields;
  va_start(fields, format);
  raise_formatted(vm, type, format, &fields);
  va_end(fields);
  return NULL;
}

void *type_error(Vm *vm, const char *format, ...) {
  va_list fields;
  va_start(fields, format);
  raise_formatted(vm, TYPE_ERROR, format, &fields);
  va_end(fields);
  return NULL;
}

Exception *catch_error(Vm *vm, const char *type) {
  Exception *exception = vm->raised;
  if (!exception || vm->halt || !is_a(as_object(exception), native_type(vm, type))) return NULL;
  vm->raised = NULL;
  return exception;
}

bool warn(Vm *vm, const char *category, const char *format, ...) {
  if (!dict_get_text(vm, vm->modules, "warnings")) return true; // the default filters only write to stderr
  va_list fields;
  va_start(fields, format);
  Str *text = str_vformat(vm, format, &fields);
  va_end(fields);
  return text && call_model(vm, "warnings", "_warn_from_core", as_object(native_type(vm, category)), as_object(text));
}

const char *name_in_argument_error(Vm *vm, Object *argument) {
  return argument == vm->none || !resolve_placeholder(vm, argument) || !is_known(argument)
             ? "None"
             : type_of(argument)->tp_name->bytes;
}
