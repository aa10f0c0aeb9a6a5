// What the library models may ask about numbers and text (see lib/_model/values.pyi).
#include "builtins/numbers/numbers.h"
#include "builtins/text/text.h"
#include "object/unicode.h"

static Object *has_type(Vm *vm, const Args *args) {
  bool found = false;
  for (int i = 1; i < args->count && !found; i++) found = is_a(args->items[0], as_type(args->items[i]));
  return bool_of(vm, found);
}

enum { AS_INDEX, AS_SIZE, AS_INTEGER };

static Object *as_int(Vm *vm, const Args *args) {
  static bool (*const readers[])(Vm *, Object *, int64_t *) = {index_of, size_argument, integer_argument};
  int64_t value = 0;
  return readers[args->variant](vm, args->items[0], &value) ? int_new(vm, value) : NULL;
}

static Object *as_float(Vm *vm, const Args *args) {
  double value = 0;
  return float_argument(vm, args->items[0], &value) ? float_new(vm, value) : NULL;
}

static Object *unmodelled_warning(Vm *vm, const Args *args) {
  return none_if(vm, skip_warning(vm, as_str(args->items[0])->bytes));
}
static Object *bound_special(Vm *vm, const Args *args) {
  Object *value = args->items[0], *found = type_lookup(vm, type_of(value), intern_str(vm, as_str(args->items[1])));
  if (found == vm->none) return refuse(vm, "%S set to None", args->items[1]);
  return found ? bind(vm, found, value, type_of(value)) : vm->none;
}

static Object *bytes_text(Vm *vm, const Args *args) {
  const Str *data = as_str(args->items[0]);
  if (!spend(vm, data->size)) return NULL;
  Buffer out = {0};
  for (int i = 0; i < data->size; i++) buffer_add_code_point(vm, &out, (uint8_t)data->bytes[i]);
  return finished_text(vm, &out);
}

static Object *make_bytes(Vm *vm, const Args *args) {
  const Str *text = as_str(args->items[1]);
  if (!spend(vm, text->length)) return NULL;
  char *bytes = allocate(vm, (size_t)text->length + 1);
  const char *at = text->bytes;
  for (int i = 0; i < text->length; i++) bytes[i] = (char)utf8_next(&at);
  return retyped_text(vm, bytes_new(vm, bytes, text->length), as_type(args->items[0]));
}

// Every machine that we run on keeps the lowest byte first, as CPython's usual ones do.
static Object *float_to_bytes(Vm *vm, const Args *args) {
  double wide = float_value(args->items[0]);
  float narrow = (float)wide;
  size_t size = (size_t)int_value(args->items[1]);
  return as_object(bytes_new(vm, size == sizeof wide ? (const char *)&wide : (const char *)&narrow, size));
}

static Object *float_from_bytes(Vm *vm, const Args *args) {
  const Str *data = as_str(args->items[0]);
  double wide = 0;
  float narrow = 0;
  bool is_wide = data->size == sizeof wide;
  memcpy(is_wide ? (void *)&wide : (void *)&narrow, data->bytes, data->size);
  return float_new(vm, is_wide ? wide : narrow);
}

static Object *utf8_bytes(Vm *vm, const Args *args) {
  const Str *text = as_str(args->items[0]);
  return spend(vm, text->size) ? as_object(bytes_new(vm, text->bytes, text->size)) : NULL;
}

static Object *class_of_character(Vm *vm, const Args *args) {
  const char *at = as_str(args->items[0])->bytes;
  CharClass class = known_char_class(vm, utf8_next(&at));
  return failed(vm) ? NULL : int_new(vm, class);
}

const MethodDef value_primitives[] = {
    {"has_type", has_type, 2, ANY_COUNT},
    {"as_index", as_int, 1, 1, AS_INDEX},
    {"as_size", as_int, 1, 1, AS_SIZE},
    {"as_integer", as_int, 1, 1, AS_INTEGER},
    {"as_float", as_float, 1, 1},
    {"unmodelled_warning", unmodelled_warning, 1, 1},
    {"bound_special", bound_special, 2, 2},
    {"bytes_text", bytes_text, 1, 1},
    {"make_bytes", make_bytes, 2, 2},
    {"float_to_bytes", float_to_bytes, 2, 2},
    {"float_from_bytes", float_from_bytes, 1, 1},
    {"utf8_bytes", utf8_bytes, 1, 1},
    {"char_class", class_of_character, 1, 1},
    {0},
};
