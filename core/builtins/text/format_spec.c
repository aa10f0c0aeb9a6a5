// Format specifications, as in f"{price:>10,.2f}": reading one, and laying out text and numbers by it.
#include "builtins/numbers/numbers.h"
#include "builtins/text/text.h"
#include "catalog/ascii.h"
#include <ctype.h>
#include <math.h>
#include <string.h>

enum { DEFAULT_PRECISION = 6 };

// Pads `prefix` and `body` together to the width. Only the alignment "=" parts them.
static void add_padded(Vm *vm, Buffer *out, const Format *format, char align, const char *prefix, Piece body) {
  int missing = format->width - (int)strlen(prefix) - count_characters(body);
  if (format->align) align = format->align;
  if (missing < 0) missing = 0;
  int before = missing;
  if (align == '<') before = 0;
  if (align == '^') before = missing / 2;
  if (align == '=') buffer_add_text(vm, out, prefix);
  add_repeated(vm, out, format->fill, before);
  if (align != '=') buffer_add_text(vm, out, prefix);
  buffer_add(vm, out, body.start, piece_size(body));
  add_repeated(vm, out, format->fill, missing - before);
}

void add_formatted_text(Vm *vm, Buffer *out, const Format *format, const Str *text) {
  Piece body = piece_of(text);
  if (format->precision >= 0 && format->precision < text->length)
    body.end = skip_characters(text->bytes, format->precision);
  add_padded(vm, out, format, '<', "", body);
}

// Adds a number whose text starts with `whole` digits; these are the ones that are grouped.
static void add_number(Vm *vm, Buffer *out, const Format *format, const char *prefix, const Buffer *text, int whole) {
  int group = *prefix_of((char)format->type) ? 4 : 3, places = whole;
  // Zeros that pad a grouped number are grouped too.
  if (format->grouping && whole > 0 && format->fill == '0' && format->align == '=') {
    int room = format->width - (int)strlen(prefix) - ((int)text->size - whole);
    int fitting = room - (room - 1) / (group + 1);
    if (fitting > places) places = fitting;
  }
  if (failed(vm) || !spend(vm, places)) return;
  Buffer body = {0};
  for (int place = places; place > 0; place--) {
    buffer_add(vm, &body, place > whole ? "0" : text->bytes + whole - place, 1);
    if (format->grouping && place > 1 && (place - 1) % group == 0) buffer_add(vm, &body, &format->grouping, 1);
  }
  buffer_add(vm, &body, text->bytes + whole, text->size - whole);
  if (!failed(vm)) add_padded(vm, out, format, '>', prefix, (Piece){body.bytes, body.bytes + body.size});
}

static const char *sign_of(const Format *format, bool is_negative) {
  if (is_negative) return "-";
  if (format->sign == '+') return "+";
  return format->sign == ' ' ? " " : "";
}

void add_formatted_int(Vm *vm, Buffer *out, const Format *format, int64_t value) {
  Buffer digits = {0}, text = {0};
  add_digits(vm, &digits, magnitude_of(value), (char)format->type);
  add_repeated(vm, &text, '0', format->precision - (int64_t)digits.size);
  buffer_add(vm, &text, digits.bytes, digits.size);
  Str *prefix =
      str_format(vm, "%s%s", sign_of(format, value < 0), format->is_alternate ? prefix_of((char)format->type) : "");
  add_number(vm, out, format, prefix->bytes, &text, (int)text.size);
}

static bool shows_only_zeros(const Buffer *text) {
  for (size_t i = 0; i < text->size && tolower(text->bytes[i]) != 'e'; i++)
    if (text->bytes[i] != '0' && text->bytes[i] != '.') return false;
  return true;
}

void add_formatted_float(Vm *vm, Buffer *out, const Format *format, double value) {
  char type = (char)format->type;
  if (type == '%') type = 'f';
  if (type == 'n') type = 'g';
  int precision = format->precision < 0 && type ? DEFAULT_PRECISION : format->precision;
  Buffer text = {0};
  add_float_digits(vm, &text, format->type == '%' ? value * 100 : value, type, precision, format->is_alternate);
  bool is_negative = signbit(value) && !isnan(value) && !(format->drops_zero_sign && shows_only_zeros(&text));
  if (format->type == '%') buffer_add_text(vm, &text, "%");
  int whole = 0;
  while ((size_t)whole < text.size && is_decimal_digit(text.bytes[whole])) whole++;
  add_number(vm, out, format, sign_of(format, is_negative), &text, whole);
}

int read_count(Vm *vm, Piece *rest) {
  int64_t count = -1;
  for (; rest->start < rest->end && is_decimal_digit(*rest->start); rest->start++) {
    count = (count < 0 ? 0 : count * 10) + *rest->start - '0';
    if (count > MEMORY_LIMIT) {
      afford(vm, count, 1);
      return 0;
    }
  }
  return (int)count;
}

char take_one_of(Piece *rest, const char *choices) {
  return rest->start < rest->end && *rest->start && strchr(choices, *rest->start) ? *rest->start++ : 0;
}

static void read_padding(Vm *vm, Piece *rest, Format *format, bool is_text) {
  Piece after_fill = *rest;
  uint32_t fill = utf8_next(&after_fill.start);
  bool has_fill = (format->align = take_one_of(&after_fill, "<>=^"));
  if (has_fill)
    *rest = after_fill;
  else
    format->align = take_one_of(rest, "<>=^");
  format->fill = has_fill ? fill : ' ';
  format->sign = take_one_of(rest, "+- ");
  format->drops_zero_sign = has(vm, FORMAT_DROPS_ZERO_SIGN) && take_one_of(rest, "z");
  format->is_alternate = take_one_of(rest, "#");
  if (!has_fill && take_one_of(rest, "0")) {
    format->fill = '0';
    if (!format->align && !(is_text && has(vm, ZERO_PADS_TEXT))) format->align = '=';
  }
  format->width = read_count(vm, rest);
}

static bool is_one_of(uint32_t type, const char *choices) {
  return type > 0 && type < 128 && strchr(choices, (int)type);
}

static uint32_t default_type_for(const Object *value) {
  if (is_str(value)) return 's';
  return is_int(value) ? 'd' : 0;
}

static bool read_format(Vm *vm, Object *value, const Str *spec, Format *format) {
  Piece rest = piece_of(spec);
  read_padding(vm, &rest, format, is_str(value));
  format->grouping = take_one_of(&rest, ",_");
  if (format->grouping && take_one_of(&rest, ",_")) return raise_unworded(vm, VALUE_ERROR);
  bool has_precision = take_one_of(&rest, ".");
  format->precision = has_precision ? read_count(vm, &rest) : -1;
  if (has_precision && has(vm, FORMAT_GROUPS_FRACTION) && take_one_of(&rest, ",_"))
    return refuse(vm, "grouping the digits of a fraction");
  if (has_precision && format->precision < 0) return raise_error(vm, VALUE_ERROR, "Format specifier missing precision");
  format->type = rest.start < rest.end ? utf8_next(&rest.start) : default_type_for(value);
  if (rest.start < rest.end) return raise_error(vm, VALUE_ERROR, MSG_INVALID_FORMAT, spec, value);
  if (format->type && (format->type <= ' ' || format->type > '~')) return raise_unworded(vm, VALUE_ERROR);
  if (format->grouping && format->type &&
      !is_one_of(format->type, format->grouping == '_' ? "boxXdeEfFgG%" : "deEfFgG%"))
    return raise_error(vm, VALUE_ERROR, "Cannot specify '%c' with '%c'.", format->grouping, format->type);
  return !failed(vm);
}

static void format_text(Vm *vm, Buffer *out, const Format *format, const Str *text) {
  if (format->sign || format->drops_zero_sign || format->is_alternate)
    raise_unworded(vm, VALUE_ERROR);
  else if (format->align == '=')
    raise_error(vm, VALUE_ERROR, "'=' alignment not allowed in string format specifier");
  else
    add_formatted_text(vm, out, format, text);
}

static void format_int(Vm *vm, Buffer *out, const Format *format, int64_t value) {
  if (format->precision >= 0) {
    raise_error(vm, VALUE_ERROR, "Precision not allowed in integer format specifier");
  } else if (format->drops_zero_sign || (format->type == 'c' && (format->sign || format->is_alternate))) {
    raise_unworded(vm, VALUE_ERROR);
  } else if (format->type == 'c') {
    Object *character = character_new(vm, value);
    if (character) add_padded(vm, out, format, '>', "", piece_of(as_str(character)));
  } else {
    add_formatted_int(vm, out, format, value);
  }
}

Object *format_method(Vm *vm, const Args *args) {
  Object *value = args->self;
  if (!is_str(args->items[0])) return raise_unworded(vm, TYPE_ERROR);
  const Str *spec = as_str(args->items[0]);
  if (spec->size == 0) return as_object(str_of(vm, value));
  Format format = {0};
  if (!spend(vm, spec->size) || !read_format(vm, value, spec, &format)) return NULL;
  Buffer out = {0};
  double real = 0;
  if (is_str(value) && format.type == 's') {
    format_text(vm, &out, &format, as_str(value));
    if (!failed(vm) && out.size == (size_t)as_str(value)->size && format.precision < 0) return value;
  } else if (is_int(value) && is_one_of(format.type, "bcdoxXn")) {
    format_int(vm, &out, &format, int_value(value));
  } else if (is_str(value) || (format.type && !is_one_of(format.type, "eEfFgGn%"))) {
    raise_error(vm, VALUE_ERROR, "Unknown format code '%c' for object of type '%T'", format.type, value);
  } else if (float_argument(vm, value, &real)) {
    add_formatted_float(vm, &out, &format, real);
  }
  return finished_text(vm, &out);
}

Object *filled_template(Vm *vm, const Buffer *out, Str *last_piece) {
  Object *text = finished_text(vm, out);
  return text && out->size && str_equal(as_str(text), last_piece) ? as_object(last_piece) : text;
}

Str *convert_for_format(Vm *vm, Object *value, uint32_t conversion) {
  if (conversion == 's') return str_of(vm, value);
  return conversion == 'r' ? repr_of(vm, value) : ascii_of(vm, value);
}
