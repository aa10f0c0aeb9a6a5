// type.__new__: from a name, bases and a namespace to a finished class.
#include "object/core.h"
#include "object/layout.h"
#include "object/mro.h"

enum { INHERITED_FLAGS = FLAG_MANAGED_DICT | FLAG_MANAGED_WEAKREF | FLAG_COLLECTED | FLAG_MATCHES_SELF };

Str *mangle(Vm *vm, const Str *class_name, Str *name) {
  const char *text = name->bytes;
  if (!class_name || strncmp(text, "__", 2) != 0 || strcmp(text + name->size - 2, "__") == 0 || strchr(text, '.'))
    return name;
  const char *stem = class_name->bytes + strspn(class_name->bytes, "_");
  return *stem ? intern_str(vm, str_format(vm, "_%s%S", stem, name)) : name;
}

static bool check_arguments(Vm *vm, const Args *args) {
  if (args->count != 3) return type_error(vm, "type.__new__() takes exactly 3 arguments (%d given)", args->count);
  Object *const *items = args->items;
  if (!is_str(items[0]))
    return type_error(vm, "type.__new__() argument 1 must be str, not %s", name_in_argument_error(vm, items[0]));
  if (!is_tuple(items[1]))
    return type_error(vm, "type.__new__() argument 2 must be tuple, not %s", name_in_argument_error(vm, items[1]));
  if (!is_dict(items[2])) return type_error(vm, MSG_NAMESPACE_NOT_DICT, name_in_argument_error(vm, items[2]));
  const Tuple *bases = as_sequence(items[1]);
  for (int i = 0; i < bases->count && has(vm, CLASS_GETITEM); i++) {
    Verdict stands_in =
        is_type(bases->items[i]) ? VERDICT_NO : has_attr(vm, bases->items[i], vm->names[NAME_MRO_ENTRIES]);
    if (stands_in == VERDICT_YES) type_error(vm, "type() doesn't support MRO entry resolution; use types.new_class()");
    if (stands_in != VERDICT_NO) return false;
  }
  return true;
}

static const ClassStatement *statement_for(const Vm *vm, const Str *name) {
  return vm->statement && str_equal(vm->statement->name, name) ? vm->statement : NULL;
}

// A class that a model makes on the user's behalf, as namedtuple does, is the user's.
static void find_origin(Vm *vm, Type *type) {
  const ClassStatement *statement = statement_for(vm, type->name);
  Str *module = type_module(vm, type);
  if (module && (statement ? statement->is_library : in_library(vm)))
    type->catalog_id = catalog_find_class(vm->minor, module->bytes, type->qualname->bytes);
  if (type->catalog_id || (statement && statement->is_library)) type->origin = ORIGIN_LIBRARY;
  if (type->origin == ORIGIN_USER) type->site = statement ? statement->site : current_site(vm);
}

static Type *class_from_base(Vm *vm, Type *metaclass, Type *base) {
  Type *type = instance_new(vm, metaclass);
  type->origin = ORIGIN_USER;
  type->serial = (uint32_t)catalog_class_count() + ++vm->type_count;
  type->def = &no_code;
  type->base = base;
  type->storage = base->storage;
  type->size = base->size;
  type->flags = FLAG_HEAP_TYPE | FLAG_SUBCLASSABLE | (base->flags & INHERITED_FLAGS);
  type->basicsize = base->basicsize;
  type->itemsize = base->itemsize;
  type->dictoffset = base->dictoffset;
  type->weakrefoffset = base->weakrefoffset;
  type->slot_count = base->slot_count;
  return type;
}

static void wrap_if_function(Vm *vm, Dict *dict, Name name, Type *wrapper) {
  Object *value = dict_get_str(dict, vm->names[name]);
  if (value && type_of(value) == vm->types.function)
    dict_set_str(vm, dict, vm->names[name], wrapper_new(vm, wrapper, value));
}

static bool fill_cell(Vm *vm, Dict *dict, Name name, void *value) {
  Object *cell = dict_remove_str(dict, vm->names[name]);
  if (cell && type_of(cell) != vm->types.cell) return raise_unworded(vm, TYPE_ERROR);
  if (cell) ((Cell *)cell)->value = value;
  return true;
}

static void set_default(Vm *vm, Dict *dict, Name name, Object *value) {
  if (value && !dict_get_str(dict, vm->names[name])) dict_set_str(vm, dict, vm->names[name], value);
}

// Takes out of the namespace what belongs in the type's own fields, and puts in what every class has.
static bool adopt_namespace(Vm *vm, Type *type) {
  Dict *dict = type->dict;
  set_default(vm, dict, NAME_MODULE, vm->frame ? dict_get_str(vm->frame->globals, vm->names[NAME_NAME]) : NULL);
  Object *qualname = dict_remove_str(dict, vm->names[NAME_QUALNAME]);
  if (qualname && !is_str(qualname)) return type_error(vm, "type __qualname__ must be a str, not %T", qualname);
  type->qualname = qualname ? as_str(qualname) : type->name;
  find_origin(vm, type);
  if (type->origin == ORIGIN_USER && dict_get_str(dict, vm->names[NAME_DEL])) return refuse_finalizer(vm);
  if (!lay_out(vm, type)) return false;
  wrap_if_function(vm, dict, NAME_NEW, vm->types.staticmethod);
  wrap_if_function(vm, dict, NAME_INIT_SUBCLASS, vm->types.classmethod);
  if (has(vm, CLASS_GETITEM)) wrap_if_function(vm, dict, NAME_CLASS_GETITEM, vm->types.classmethod);
  set_default(vm, dict, NAME_DOC, vm->none);
  // Equal objects must hash alike, and an inherited __hash__ knows nothing of the new __eq__.
  type->lost_hash = dict_get_str(dict, vm->names[NAME_EQ]) && !dict_get_str(dict, vm->names[NAME_HASH]);
  if (type->lost_hash) set_default(vm, dict, NAME_HASH, vm->none);
  return fill_cell(vm, dict, NAME_CLASSCELL, type) && fill_cell(vm, dict, NAME_CLASSDICTCELL, dict);
}

void join_bases(Vm *vm, Type *type) {
  for (int i = 0; i < type->bases->count; i++) {
    Type *base = as_type(type->bases->items[i]);
    if (!base->subclasses) base->subclasses = list_new(vm);
    list_append(vm, base->subclasses, type);
  }
}

// What `match` takes an instance for is decided by the first class of the MRO that says.
static void inherit_match_flags(Type *type) {
  enum { EITHER = FLAG_SEQUENCE | FLAG_MAPPING };
  for (int i = 1; i < type->mro->count && !(type->flags & EITHER); i++)
    type->flags |= as_type(type->mro->items[i])->flags & EITHER;
}

static bool blame_set_name(Vm *vm, const Type *type, const DictEntry *entry) {
  Exception *reason = catch_error(vm, "BaseException");
  Str *text =
      reason ? str_format(vm, "Error calling __set_name__ on '%T' instance %R in '%N'", entry->value, entry->key, type)
             : NULL;
  if (!text) return false;
  if (has(vm, SET_NAME_ERROR_PASSES)) {
    if (call_method(vm, as_object(reason), "add_note", as_object(text), NULL)) vm->raised = reason;
    return false;
  }
  raise_with(vm, RUNTIME_ERROR, as_object(text));
  vm->raised->cause = vm->raised->context = as_object(reason);
  vm->raised->suppress_context = true;
  return false;
}

static bool call_set_names(Vm *vm, Type *type, bool is_reported) {
  Dict *members = type->dict;
  int position = 0;
  for (DictEntry *entry; (entry = dict_next(members, &position));) {
    if (is_placeholder(vm, entry->value) || is_opaque(entry->value)) continue;
    Object *hook = find_special(vm, entry->value, NAME_SET_NAME);
    if (!hook) continue;
    if (members == type->dict) {
      // From here on hooks may change the dictionary, so the walk starts again on a copy.
      members = dict_copy(vm, members);
      position = 0;
      continue;
    }
    if (is_reported) STAGE(vm, STAGE_SET_NAME, .member = entry->value, .value = entry->key);
    if (!call_found(vm, hook, entry->value, as_object(type), entry->key)) return blame_set_name(vm, type, entry);
  }
  return true;
}

static bool call_init_subclass(Vm *vm, Type *type, const Args *args) {
  Object *hook = lookup_after(vm, type, type, vm->names[NAME_INIT_SUBCLASS]);
  if (!hook) return !args->keywords || raise_unworded(vm, TYPE_ERROR); // a custom MRO has dropped `object`
  if (is_native_of(vm, hook, vm->types.object) && !args->keywords) return true;
  Object *bound = bind(vm, hook, NULL, type);
  return bound && call_object(vm, bound, &(Args){NULL, args->items + 3, 0, args->keywords});
}

Object *type_new(Vm *vm, const Args *args) {
  Type *requested = as_type(args->self);
  if (requested == vm->types.type && args->count == 1 && has(vm, TYPE_NEW_TAKES_ONE))
    return as_object(type_of(args->items[0]));
  if (!check_arguments(vm, args)) return NULL;
  Str *name = as_str(args->items[0]);
  Tuple *bases = as_sequence(args->items[1]);
  const ClassStatement *statement = statement_for(vm, name);
  bool is_reported = statement && !statement->is_library;
  Type *metaclass = most_derived_metaclass(vm, requested, bases, is_reported && statement->is_call);
  if (!metaclass) return NULL;
  if (metaclass != requested && !is_native_of(vm, type_lookup(vm, metaclass, vm->names[NAME_NEW]), vm->types.type)) {
    Object *make = get_attr(vm, as_object(metaclass), vm->names[NAME_NEW]);
    return make ? call_object(vm, make, &(Args){as_object(metaclass), args->items, 3, args->keywords}) : NULL;
  }
  if (bases->count == 0) bases = tuple_from(vm, (Object *[]){as_object(vm->types.object)}, 1);
  Type *base = best_base(vm, bases, is_reported);
  if (!base) return NULL;
  if (memchr(name->bytes, '\0', name->size))
    return raise_error(vm, VALUE_ERROR, "type name must not contain null characters");

  Type *type = class_from_base(vm, metaclass, base);
  type->name = type->tp_name = name;
  type->bases = bases;
  type->dict = dict_copy(vm, as_dict(args->items[2]));
  if (!adopt_namespace(vm, type) || !compute_mro(vm, type)) return NULL;
  inherit_match_flags(type);
  join_bases(vm, type);
  if (type->origin == ORIGIN_USER) STEP(vm, STEP_CLASS_MADE, .type = type);
  if (!call_set_names(vm, type, is_reported)) return NULL;
  if (type->origin == ORIGIN_LIBRARY) hold_to_catalog(vm, type);
  if (is_reported) STAGE(vm, STAGE_INIT_SUBCLASS, .type = type, .name = vm->names[NAME_INIT_SUBCLASS]);
  return call_init_subclass(vm, type, args) ? as_object(type) : NULL;
}

void *refuse_finalizer(Vm *vm) { return refuse(vm, "__del__, which depends on when objects are freed,"); }
