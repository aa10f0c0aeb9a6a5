// Finds the C code for a name that the catalog lists. The catalog says what exists and the tables say what has code, so
// a name that is in no table is refused rather than missing.
#include "builtins/registry.h"
#include "object/core.h"

// Each name stands for a NAME_def, NAME_functions or NAME_primitives that one of the folders here defines.
// clang-format off
#define TYPES(X) \
  X(dict) X(dict_view) X(dict_iterator) X(index_iterator) X(reverse_iterator) X(enumerate) X(filter) X(zip) \
  X(callable_iterator) X(list) X(range) X(range_iterator) X(set) X(set_iterator) X(slice) X(tuple) X(float) X(int) \
  X(bool) X(base_exception) X(key_error) X(stop_iteration) X(named_error) X(mappingproxy) X(module) \
  X(native_callable) X(native_attribute) X(object) X(property) X(singleton) X(super) X(type) X(wrapper) X(code) \
  X(frame) X(traceback) X(function) X(method) X(cell) X(generator) X(coroutine) X(str) X(bytes) X(str_iterator)
#define BUILTIN_FUNCTIONS(X) \
  X(check) X(execution) X(inspection) X(iteration) X(number) X(print) X(text)
#define MODEL_PRIMITIVES(X) \
  X(object) X(dict) X(abc) X(library) X(running) X(value) X(math) X(frame) X(generator) X(syntax) X(clock) X(opaque)
// clang-format on

#define DECLARE_TYPE(name) extern const TypeDef name##_def;
#define DECLARE_FUNCTIONS(name) extern const MethodDef name##_functions[];
#define DECLARE_PRIMITIVES(name) extern const MethodDef name##_primitives[];
TYPES(DECLARE_TYPE)
BUILTIN_FUNCTIONS(DECLARE_FUNCTIONS)
MODEL_PRIMITIVES(DECLARE_PRIMITIVES)

#define LIST_TYPE(name) &name##_def,
#define LIST_FUNCTIONS(name) name##_functions,
#define LIST_PRIMITIVES(name) name##_primitives,
static const TypeDef *const types[] = {TYPES(LIST_TYPE) NULL};
static const MethodDef *const builtin_functions[] = {BUILTIN_FUNCTIONS(LIST_FUNCTIONS) NULL};
static const MethodDef *const model_primitives[] = {MODEL_PRIMITIVES(LIST_PRIMITIVES) NULL};

static bool is_word_of(const char *words, const char *word, size_t size) {
  for (const char *at = words; (at = strchr(at, *word)); at++) {
    if ((at == words || at[-1] == ' ') && strncmp(at, word, size) == 0 && (at[size] == ' ' || !at[size])) return true;
  }
  return false;
}

const TypeDef *find_type_def(const char *tp_name) {
  size_t size = strlen(tp_name);
  const TypeDef *const *def = types;
  while (*def && !is_word_of((*def)->name, tp_name, size)) def++;
  return *def;
}

const MethodDef *find_function(const char *module, const char *name) {
  bool is_builtin = strcmp(module, "builtins") == 0;
  if (!is_builtin && strcmp(module, "_model") != 0) return NULL;
  const MethodDef *row = NULL;
  for (const MethodDef *const *table = is_builtin ? builtin_functions : model_primitives; *table && !row; table++)
    row = find_row(*table, name);
  return row;
}
