// str.format and str.format_map: finding each {field} of a template and the value that it names.
#include "builtins/text/text.h"
#include <string.h>

typedef struct {
  const Args *args; // NULL for format_map
  Object *named;    // a mapping
  Str *last_piece;
  int next_index;
  bool is_numbered; // some field has given its own index
} Fields;

static bool add_template(Vm *vm, Buffer *out, Fields *fields, Piece rest, int depth);

// Takes text off the front of `rest`, up to any of `stops`.
static Piece take_until(Piece *rest, const char *stops) {
  Piece taken = {rest->start, rest->start};
  while (taken.end < rest->end && !(*taken.end && strchr(stops, *taken.end))) taken.end++;
  rest->start = taken.end;
  return taken;
}

// A key of nothing but digits is an int.
static Object *key_of(Vm *vm, Piece name) {
  Piece digits = name;
  int index = read_count(vm, &digits);
  return index >= 0 && digits.start == digits.end ? int_new(vm, index) : piece_to_str(vm, name);
}

static Object *first_value(Vm *vm, Fields *fields, Piece name) {
  bool is_automatic = name.start == name.end;
  Object *key = is_automatic ? int_new(vm, fields->next_index++) : key_of(vm, name);
  if (!key || is_str(key)) return key ? get_item(vm, fields->named, key) : NULL;
  fields->is_numbered |= !is_automatic;
  if (fields->is_numbered && fields->next_index > 0) {
    const char *manual = "manual field specification", *automatic = "automatic field numbering";
    return raise_error(vm, VALUE_ERROR, "cannot switch from %s to %s", is_automatic ? manual : automatic,
                       is_automatic ? automatic : manual);
  }
  if (!fields->args) return raise_error(vm, VALUE_ERROR, "Format string contains positional fields");
  if (int_value(key) >= fields->args->count) return raise_error(vm, INDEX_ERROR, MSG_FORMAT_INDEX, int_value(key));
  return fields->args->items[int_value(key)];
}

// The value of a name such as "0.real" or "table[key]".
static Object *named_value(Vm *vm, Fields *fields, Piece name) {
  Object *value = first_value(vm, fields, take_until(&name, ".["));
  while (value && name.start < name.end) {
    char opener = take_one_of(&name, ".[");
    Piece part = take_until(&name, opener == '.' ? ".[" : "]");
    if (!opener || part.start == part.end || (opener == '[' && !take_one_of(&name, "]")))
      return raise_unworded(vm, VALUE_ERROR);
    Object *key = opener == '.' ? piece_to_str(vm, part) : key_of(vm, part);
    if (!key) return NULL;
    value = opener == '.' ? get_attr(vm, value, intern_str(vm, as_str(key))) : get_item(vm, value, key);
  }
  return value;
}

// A field's name ends at the first "!", ":" or brace that is outside square brackets.
static Piece take_name(Piece *rest) {
  const char *start = rest->start;
  while (take_until(rest, "[!:{}"), take_one_of(rest, "[")) take_until(rest, "]");
  return (Piece){start, rest->start};
}

// A specification may hold fields of its own, so it ends at the brace that balances the field's.
static Piece take_spec(Piece *rest) {
  Piece spec = {rest->start, rest->start};
  for (int open = 1; spec.end < rest->end; spec.end++)
    if ((open += (*spec.end == '{') - (*spec.end == '}')) == 0) break;
  rest->start = spec.end;
  return spec;
}

// The fields of a specification lie a second pair of frames deep.
static bool expand_spec(Vm *vm, Buffer *out, Fields *fields, Piece spec, int depth) {
  if (!descend_by(vm, DEPTH_OF_CALL)) return false;
  bool is_expanded = add_template(vm, out, fields, spec, depth + 1);
  ascend_by(vm, DEPTH_OF_CALL);
  return is_expanded;
}

// `rest` starts after the field's opening brace.
static bool add_field(Vm *vm, Buffer *out, Fields *fields, Piece *rest, int depth) {
  Piece name = take_name(rest);
  if (rest->start == rest->end) return raise_error(vm, VALUE_ERROR, "expected '}' before end of string");
  bool converts = take_one_of(rest, "!");
  char conversion = converts ? take_one_of(rest, "sra") : 0;
  if (converts && !conversion) return refuse(vm, "an unknown conversion in a format string");
  Piece spec = take_one_of(rest, ":") ? take_spec(rest) : (Piece){rest->start, rest->start};
  if (!take_one_of(rest, "}")) return raise_unworded(vm, VALUE_ERROR);
  Object *value = named_value(vm, fields, name);
  if (value && conversion) value = as_object(convert_for_format(vm, value, conversion));
  Buffer expanded = {0};
  if (!value || (spec.start < spec.end && !expand_spec(vm, &expanded, fields, spec, depth))) return false;
  Str *text = format_object(vm, value, buffer_to_str(vm, &expanded));
  if (!text) return false;
  buffer_add_str(vm, out, text);
  fields->last_piece = text;
  return !failed(vm);
}

static bool add_template(Vm *vm, Buffer *out, Fields *fields, Piece rest, int depth) {
  while (rest.start < rest.end) {
    Piece literal = take_until(&rest, "{}");
    buffer_add(vm, out, literal.start, piece_size(literal));
    const char brace[] = {take_one_of(&rest, "{}"), 0};
    if (!*brace) break;
    if (depth > 1) return raise_error(vm, VALUE_ERROR, "Max string recursion exceeded");
    if (take_one_of(&rest, brace))
      buffer_add_text(vm, out, brace);
    else if (*brace == '}' || rest.start == rest.end)
      return raise_error(vm, VALUE_ERROR, "Single '%s' encountered in format string", brace);
    else if (!add_field(vm, out, fields, &rest, depth))
      return false;
  }
  return true;
}

Object *str_format_fields(Vm *vm, const Args *args) {
  Fields fields = {args->variant ? NULL : args, args->variant ? args->items[0] : as_object(keywords_to_dict(vm, args))};
  fields.last_piece = as_str(args->self);
  Buffer out = {0};
  if (spend(vm, as_str(args->self)->size)) add_template(vm, &out, &fields, piece_of(as_str(args->self)), 0);
  return filled_template(vm, &out, fields.last_piece);
}
