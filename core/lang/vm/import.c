// Imports of the library's models. The user's own files, and every failure, are left to the model _imports.
#include "catalog/models.h"
#include "lang/vm/interpreter.h"
#include "object/library.h"

void interpreter_init(Vm *vm) {
  Object *builtins = dict_get_text(vm, vm->modules, "builtins");
  Str *name = intern_text(vm, "__main__");
  Object *main = module_new(vm, name);
  dict_set_str(vm, vm->modules, name, main);
  vm->interpreter = allocate(vm, sizeof(Interpreter));
  vm->interpreter->call_limit = PYTHON_CALL_LIMIT;
  vm->interpreter->main_globals = instance_dict(vm, main);
  dict_set_str(vm, main_globals(vm), vm->names[NAME_BUILTINS], builtins);
  dict_set_text(vm, &vm->interpreter->models, "builtins", builtins);
}

static bool is_in_catalog(const Vm *vm, const Str *name) {
  charge(40); // the catalog is searched by name
  return catalog_has_module(vm->minor, name->bytes);
}

static bool run_model(Vm *vm, Str *name, const char *text, Dict *globals) {
  dict_set_str(vm, globals, vm->names[NAME_NAME], name);
  // What the program was doing when it first needed the model has no bearing on it.
  Exception *raised = vm->raised;
  int call_limit = vm->interpreter->call_limit;
  vm->raised = NULL;
  vm->interpreter->call_limit += NESTING_LIMIT;
  Code *code = compile_model(vm, text, name);
  bool succeeded = code && run_code(vm, code, globals, as_object(globals));
  vm->interpreter->call_limit = call_limit;
  if (succeeded) vm->raised = raised;
  return succeeded;
}

static Str *parent_name(Vm *vm, const Str *name) {
  const char *dot = strrchr(name->bytes, '.');
  return dot ? intern(vm, name->bytes, (size_t)(dot - name->bytes)) : NULL;
}

// A module that the catalog lists keeps its model's globals out of sight. NULL with no error if there is no model.
static Object *library_module(Vm *vm, Str *name) {
  Object *module = dict_get_str(&vm->interpreter->models, name);
  const char *text = module ? NULL : model_source(name->bytes);
  if (!text) return module;
  bool is_public = is_in_catalog(vm, name);
  Object *parent = is_public && parent_name(vm, name) ? library_module(vm, parent_name(vm, name)) : NULL;
  if (vm->halt) return NULL;
  if (dict_get_str(&vm->interpreter->models, name)) return library_module(vm, name);
  module = module_new(vm, name);
  Dict *globals = is_public ? dict_new(vm) : instance_dict(vm, module);
  set_private_field(vm, module, "__model", globals);
  dict_set_str(vm, &vm->interpreter->models, name, module);
  if (!run_model(vm, name, text, globals)) return NULL;
  if (!is_public) return module;
  publish_module(vm, module, name, globals);
  dict_set_str(vm, vm->modules, name, module);
  if (parent) dict_set_text(vm, instance_dict(vm, parent), strrchr(name->bytes, '.') + 1, module);
  return module;
}

Dict *load_model(Vm *vm, const char *name) {
  Object *module = library_module(vm, intern_text(vm, name));
  return module ? as_dict(private_field(vm, module, "__model")) : NULL;
}

// Library code sees what the user sees, and then the model's private names too.
Object *model_attribute(Vm *vm, Object *module, Str *name) {
  Object *shown = dict_get_str(instance_dict(vm, module), name);
  if (shown && !is_placeholder(vm, shown)) return shown;
  Object *hidden = dict_get_str(as_dict(private_field(vm, module, "__model")), name);
  return hidden ? hidden : get_attr(vm, module, name);
}

static Object *require_module(Vm *vm, Str *name) {
  Object *module = library_module(vm, name);
  return module || failed(vm) ? module : refuse(vm, "the module %S", name);
}

// A registration voids every ABC's cached "no", so a program can notice even those of a module that it never uses.
void register_as_import_does(Vm *vm, const Str *name) {
  CatalogNames registrars;
  if (!catalog_find_registrars(vm->minor, name->bytes, &registrars)) return;
  Dict *met = &vm->interpreter->registrars;
  int count_before = met->count;
  for (CatalogEntry entry; catalog_next_name(&registrars, &entry);) dict_set_text(vm, met, entry.name, vm->none);
  if (met->count == count_before) return;
  // A module that we cannot see into may have imported this one already.
  if (vm->unseen_imports) {
    vm->unseen_imports++;
  } else {
    vm->abc_version++;
  }
}

static bool is_modelled(const Vm *vm, Str *name) {
  return is_in_catalog(vm, name) && (model_exists(name->bytes) || dict_get_str(&vm->interpreter->models, name));
}

// The user's import of a library module; None if this version has no such module, or it is not modelled.
Object *import_modelled(Vm *vm, Str *name) {
  if (!is_modelled(vm, name)) return vm->none;
  Object *module = require_module(vm, name);
  if (!module) return NULL;
  register_as_import_does(vm, name);
  if (dict_get_str(vm->modules, name) == module) return module;
  return refuse(vm, "replacing the module %S in sys.modules", name);
}

static bool import_submodules(Vm *vm, const Str *package, const Tuple *names) {
  bool is_package = model_is_package(package->bytes);
  for (int i = 0; is_package && i < names->count; i++) {
    Str *name = str_format(vm, "%S.%S", package, names->items[i]);
    if (!is_modelled(vm, name)) continue;
    if (!require_module(vm, name)) return false;
    if (!in_library(vm)) register_as_import_does(vm, name);
  }
  return true;
}

static Object *import_elsewhere(Vm *vm, Frame *frame, Object *importer, Str *name, Object *from_list) {
  if (!importer) return raise_error(vm, IMPORT_ERROR, "__import__ not found");
  size_t level = strspn(name->bytes, ".");
  Object *items[] = {as_object(intern_text(vm, name->bytes + level)), as_object(frame->activation.globals),
                     frame->code->flags & CODE_FUNCTION ? vm->none : frame->namespace, from_list,
                     int_new(vm, (int64_t)level)};
  return call_object(vm, importer, &(Args){NULL, items, 5});
}

Object *import_statement(Vm *vm, Frame *frame, Str *name, Object *from_list) {
  if (frame->activation.is_library) {
    if (str_is(name, "_model")) return vm->none;
  } else {
    Object *importer = dict_get_text(vm, frame->function->builtins, "__import__");
    Object *loaded = dict_get_str(vm->modules, name);
    bool is_untouched = importer && is_native(vm, importer) && loaded == dict_get_str(&vm->interpreter->models, name);
    if (!is_untouched || !is_modelled(vm, name)) return import_elsewhere(vm, frame, importer, name, from_list);
  }
  Object *module = require_module(vm, name);
  if (!module) return NULL;
  if (!frame->activation.is_library) register_as_import_does(vm, name);
  if (from_list != vm->none) return import_submodules(vm, name, as_sequence(from_list)) ? module : NULL;
  return require_module(vm, intern(vm, name->bytes, strcspn(name->bytes, ".")));
}

// None stands for `_model`, which has no object of its own.
Object *import_name(Vm *vm, Object *module, Str *name) {
  if (in_library(vm)) return module == vm->none ? model_primitive(vm, name) : model_attribute(vm, module, name);
  if (is_opaque(module)) return read_opaque_name(vm, as_opaque(module), name, true);
  Object *value = NULL;
  if (find_attr(vm, module, name, &value) == VERDICT_NO)
    return call_model(vm, "_imports", "missing_name", module, as_object(name));
  return failed(vm) ? NULL : value;
}
