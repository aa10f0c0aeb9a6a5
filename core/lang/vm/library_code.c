// The code of the library's models, which is compiled on first use: a module's top level, and then each function.
#include "lang/vm/interpreter.h"

Code *compile_model(Vm *vm, const char *text, Str *name) {
  SavedBudget saved;
  pause_budget(vm, &saved);
  Source *source = source_new(vm, text, strlen(text), name);
  source->is_library = source->is_transient = source->newest_syntax = true;
  size_t mark = mark_workspace();
  Code *code = compile_source(vm, source, MODE_EXEC, 0);
  release_workspace(mark);
  resume_budget(vm, &saved);
  return code;
}

bool read_on_first_use(Vm *vm, Code *code) {
  SavedBudget saved;
  pause_budget(vm, &saved);
  bool is_compiled = compile_unread(vm, code);
  resume_budget(vm, &saved);
  return is_compiled;
}

void compile_library_functions(Vm *vm) {
  for (Code *code = vm->interpreter->unread; code && arena_has_room(vm); code = code->next_unread) {
    if (!is_ready(vm, code)) return;
  }
}
