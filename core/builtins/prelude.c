// Finds a prelude by a glance at the text. Missing one only costs time.
#include "builtins/prelude.h"
#include "lang/vm/interpreter.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

enum { ROOM_FOR_CODE = sizeof(void *) * 175000 };

static bool add_line(Prelude *prelude, const char *line, size_t size) {
  size_t used = strlen(prelude->text);
  if (used + size + 2 > PRELUDE_SIZE) return false;
  memcpy(prelude->text + used, line, size);
  memcpy(prelude->text + used + size, "\n", 2);
  return true;
}

static void add_leading_imports(Prelude *prelude, const char *source) {
  for (const char *line = source; *(line += strspn(line, "\r\n")); line += strcspn(line, "\n")) {
    if (*line == '#') continue;
    size_t size = strspn(line, NAME_CHARACTERS "., *");
    bool is_import = strncmp(line, "import ", 7) == 0 || strncmp(line, "from ", 5) == 0;
    if (!is_import || !strchr("#\r\n", line[size]) || !add_line(prelude, line, size)) return;
  }
}

// Only `typing` makes enough on first use to matter, and making it early cannot be seen.
static void add_names_of_typing(int minor, Prelude *prelude, const char *source) {
  static const char prefix[] = "typing.";
  CatalogNames names;
  if (!strstr(prelude->text, "import typing") || !catalog_find_module(minor, "typing", &names)) return;
  for (CatalogEntry entry; catalog_next_name(&names, &entry);) {
    char mention[64] = {0};
    size_t size = strlen(entry.name);
    if (!entry.is_exported || sizeof prefix + size > sizeof mention) continue;
    memcpy(mention, prefix, sizeof prefix);
    memcpy(mention + sizeof prefix - 1, entry.name, size);
    if (strstr(source, mention)) add_line(prelude, mention, strlen(mention));
  }
}

void find_prelude(int minor, const char *source, Prelude *prelude) {
  prelude->text[0] = '\0';
  if (strstr(source, "file:")) return; // one of the scenario's files may take a library module's name
  add_leading_imports(prelude, source);
  add_names_of_typing(minor, prelude, source);
}

bool run_prelude(Vm *vm, const Prelude *prelude) {
  Str *text = str_from(vm, prelude->text); // in the arena, as the code will point into it
  Code *code = compile_source(vm, source_new(vm, text->bytes, text->size, text), MODE_EXEC, 0);
  Dict *globals = dict_new(vm);
  if (!code || !run_code(vm, code, globals, as_object(globals))) return false;
  // What is compiled now need not be compiled in every run, but makes the state longer to copy.
  for (Code *function = vm->interpreter->unread; function; function = function->next_unread) {
    if (arena_used(vm) == 0 || arena_used(vm) > ROOM_FOR_CODE || !is_ready(vm, function)) break;
  }
  return !failed(vm);
}
