// The % operator of str, as in "%5.2f" % price. It reads each conversion into a Format, and leaves the layout to
// format_spec.c, which f-strings use too.
#include "builtins/numbers/numbers.h"
#include "builtins/text/text.h"
#include <string.h>

typedef struct {
  Object *operand;
  Object *const *items;
  int count, used;
  bool is_mapping; // the operand can be asked for a key, so it need not be used up
  Object *key;     // of the latest "%(key)s"
  Str *last_piece;
} Values;

static Object *next_value(Vm *vm, Values *values) {
  if (values->key) return refuse(vm, "a format string that mixes keys and positions");
  if (values->used == values->count) return type_error(vm, MSG_PERCENT_TOO_FEW, values->count);
  return values->items[values->used++];
}

// `rest` starts after the parenthesis that opens the key.
static Object *keyed_value(Vm *vm, Values *values, Piece *rest) {
  if (!values->is_mapping) return type_error(vm, MSG_PERCENT_MAPPING, values->operand);
  const char *start = rest->start;
  for (int open = 1; open > 0; rest->start++) {
    if (rest->start == rest->end) return raise_unworded(vm, VALUE_ERROR);
    open += (*rest->start == '(') - (*rest->start == ')');
  }
  if (values->used) return refuse(vm, "a format string that mixes keys and positions");
  values->key = piece_to_str(vm, (Piece){start, rest->start - 1});
  return values->key ? get_item(vm, values->operand, values->key) : NULL;
}

// A width or a precision, written out or taken from the values by a star; 0 if there is none.
static int read_amount(Vm *vm, Values *values, Piece *rest) {
  if (!take_one_of(rest, "*")) {
    int count = read_count(vm, rest);
    return count < 0 ? 0 : count;
  }
  Object *amount = next_value(vm, values);
  if (amount && !is_int(amount)) raise_unworded(vm, TYPE_ERROR);
  if (!amount || failed(vm)) return 0;
  if (magnitude_of(int_value(amount)) <= MEMORY_LIMIT) return (int)int_value(amount);
  afford(vm, MEMORY_LIMIT, 2);
  return 0;
}

static Format read_flags(Vm *vm, Values *values, Piece *rest) {
  Format format = {.fill = ' ', .align = '>', .precision = -1};
  for (char flag = 0; (flag = take_one_of(rest, "-+ #0"));) {
    if (flag == '-' || (flag == '0' && format.align != '<')) format.align = flag == '-' ? '<' : '=';
    if (flag == '+' || (flag == ' ' && !format.sign)) format.sign = flag;
    format.is_alternate |= flag == '#';
  }
  format.width = read_amount(vm, values, rest);
  if (format.width < 0) {
    format.width = -format.width;
    format.align = '<';
  }
  if (!failed(vm) && take_one_of(rest, ".")) {
    int precision = read_amount(vm, values, rest);
    format.precision = precision < 0 ? 0 : precision;
  }
  take_one_of(rest, "hlL");
  format.type = (uint32_t)take_one_of(rest, "sracdiuoxXeEfFgG%");
  if (format.align == '=' && !strchr("srac", (int)format.type)) format.fill = '0';
  return format;
}

// Which of the values is at fault, as a message names it: by its key, by its number, or not at all.
static Str *place_of_value(Vm *vm, const Values *values) {
  if (values->key) return str_format(vm, " %R", values->key);
  return is_tuple(values->operand) ? str_format(vm, " %d", values->used) : str_from(vm, "");
}

static void reject_value(Vm *vm, const char *message, const Values *values, const Format *format, Object *value) {
  Str *place = place_of_value(vm, values);
  if (place) type_error(vm, message, place, format->type, value);
}

static void add_int(Vm *vm, Buffer *out, const Values *values, const Format *format, Object *value) {
  bool is_decimal = strchr("diu", (int)format->type);
  int64_t index = 0;
  Object *number = is_int(value) ? value : NULL;
  if (!number && is_decimal) number = number_to_int(vm, value);
  if (!number && !is_decimal && has_index(vm, value) && index_of(vm, value, &index)) number = int_new(vm, index);
  if (number)
    add_formatted_int(vm, out, format, int_value(number));
  else if (!failed(vm) || catch_error(vm, TYPE_ERROR))
    reject_value(vm, is_decimal ? MSG_PERCENT_NUMBER : MSG_PERCENT_INTEGER, values, format, value);
}

static void add_float(Vm *vm, Buffer *out, const Values *values, const Format *format, Object *value) {
  double real = 0;
  if (float_argument(vm, value, &real))
    add_formatted_float(vm, out, format, real);
  else if (has(vm, PERCENT_COUNTS_ARGUMENTS) && catch_error(vm, TYPE_ERROR))
    reject_value(vm, MSG_PERCENT_NUMBER, values, format, value);
}

static Str *character_of(Vm *vm, Object *value) {
  if (is_str(value) && as_str(value)->length == 1) return as_str(value);
  if (is_int(value)) return as_str(character_new(vm, int_value(value)));
  return is_str(value) ? raise_unworded(vm, TYPE_ERROR) : refuse(vm, "%%c of a %T", value);
}

// `rest` starts after the percent sign.
static void add_conversion(Vm *vm, Buffer *out, Values *values, Piece *rest) {
  Object *value = take_one_of(rest, "(") ? keyed_value(vm, values, rest) : NULL;
  if (failed(vm)) return;
  Format format = read_flags(vm, values, rest);
  if (format.type == '%') refuse(vm, "flags between two percent signs");
  bool is_cut_short = !format.type && rest->start == rest->end;
  if (!failed(vm) && !value && !is_cut_short) value = next_value(vm, values);
  if (failed(vm)) return;
  if (!format.type || !value) {
    raise_unworded(vm, VALUE_ERROR);
  } else if (strchr("srac", (int)format.type)) {
    Str *text = format.type == 'c' ? character_of(vm, value) : convert_for_format(vm, value, format.type);
    if (format.type == 'c') format.precision = -1;
    if (!text) return;
    add_formatted_text(vm, out, &format, text);
    values->last_piece = text;
  } else if (strchr("diuoxX", (int)format.type)) {
    add_int(vm, out, values, &format, value);
  } else {
    add_float(vm, out, values, &format, value);
  }
}

Object *str_format_percent(Vm *vm, const Args *args) {
  Object *operand = args->items[0];
  Values values = {operand, args->items, 1};
  if (is_tuple(operand))
    values = (Values){operand, as_sequence(operand)->items, as_sequence(operand)->count};
  else
    values.is_mapping = !is_str(operand) && find_special(vm, operand, NAME_GETITEM);
  values.last_piece = as_str(args->self);
  Buffer out = {0};
  Piece rest = piece_of(as_str(args->self));
  spend_on_bytes(vm, (int64_t)piece_size(rest));
  for (const char *mark = NULL; !failed(vm) && (mark = memchr(rest.start, '%', piece_size(rest))) && spend(vm, 1);) {
    buffer_add(vm, &out, rest.start, (size_t)(mark - rest.start));
    rest.start = mark + 1;
    if (take_one_of(&rest, "%"))
      buffer_add_text(vm, &out, "%");
    else
      add_conversion(vm, &out, &values, &rest);
  }
  buffer_add(vm, &out, rest.start, piece_size(rest));
  if (!failed(vm) && values.used < values.count && !values.is_mapping)
    type_error(vm, MSG_PERCENT_TOO_MANY, values.used, values.count);
  return filled_template(vm, &out, values.last_piece);
}
