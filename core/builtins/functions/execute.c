// The builtins that run code or look at its variables: exec, eval, compile, globals and locals, and the two that
// statements call for themselves, __build_class__ and __import__.
#include "builtins/running/running.h"

static Object *builtin_globals(Vm *vm, const Args *args) {
  Dict *globals = current_frame(vm)->activation.globals;
  return namespace_may_omit(vm, globals, NULL) ? NULL : as_object(globals);
}

static Object *builtin_locals(Vm *vm, const Args *args) { return locals_of(vm, current_frame(vm)); }

static Code *compile_text(Vm *vm, Object *text, Str *filename, CompileMode mode, bool inherits) {
  if (is_bytes(text)) text = call_method(vm, text, "decode", NULL, NULL);
  if (!text) return NULL;
  const char *start = with_nul(vm, as_str(text))->bytes;
  size_t size = (size_t)as_str(text)->size;
  if (strlen(start) != size) return refuse(vm, "source text that holds a NUL");
  if (size > SOURCE_LIMIT) return halt_at_limit(vm, LIMIT_SOURCE);
  if (!spend(vm, (int64_t)size)) return NULL;
  size_t margin = filename || mode != MODE_EVAL ? 0 : strspn(start, " \t");
  Source *source = source_new(vm, start + margin, size - margin, filename ? filename : intern_text(vm, "<string>"));
  return compile_source(vm, source, mode, inherits ? current_frame(vm)->code->flags : 0);
}

static Object *exec_or_eval(Vm *vm, const Args *args) {
  CompileMode mode = (CompileMode)args->variant;
  Object *program = args->items[0];
  Object *globals = or_none(vm, optional_arg(args, 1));
  Object *locals = or_none(vm, optional_arg(args, 2));
  if (globals != vm->none && !is_dict(globals)) return raise_unworded(vm, TYPE_ERROR);
  if (locals != vm->none && !find_special(vm, locals, NAME_GETITEM)) return raise_unworded(vm, TYPE_ERROR);
  if (locals == vm->none) locals = globals == vm->none ? builtin_locals(vm, args) : globals;
  if (globals == vm->none) globals = as_object(current_frame(vm)->activation.globals);
  if (!locals) return NULL;
  if (!dict_get_str(as_dict(globals), vm->names[NAME_BUILTINS])) {
    dict_set_str(vm, as_dict(globals), vm->names[NAME_BUILTINS], current_frame(vm)->function->builtins);
  }
  if (is_str(program) || is_bytes(program)) program = as_object(compile_text(vm, program, NULL, mode, true));
  if (!program) return NULL;
  if (type_of(program) != vm->types.code) {
    return type_error(vm, "%s() arg 1 must be a string, bytes or code object", mode == MODE_EVAL ? "eval" : "exec");
  }
  if (((Code *)program)->free_count) return raise_unworded(vm, TYPE_ERROR);
  Object *result = run_code(vm, (Code *)program, as_dict(globals), locals);
  return result && mode == MODE_EXEC ? vm->none : result;
}

static Object *builtin_exec(Vm *vm, const Args *args) {
  if (!args->keywords) return exec_or_eval(vm, args);
  if (!has(vm, EXEC_TAKES_KEYWORDS)) return raise_unworded(vm, TYPE_ERROR);
  Dict *named = keywords_to_dict(vm, args);
  Object *items[] = {args->items[0], optional_arg(args, 1), optional_arg(args, 2)};
  if (!items[1]) items[1] = dict_remove_str(named, intern_text(vm, "globals"));
  if (!items[2]) items[2] = dict_remove_str(named, intern_text(vm, "locals"));
  if (named->count) return refuse(vm, "this keyword of exec or eval");
  return exec_or_eval(vm, &(Args){NULL, items, 3, NULL, args->variant});
}

static Object *builtin_compile(Vm *vm, const Args *args) {
  static const char modes[][7] = {[MODE_EXEC] = "exec", [MODE_EVAL] = "eval", [MODE_PROMPT] = "single"};
  Object *const *items = args->items;
  Object *flags = optional_arg(args, 3);
  if (!is_str(items[1]) || (flags && flags != int_new(vm, 0)) || optional_arg(args, 5)) {
    return refuse(vm, "compile() with these options");
  }
  if (!is_str(items[2])) return raise_unworded(vm, TYPE_ERROR);
  CompileMode mode = MODE_EXEC;
  while (mode <= MODE_PROMPT && !str_is(as_str(items[2]), modes[mode])) mode++;
  if (mode > MODE_PROMPT) return raise_error(vm, VALUE_ERROR, "compile() mode must be 'exec', 'eval' or 'single'");
  if (!is_str(items[0]) && !is_bytes(items[0]))
    return type_error(vm, "compile() arg 1 must be a string, bytes or AST object");
  const char *line_end = strchr(with_nul(vm, as_str(items[0]))->bytes, '\n');
  if (mode == MODE_PROMPT && line_end && line_end[1]) return refuse(vm, "compiling several lines in the mode 'single'");
  Verdict stands_alone = optional_arg(args, 4) ? truth_of(vm, items[4]) : VERDICT_NO;
  if (stands_alone == VERDICT_RAISED) return NULL;
  return as_object(compile_text(vm, items[0], as_str(items[1]), mode, stands_alone == VERDICT_NO));
}

static Object *builtin_build_class(Vm *vm, const Args *args) {
  if (type_of(args->items[0]) != vm->types.function || !is_str(args->items[1])) return raise_unworded(vm, TYPE_ERROR);
  Args header = {NULL, args->items + 2, args->count - 2, args->keywords};
  return build_class(vm, run_class_body, args->items[0], as_str(args->items[1]), &header);
}

static Object *builtin_import(Vm *vm, const Args *args) {
  bool is_private = in_library(vm) && args->count == 1 && is_str(args->items[0]);
  if (is_private) return import_statement(vm, current_frame(vm), as_str(args->items[0]), vm->none);
  Object *importer = model_value(vm, "_imports", "import_statement");
  return importer ? call_object(vm, importer, args) : NULL;
}

const MethodDef execution_functions[] = {
    {"globals", builtin_globals},
    {"locals", builtin_locals},
    {"exec(**)", builtin_exec, 1, 3, MODE_EXEC},
    {"eval(**)", builtin_exec, 1, 3, MODE_EVAL},
    {"compile(source filename mode flags dont_inherit optimize)", builtin_compile, 3, 6},
    {"__build_class__(**)", builtin_build_class, 2, ANY_COUNT},
    {"__import__(**)", builtin_import, 0, 5},
    {0},
};
