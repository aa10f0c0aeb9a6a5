// Counts the variables, attributes and containers that hold each of the user's instances.
// Our objects carry no count, so this walks everything that the program can reach.
#include "builtins/containers/set.h"
#include "explain/objects.h"
#include "explain/report/memory.h"
#include "lang/code.h"
#include "lang/lang.h"

enum { WALK_LIMIT = 200000 };

typedef struct {
  int count;
  bool is_queued;
  bool is_uncertain; // a library's object holds it, and our model of that is not CPython's code
} Holders;

typedef struct {
  Vm *vm;
  Table *counts;
  List *queue, *library_queue;
  int work_left; // negative once the walk has given up
  bool in_library;
} Walk;

// Such as OrderedDict: our model of it need not hold its items as CPython's struct does.
static bool has_library_base(const Type *type) {
  for (int i = 0; type->mro && i < type->mro->count; i++) {
    const Type *base = type_at(type->mro, i);
    if (base->origin == ORIGIN_LIBRARY && !base->abc) return true;
    if (base->origin == ORIGIN_NATIVE && strchr(base->tp_name->bytes, '.')) return true;
  }
  return false;
}

static bool is_plain_instance(const Object *object) {
  return !is_type(object) && is_users(type_of(object)) && !has_library_base(type_of(object));
}

static bool is_library_module(Vm *vm, Object *object) {
  Object *name = storage_of(object) == STORAGE_MODULE ? own_value(vm, object, "__name__") : NULL;
  CatalogNames names;
  return name && is_str(name) && catalog_find_module(vm->minor, as_str(name)->bytes, &names);
}

static bool holds_nothing(Vm *vm, Object *object) {
  Storage storage = storage_of(object);
  Type *type = type_of(object);
  if (storage == STORAGE_TYPE) return as_type(object)->origin == ORIGIN_NATIVE;
  bool is_value =
      storage == STORAGE_INT || storage == STORAGE_FLOAT || storage == STORAGE_STR || storage == STORAGE_BYTES;
  return (is_value && !is_users(type)) || is_placeholder(vm, object) || is_opaque(object) || type == vm->types.code ||
         type == vm->types.range;
}

static void hold(void *context, Str *name, Object *object) {
  Walk *walk = context;
  Vm *vm = walk->vm;
  if (!object || --walk->work_left < 0 || holds_nothing(vm, object)) return;
  if (object == as_object(vm->builtins)) return; // its module stands for it
  Holders *holders = table_entry(walk->counts, &(Key){object}, sizeof(Holders));
  holders->count++;
  holders->is_uncertain |= walk->in_library;
  if (holders->is_queued) return;
  holders->is_queued = true;
  Type *type = type_of(object);
  if (type->mro) walk->work_left -= type->mro->count / 16; // for is_plain_instance
  bool is_librarys = type == vm->types.function
                         ? !function_line(vm, object)
                         : !is_type(object) && (type->origin == ORIGIN_LIBRARY || has_library_base(type));
  list_append(vm, is_librarys || walk->in_library ? walk->library_queue : walk->queue, object);
}

static void hold_uncertainly(Walk *walk, void *object) {
  bool was_in_library = walk->in_library;
  walk->in_library = true;
  hold(walk, NULL, object);
  walk->in_library = was_in_library;
}

static void hold_all(Walk *walk, Object *const *items, int count) {
  for (int i = 0; items && i < count && walk->work_left >= 0; i++) hold(walk, NULL, items[i]);
}

// The pointers inside the object's own struct. False if we do not know that struct.
static bool hold_contents(Walk *walk, Object *object) {
  Vm *vm = walk->vm;
  Type *type = type_of(object);
  const DictEntry *entry;
  if (is_list(object) || is_tuple(object)) {
    hold_all(walk, as_sequence(object)->items, as_sequence(object)->count);
  } else if (is_dict(object)) {
    for (int at = 0; (entry = dict_next(as_dict(object), &at));)
      hold_all(walk, (Object *[]){entry->key, entry->value}, 2);
  } else if (storage_of(object) == STORAGE_SET) {
    SetCell item;
    for (int at = 0; set_next(vm, as_set(object), &at, &item);) hold(walk, NULL, item.key);
  } else if (is_type(object)) {
    hold(walk, NULL, as_object(as_type(object)->dict));
    hold(walk, NULL, as_object(as_type(object)->bases));
  } else if (type == vm->types.function) {
    visit_function(vm, object, hold, walk);
  } else if (type == vm->types.cell) {
    hold(walk, NULL, ((Cell *)object)->value);
  } else if (type == vm->types.method) {
    hold_all(walk, (Object *[]){((Method *)object)->function, ((Method *)object)->self}, 2);
  } else if (is_native(vm, object)) {
    hold(walk, NULL, as_native(object)->self);
  } else if (is_exception(object)) {
    const Exception *error = as_exception(object);
    hold_all(walk, (Object *[]){as_object(error->args), error->cause, error->context}, 3);
    return !error->traceback; // that keeps whole frames alive
  } else if (type == vm->types.classmethod || type == vm->types.staticmethod) {
    hold(walk, NULL, unwrap(vm, object));
  } else if (type == vm->types.property) {
    hold_all(walk, ((Property *)object)->accessors, ACCESS_COUNT);
  } else {
    return type->size <= sizeof(Object) || type->storage != STORAGE_PLAIN;
  }
  return true;
}

// A library's module or class is full of the model's own things, but the program may have put something there too.
static void hold_additions(Walk *walk, const Dict *namespace) {
  Vm *vm = walk->vm;
  const DictEntry *entry;
  for (int at = 0; namespace && (entry = dict_next(namespace, &at)); walk->work_left--) {
    Object *value = entry->value;
    bool is_container = is_list(value) || is_tuple(value) || is_dict(value) || storage_of(value) == STORAGE_SET;
    if (is_container || is_type(value) || is_users(type_of(value)) || function_line(vm, value))
      hold_uncertainly(walk, value);
  }
}

static void walk_queue(Walk *walk, List *queue) {
  for (int i = 0; i < queue->count && walk->work_left >= 0; i++) {
    Object *object = queue->items[i];
    if (is_type(object) && !is_users(as_type(object))) {
      hold_additions(walk, as_type(object)->dict);
      continue;
    }
    if (is_library_module(walk->vm, object)) {
      hold_additions(walk, object->extras->dict);
      continue;
    }
    if (!hold_contents(walk, object)) walk->work_left = -1;
    hold(walk, NULL, as_object(type_of(object)));
    const Extras *extras = object->extras;
    if (!extras) continue;
    hold(walk, NULL, as_object(extras->dict));
    hold_all(walk, extras->slots, type_of(object)->slot_count);
    hold_uncertainly(walk, extras->private_fields);
  }
}

void count_references(Explainer *ex, Table *counts) {
  Vm *vm = ex->vm;
  Walk walk = {vm, counts, list_new(vm), list_new(vm), WALK_LIMIT};
  hold(&walk, NULL, as_object(main_globals(vm)));
  hold(&walk, NULL, as_object(vm->modules)); // the scenario's other files
  for (Activation *frame = vm->frame; frame; frame = frame->back) {
    walk.in_library = frame->is_library;
    if (!frame->is_library) hold(&walk, NULL, as_object(frame->globals));
    visit_locals(vm, frame, hold, &walk);
  }
  walk.in_library = false;
  walk_queue(&walk, walk.queue);
  walk.in_library = true;
  walk_queue(&walk, walk.library_queue);
  if (walk.work_left < 0) *counts = (Table){0};
}

int references_to(const Table *counts, Object *object) {
  const Holders *holders = table_find(counts, &(Key){object});
  return holders && !holders->is_uncertain && is_plain_instance(object) ? holders->count : 0;
}
