// What every type can be asked: its ancestry, and the names along it.
#include "object/core.h"

const TypeDef no_code = {0};

void *instance_new(Vm *vm, Type *type) {
  Object *object = allocate(vm, type->size);
  object->type = type;
  if (type->storage == STORAGE_STR || type->storage == STORAGE_BYTES) as_str(object)->bytes = "";
  if (type->storage == STORAGE_TUPLE || type->storage == STORAGE_LIST)
    as_sequence(object)->items = vm->empty_tuple->items;
  if (type->storage == STORAGE_EXCEPTION) as_exception(object)->args = vm->empty_tuple;
  return object;
}

Type *step_to_base(const Type *type) {
  charge(1);
  return type->base;
}

bool is_subtype(const Type *type, const Type *ancestor) {
  if (type->storage == STORAGE_OPAQUE) return refuse_opaque(type);
  if (type == ancestor) return true;
  const Tuple *mro = type->mro;
  if (mro && mro->count && mro->items[mro->count - 1] == as_object(ancestor)) return true; // `object`, as a rule
  if (mro) return index_by_identity(mro, ancestor) >= 0;
  while (type && type != ancestor) type = step_to_base(type);
  return type != NULL;
}

Dict *type_dict(Vm *vm, Type *type) {
  if (!type->dict) fill_native_dict(vm, type);
  return type->dict;
}

Str *type_module(Vm *vm, Type *type) {
  if (type->origin == ORIGIN_NATIVE) {
    CatalogClass facts;
    catalog_read_class(vm->minor, type->catalog_id, &facts);
    return intern_text(vm, facts.module);
  }
  Object *module = dict_get_str(type->dict, vm->names[NAME_MODULE]);
  return module && is_str(module) ? as_str(module) : NULL;
}

static Object *search_mro(Vm *vm, const Type *type, int start, Str *name, Type **owner) {
  uint32_t hash = str_hash(name);
  int count = type->mro ? type->mro->count : 0, next = start;
  Object *value = NULL;
  while (!value && next < count) {
    Type *ancestor = as_type(type->mro->items[next++]);
    const Dict *dict = ancestor->dict ? ancestor->dict : type_dict(vm, ancestor);
    if (dict_may_hold(dict, hash) && (value = dict_get_str(dict, name))) *owner = ancestor;
  }
  vm->work_left -= next - start;
  return value;
}

// The work of a search is charged, so nothing but the program's own lookups may change what is cached.
__attribute__((noinline)) static const CachedLookup *fill_cell(Vm *vm, CachedLookup *cell, Type *type, Str *name,
                                                               uint32_t epoch) {
  static CachedLookup uncached;
  if (type == vm->types.placeholder) refuse(vm, "a value that this program fetched");
  if (type->storage == STORAGE_OPAQUE) refuse_opaque(type);
  Type *owner = NULL;
  Object *value = search_mro(vm, type, 0, name, &owner);
  if (!type->mro || !type->mro->count || vm->budget_pauses) cell = &uncached;
  *cell = (CachedLookup){type, name, owner, value, epoch};
  return cell;
}

// For the same reason the cell is chosen by the type's number, and not by its address.
INLINED const CachedLookup *look_up(Vm *vm, Type *type, Str *name) {
  uint32_t hash = name->hash ? name->hash : str_hash(name), epoch = vm->lookup_epoch + type->changes;
  CachedLookup *cell = &vm->lookups[(type->serial * 31 + hash) % LOOKUP_CACHE_SIZE];
  return cell->type == type && cell->name == name && cell->epoch == epoch ? cell
                                                                          : fill_cell(vm, cell, type, name, epoch);
}

Type *type_defining(Vm *vm, Type *type, Str *name) {
  return type == vm->types.placeholder ? NULL : look_up(vm, type, name)->owner;
}

Object *type_lookup(Vm *vm, Type *type, Str *name) { return look_up(vm, type, name)->value; }

void type_changed(Vm *vm) {
  vm->class_changes++;
  vm->lookup_epoch++;
}

void own_dict_changed(Vm *vm, Type *type) {
  vm->class_changes++;
  ++*(type->is_inherited ? &vm->lookup_epoch : &type->changes);
}

Object *lookup_after(Vm *vm, Type *type, const Type *after, Str *name) {
  int start = type->mro ? index_by_identity(type->mro, after) : -1;
  Type *owner;
  return start < 0 ? NULL : search_mro(vm, type, start + 1, name, &owner);
}

List *list_subclasses(Vm *vm, const Type *type) {
  return type->subclasses ? list_from(vm, type->subclasses->items, type->subclasses->count) : list_new(vm);
}

Str *full_name(Vm *vm, Type *type) {
  Str *module = type_module(vm, type);
  return module && !str_is(module, "builtins") ? str_format(vm, "%S.%S", module, type->qualname) : type->tp_name;
}
