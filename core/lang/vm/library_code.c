// The code of the library's models, which is compiled on first use: a module's top level, and then each function.
#include "lang/vm/interpreter.h"

static void make_function_code(Vm *vm, const void *text) {
  Code *code = vm->interpreter->unread;
  while (code && code->unread.start != text) code = code->next_unread;
  if (code) read_on_first_use(vm, code);
}

bool read_on_first_use(Vm *vm, Code *code) {
  SavedBudget saved;
  pause_budget(vm, &saved);
  note_need(vm, make_function_code, code->unread.start);
  bool is_compiled = compile_unread(vm, code);
  resume_budget(vm, &saved);
  return is_compiled;
}

static void make_module_code(Vm *vm, const void *text) { compile_model(vm, text, vm->names[NAME_NAME]); }

Code *compile_model(Vm *vm, const char *text, Str *name) {
  List *compiled = &vm->interpreter->compiled_models;
  for (int i = 0; i < compiled->count; i++) {
    Code *code = (Code *)compiled->items[i];
    if (code->source->text != text) continue;
    ((Source *)code->source)->filename = name;
    return code;
  }
  SavedBudget saved;
  pause_budget(vm, &saved);
  note_need(vm, make_module_code, text);
  Source *source = source_new(vm, text, strlen(text), name);
  source->is_library = source->is_transient = source->newest_syntax = true;
  size_t mark = mark_workspace();
  Code *code = compile_source(vm, source, MODE_EXEC, 0);
  release_workspace(mark);
  if (code) list_append(vm, compiled, code);
  resume_budget(vm, &saved);
  return code;
}
