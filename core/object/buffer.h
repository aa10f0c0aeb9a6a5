// Text under construction, and the formatting of messages.
#pragma once

#include "object/object.h"
#include <stdarg.h>

// Starts as {0}. Growth that would pass a limit halts the run and is dropped.
typedef struct {
  char *bytes;
  size_t size, capacity;
} Buffer;

void buffer_add(Vm *vm, Buffer *buffer, const char *bytes, size_t size);
void buffer_add_text(Vm *vm, Buffer *buffer, const char *text);
void buffer_add_str(Vm *vm, Buffer *buffer, const Str *text);
void buffer_add_code_point(Vm *vm, Buffer *buffer, uint32_t code_point);
Str *buffer_to_str(Vm *vm, const Buffer *buffer);

// A format may hold a spelling for each version (see catalog/messages.h), and these fields:
//   %s  C string    %S  Str *         %d  int              %D  int64_t     %c  code point
//   %N  Type *, by its tp_name        %T  Object *, by the tp_name of its type
//   %Q  Type *, as module.qualname without "builtins." or "__main__."
//   %R  repr(Object *)                %U  str(Object *)    %p  Object *, as 0x and its id
//   %_  skips a pointer that this spelling does not use    %n  an int, as "s" unless it is 1    %%
// False if %R or %U raised.
bool buffer_format(Vm *vm, Buffer *buffer, const char *format, ...);
bool buffer_vformat(Vm *vm, Buffer *buffer, const char *format, va_list *fields);
Str *str_format(Vm *vm, const char *format, ...);
Str *str_vformat(Vm *vm, const char *format, va_list *fields);

// The part of a message that holds in this run's version.
const char *spelling_of(const Vm *vm, const char *message, size_t *size);
