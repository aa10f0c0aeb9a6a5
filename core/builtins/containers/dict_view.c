// The views and iterators of a dict. They hold the dict itself, and so see its later changes. The set operations of
// views are in lib/builtins/_dict_views.py.
#include "builtins/containers/dict_view.h"
#include "builtins/containers/containers.h"

enum { ENTRIES_SKIPPED_PER_UNIT = 16 };

typedef struct {
  DictView view; // its dict is NULL once exhausted
  int position, left;
  int count, used; // the dict's, at the start
  bool is_backwards;
} DictIterator;

DictEntry *dict_step(Vm *vm, const Dict *dict, int *position, bool is_backwards) {
  for (int skipped = 0; is_backwards ? *position > 0 : *position < dict->used; skipped++) {
    DictEntry *entry = &dict->entries[is_backwards ? --*position : (*position)++];
    if (!entry->key) continue;
    spend(vm, skipped / ENTRIES_SKIPPED_PER_UNIT);
    return entry;
  }
  return NULL;
}

Object *dict_view_new(Vm *vm, Type *type, Dict *dict, DictPart part) {
  DictView *view = instance_new(vm, type);
  view->dict = dict;
  view->part = part;
  return as_object(view);
}

Object *dict_iterator_new(Vm *vm, Dict *dict, DictPart part, bool is_backwards) {
  static const char *const names[2][3] = {
      {"dict_keyiterator", "dict_valueiterator", "dict_itemiterator"},
      {"dict_reversekeyiterator", "dict_reversevalueiterator", "dict_reverseitemiterator"},
  };
  DictIterator *iterator = (DictIterator *)dict_view_new(vm, native_type(vm, names[is_backwards][part]), dict, part);
  iterator->position = is_backwards ? dict->used : 0;
  iterator->left = iterator->count = dict->count;
  iterator->used = dict->used;
  iterator->is_backwards = is_backwards;
  return as_object(iterator);
}

static Object *dict_iterator_next(Vm *vm, Object *iterator) {
  DictIterator *self = (DictIterator *)iterator;
  Dict *dict = self->view.dict;
  if (!dict) return NULL;
  if (dict->count != self->count) {
    self->count = -1;
    return raise_error(vm, RUNTIME_ERROR, "dictionary changed size during iteration");
  }
  // What CPython does then depends on when its table happens to grow.
  if (dict->used != self->used) return refuse(vm, "replacing the keys of a dict while iterating over it");
  DictEntry *entry = dict_step(vm, dict, &self->position, self->is_backwards);
  if (!entry) {
    self->view.dict = NULL;
    return NULL;
  }
  self->left--;
  if (self->view.part == DICT_KEYS) return entry->key;
  return self->view.part == DICT_VALUES ? entry->value : as_object(tuple_pair(vm, entry->key, entry->value));
}

static Object *dict_iterator_length_hint(Vm *vm, const Args *args) {
  const DictIterator *self = (DictIterator *)args->self;
  return int_new(vm, self->view.dict && self->view.dict->count == self->count ? self->left : 0);
}

static DictView *view_of(const Args *args) { return (DictView *)args->self; }

static Object *view_len(Vm *vm, const Args *args) { return int_new(vm, view_of(args)->dict->count); }

static Object *view_iter(Vm *vm, const Args *args) {
  return dict_iterator_new(vm, view_of(args)->dict, view_of(args)->part, args->variant);
}

static Object *view_contains(Vm *vm, const Args *args) {
  Dict *dict = view_of(args)->dict;
  Object *item = args->items[0], *value;
  if (view_of(args)->part == DICT_KEYS) return verdict_object(vm, dict_get(vm, dict, item, &value));
  if (!is_tuple(item) || as_sequence(item)->count != 2) return vm->no;
  Object **pair = as_sequence(item)->items;
  Verdict found = dict_get(vm, dict, pair[0], &value);
  return verdict_object(vm, found == VERDICT_YES ? matches_item(vm, pair[1], value) : found);
}

static Object *view_repr(Vm *vm, const Args *args) {
  if (!start_printing(vm, args->self)) return as_object(str_from(vm, "..."));
  List *items = to_list(vm, args->self);
  Str *text = items ? str_format(vm, "%T(%R)", args->self, items) : NULL;
  finish_printing(vm);
  return as_object(text);
}

static Object *view_mapping(Vm *vm, const Args *args) {
  return call(vm, as_object(vm->types.mappingproxy), as_object(view_of(args)->dict), NULL);
}

static const MethodDef view_methods[] = {
    {"__len__", view_len},
    {"__iter__", view_iter, .variant = false},
    {"__reversed__", view_iter, .variant = true},
    {"__contains__", view_contains, 1, 1},
    {"__repr__", view_repr},
    {"mapping", view_mapping},
    {0},
};
const TypeDef dict_view_def = {"dict_keys dict_values dict_items", view_methods, .size = sizeof(DictView)};

static const MethodDef iterator_methods[] = {{"__length_hint__", dict_iterator_length_hint}, {0}};
const TypeDef dict_iterator_def = {"dict_keyiterator dict_valueiterator dict_itemiterator "
                                   "dict_reversekeyiterator dict_reversevalueiterator dict_reverseitemiterator",
                                   iterator_methods, .size = sizeof(DictIterator), .next = dict_iterator_next};
