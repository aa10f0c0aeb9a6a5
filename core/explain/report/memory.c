// The same objects as the C structs that a 64-bit CPython makes of them.
#include "explain/report/memory.h"
#include "explain/objects.h"
#include "explain/report/graph.h"
#include "explain/report/label.h"

enum { WORD = 8, DIGIT_BITS = 30 };

typedef struct {
  Explainer *ex;
  Record *structs, *fields;
  Table counts;
} Memory;

const char *tuple_id(Explainer *ex, Type *owner, const char *attribute) {
  const char *id = node_id(ex, owner);
  return id ? str_format(ex->vm, "%s of %s", attribute, id)->bytes : NULL;
}

// A NULL value is one that we cannot know.
static Record *put_field(Memory *memory, const char *name, int offset, int size, const char *value) {
  Record *field = put_fields(memory->fields, NULL);
  put_text(field, "name", name);
  put_number(field, "offset", offset);
  put_number(field, "size", size);
  if (value)
    put_text(field, "value", value);
  else
    put_null(field, "value");
  return field;
}

static Record *put_integer(Memory *memory, const char *name, int offset, int size, int64_t value) {
  return put_field(memory, name, offset, size, str_format(memory->ex->vm, "%D", value)->bytes);
}

static void put_pointer(Memory *memory, const char *name, int offset, void *to) {
  Record *field = put_field(memory, name, offset, WORD, to ? value_label(memory->ex, to) : "NULL");
  put_text(field, "to", node_id(memory->ex, to));
}

static bool is_cached_int(Vm *vm, Object *object) {
  return type_of(object) == vm->types.integer && int_new(vm, int_value(object)) == object;
}

// The static types of an extension module, unlike the interpreter's own, are left as they always were.
static bool is_static_builtin(Vm *vm, Type *type) {
  if (!type || type->origin != ORIGIN_NATIVE || type->flags & FLAG_HEAP_TYPE) return false;
  const Str *module = type_module(vm, type);
  if (module && str_is(module, "datetime")) return has(vm, STRUCT_DATES_ARE_BUILTIN);
  return !module || !str_is(module, "decimal");
}

static bool is_immortal(Vm *vm, Object *object) {
  bool is_singleton = object == vm->none || object == vm->not_implemented || object == vm->ellipsis ||
                      type_of(object) == vm->types.boolean || object == as_object(vm->empty_tuple);
  return has(vm, STRUCT_HAS_IMMORTALS) &&
         (is_singleton || is_cached_int(vm, object) || is_static_builtin(vm, type_or_null(object)));
}

// The first 16 bytes of every struct.
static void put_header(Memory *memory, Object *object) {
  Vm *vm = memory->ex->vm;
  bool is_short = has(vm, STRUCT_HAS_SHORT_COUNT);
  int size = is_short ? 4 : WORD, count = references_to(&memory->counts, object);
  if (is_immortal(vm, object)) {
    put_flag(put_integer(memory, "ob_refcnt", 0, size, is_short ? 3U << 30 : UINT32_MAX), "immortal", true);
  } else {
    put_field(memory, "ob_refcnt", 0, size, count ? str_format(vm, "%d", count)->bytes : NULL);
  }
  if (is_short) {
    put_field(memory, "ob_overflow", 4, 2, NULL);
    put_field(memory, "ob_flags", 6, 2, NULL);
  }
  put_pointer(memory, "ob_type", 8, type_of(object));
}

static void put_int_fields(Memory *memory, Object *object) {
  Vm *vm = memory->ex->vm;
  int64_t value = int_value(object);
  uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
  int digits = 0;
  for (uint64_t rest = magnitude; rest; rest >>= DIGIT_BITS) digits++;
  bool has_tag = has(vm, STRUCT_INT_HAS_TAG);
  if (has_tag) {
    int sign = value < 0 ? 2 : value == 0, small = has(vm, STRUCT_TAG_MARKS_SMALL) && is_cached_int(vm, object) ? 4 : 0;
    put_integer(memory, "long_value.lv_tag", 16, WORD, digits * 8 + small + sign);
  } else {
    put_integer(memory, "ob_size", 16, WORD, value < 0 ? -digits : digits);
  }
  for (int i = 0; i < digits; i++, magnitude >>= DIGIT_BITS) {
    const char *name = str_format(vm, "%sob_digit[%d]", has_tag ? "long_value." : "", i)->bytes;
    put_integer(memory, name, 24 + 4 * i, 4, (int64_t)(magnitude % (1U << DIGIT_BITS)));
  }
}

static void put_tuple_fields(Memory *memory, const Tuple *tuple) {
  Vm *vm = memory->ex->vm;
  bool has_hash = has(vm, STRUCT_TUPLE_HAS_HASH);
  put_integer(memory, "ob_size", 16, WORD, tuple->count);
  if (has_hash) put_field(memory, "ob_hash", 24, WORD, NULL);
  for (int i = 0; i < tuple->count && i < ITEMS_SHOWN; i++) {
    put_pointer(memory, str_format(vm, "ob_item[%d]", i)->bytes, (has_hash ? 32 : 24) + WORD * i, tuple->items[i]);
  }
}

static const char *tuple_label(Explainer *ex, Type *owner, const char *attribute) {
  return str_format(ex->vm, "%s.%s", label_of(ex, owner), attribute)->bytes;
}

static void put_tuple_pointer(Memory *memory, const char *name, int offset, Type *owner, const char *attribute) {
  Record *field = put_field(memory, name, offset, WORD, tuple_label(memory->ex, owner, attribute));
  put_text(field, "to", tuple_id(memory->ex, owner, attribute));
}

// A model's classes need not have the slots that CPython's have. 0 if we cannot know the size.
static int real_basicsize(Vm *vm, const Type *type) {
  for (const Type *base = type; base && base->origin != ORIGIN_NATIVE; base = step_to_base(base)) {
    if (base->origin != ORIGIN_LIBRARY) continue;
    if (!base->catalog_id) return 0;
    CatalogClass facts;
    catalog_read_class(vm->minor, base->catalog_id, &facts);
    if (base == type) return facts.basicsize;
    return facts.basicsize == base->basicsize ? type->basicsize : 0;
  }
  return type->basicsize;
}

static void put_type_fields(Memory *memory, Type *type) {
  Vm *vm = memory->ex->vm;
  bool has_no_dict = has(vm, STRUCT_BUILTIN_DICT_APART) && is_static_builtin(vm, type);
  if (is_users(type))
    put_integer(memory, "ob_size", 16, WORD, type->slot_count - type->base->slot_count);
  else
    put_field(memory, "ob_size", 16, WORD, type->flags & FLAG_HEAP_TYPE ? NULL : "0");
  put_field(memory, "tp_name", 24, WORD, str_format(vm, "\"%s\"", short_text(vm, type->tp_name, 60))->bytes);
  int basicsize = real_basicsize(vm, type);
  put_field(memory, "tp_basicsize", 32, WORD, basicsize ? str_format(vm, "%d", basicsize)->bytes : NULL);
  put_integer(memory, "tp_itemsize", 40, WORD, type->itemsize);
  put_pointer(memory, "tp_base", 256, type->base);
  put_field(memory, "tp_dict", 264, WORD, has_no_dict ? "NULL" : tuple_label(memory->ex, type, "__dict__"));
  put_tuple_pointer(memory, "tp_bases", 336, type, "__bases__");
  if (type->mro)
    put_tuple_pointer(memory, "tp_mro", 344, type, "__mro__");
  else
    put_pointer(memory, "tp_mro", 344, NULL);
}

// Writes what follows the header, and gives the name of the struct.
static const char *put_body(Memory *memory, Object *object) {
  switch (storage_of(object)) {
    case STORAGE_TYPE:
      put_type_fields(memory, as_type(object));
      return as_type(object)->flags & FLAG_HEAP_TYPE ? "PyHeapTypeObject" : "PyTypeObject";
    case STORAGE_INT: put_int_fields(memory, object); return "PyLongObject";
    case STORAGE_FLOAT:
      put_field(memory, "ob_fval", 16, WORD, value_label(memory->ex, float_new(memory->ex->vm, float_value(object))));
      return "PyFloatObject";
    case STORAGE_TUPLE: put_tuple_fields(memory, as_sequence(object)); return "PyTupleObject";
    case STORAGE_LIST:
      put_integer(memory, "ob_size", 16, WORD, as_sequence(object)->count);
      put_field(memory, "ob_item", 24, WORD, NULL);
      put_field(memory, "allocated", 32, WORD, NULL);
      return "PyListObject";
    case STORAGE_DICT: put_integer(memory, "ma_used", 16, WORD, as_dict(object)->count); return "PyDictObject";
    case STORAGE_STR:
      put_integer(memory, "length", 16, WORD, as_str(object)->length);
      put_field(memory, "hash", 24, WORD, NULL);
      return "PyUnicodeObject";
    default: return "PyObject";
  }
}

// Derived from the id, so that it stays the same while the program is edited.
static const char *made_up_address(Vm *vm, const char *id) {
  char address[] = "0x7f0000000000";
  uint32_t hash = str_hash(str_from(vm, id));
  for (int i = 12; hash; i--, hash >>= 4) address[i] = "0123456789abcdef"[hash & 15];
  return str_from(vm, address)->bytes;
}

static Record *put_struct(Memory *memory, Object *object, const char *id, const char *label) {
  Record *record = put_fields(memory->structs, NULL);
  put_text(record, "id", id);
  put_text(record, "label", label);
  put_text(record, "address", made_up_address(memory->ex->vm, id));
  memory->fields = put_list(record, "fields");
  put_header(memory, object);
  put_text(record, "ctype", put_body(memory, object));
  return record;
}

static void put_owned_tuple(Memory *memory, Type *owner, Tuple *tuple, const char *attribute) {
  if (!tuple) return;
  Explainer *ex = memory->ex;
  Record *record =
      put_struct(memory, as_object(tuple), tuple_id(ex, owner, attribute), tuple_label(ex, owner, attribute));
  put_text(record, "owner", node_id(ex, owner));
}

void put_memory(Explainer *ex) {
  Memory memory = {ex, put_list(ex->reply, "memory")};
  if (ex->request->omits_memory) return;
  count_references(ex, &memory.counts);
  for (const Box *node = ex->graph->first; node; node = node->next) {
    put_struct(&memory, node->object, node->id, node->name);
    Type *type = type_or_null(node->object);
    if (!type) continue;
    put_owned_tuple(&memory, type, type->bases, "__bases__");
    put_owned_tuple(&memory, type, type->mro, "__mro__");
  }
}
