// The functions of `_model` behind imports that are not modelled. See lib/_model/opaque.pyi.
#include "lang/vm/interpreter.h"

static Object *primitive_is_opaque(Vm *vm, const Args *args) { return bool_of(vm, is_opaque(args->items[0])); }

static Object *primitive_opaque_value(Vm *vm, const Args *args) {
  return as_object(opaque_new(vm, as_str(args->items[0]), as_str(args->items[1])));
}

static Object *primitive_mark_standard(Vm *vm, const Args *args) {
  Opaque *opaque = as_opaque(args->items[0]);
  opaque->standard = as_str(optional_arg(args, 1));
  opaque->outline = as_object(vm->types.object);
  return args->items[0];
}

static Object *primitive_origin_of(Vm *vm, const Args *args) {
  const Opaque *opaque = as_opaque(args->items[0]);
  return as_object(tuple_pair(vm, or_none(vm, opaque->module), or_none(vm, opaque->standard)));
}

static Object *primitive_hint_outline(Vm *vm, const Args *args) {
  Object *hint = args->items[0];
  if (is_opaque(hint) && as_opaque(hint)->outline) return as_opaque(hint)->outline;
  return is_known(hint) ? hint : NULL;
}

static Object *primitive_note_import(Vm *vm, const Args *args) {
  Str *module = as_opaque(args->items[0])->module;
  Dict *noted = &vm->interpreter->opaque_imports;
  if (module && !dict_get_str(noted, module)) dict_set_str(vm, noted, module, int_new(vm, current_site(vm).line));
  return args->items[0];
}

static Object *primitive_doubt_abc_caches(Vm *vm, const Args *args) {
  vm->unseen_imports++;
  return vm->none;
}

static Object *primitive_expects_import_error(Vm *vm, const Args *args) {
  return bool_of(vm, catching_here(vm) == CATCHES_IMPORT_ERROR);
}

static Object *primitive_refuse_module(Vm *vm, const Args *args) {
  return refuse_module(vm, (MissingModule){as_str(args->items[0]), .likely = as_str(optional_arg(args, 1))});
}

enum { TRAITS, NAMES };

static Object *primitive_standard_words(Vm *vm, const Args *args) {
  StandardModule module;
  if (!spend(vm, 2000)) return NULL; // the list is searched from its start
  if (!catalog_find_standard(vm->minor, with_nul(vm, as_str(args->items[0]))->bytes, &module)) return vm->none;
  Dict *words = dict_new(vm);
  CatalogNames *listed = args->variant == TRAITS ? &module.traits : &module.names;
  for (CatalogEntry entry; catalog_next_name(listed, &entry);)
    dict_set_text(vm, words, entry.name, bool_of(vm, entry.is_exported));
  return as_object(words);
}

const MethodDef opaque_primitives[] = {
    {"is_opaque", primitive_is_opaque, 1, 1},
    {"opaque_value", primitive_opaque_value, 2, 2},
    {"mark_standard", primitive_mark_standard, 1, 2},
    {"origin_of", primitive_origin_of, 1, 1},
    {"hint_outline", primitive_hint_outline, 1, 1},
    {"note_import", primitive_note_import, 1, 1},
    {"doubt_abc_caches", primitive_doubt_abc_caches},
    {"expects_import_error", primitive_expects_import_error},
    {"refuse_module", primitive_refuse_module, 1, 2},
    {"standard_traits", primitive_standard_words, 1, 1, TRAITS},
    {"standard_names", primitive_standard_words, 1, 1, NAMES},
    {0},
};
