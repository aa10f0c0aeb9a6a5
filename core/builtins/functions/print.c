// The builtin print. It writes straight to the run's output until the program fetches or replaces sys.stdout, so that
// most programs never load the model of streams.
#include "builtins/helpers.h"

// A NULL file is the run's own output. A file is asked for its `write` before the object is for its text.
static bool write_object(Vm *vm, Object *file, Object *object) {
  Object *write = file ? get_attr(vm, file, intern_text(vm, "write")) : NULL;
  Str *text = failed(vm) ? NULL : str_of(vm, object);
  if (!text) return false;
  if (write) return call(vm, write, as_object(text), NULL) != NULL;
  write_output(vm, text->bytes, text->size);
  return !failed(vm);
}

// Until sys.stdout has been fetched or replaced, there is no file to go through.
static Object *standard_output(Vm *vm) {
  Object *sys = dict_get_text(vm, vm->modules, "sys");
  Object *file = sys ? dict_get_text(vm, instance_dict(vm, sys), "stdout") : NULL;
  if (sys && !file) return raise_error(vm, RUNTIME_ERROR, "lost sys.stdout");
  return file && is_placeholder(vm, file) ? ((Placeholder *)file)->value : file;
}

static Object *text_option(Vm *vm, Object *value, const char *name, const char *fallback) {
  if (!value || value == vm->none) return as_object(str_from(vm, fallback));
  return is_str(value) ? value : type_error(vm, "%s must be None or a string, not %T", name, value);
}

static Object *builtin_print(Vm *vm, const Args *args) {
  enum { SEP, END, FILE, FLUSH, OPTION_COUNT };
  Object *options[OPTION_COUNT] = {0};
  if (!read_keywords(vm, args, "print", (const char *[]){"sep", "end", "file", "flush", NULL}, options)) return NULL;
  Object *file = options[FILE] && options[FILE] != vm->none ? options[FILE] : standard_output(vm);
  if (failed(vm) || file == vm->none) return file;
  Object *separator = text_option(vm, options[SEP], "sep", " ");
  Object *end = separator ? text_option(vm, options[END], "end", "\n") : NULL;
  if (!end) return NULL;
  for (int i = 0; i < args->count; i++) {
    if ((i && !write_object(vm, file, separator)) || !write_object(vm, file, args->items[i])) return NULL;
  }
  if (!write_object(vm, file, end)) return NULL;
  if (options[FLUSH] && truth_of(vm, options[FLUSH]) == VERDICT_YES && file) call_method(vm, file, "flush", NULL, NULL);
  return none_if(vm, !failed(vm));
}

const MethodDef print_functions[] = {{"print(**)", builtin_print, 0, ANY_COUNT}, {0}};
