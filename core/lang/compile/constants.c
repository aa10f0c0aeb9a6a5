// Constants. `is` can tell which ones CPython computes while compiling and which it shares, so we do the same.
#include "lang/compile/compiler.h"

static bool looks_like_a_name(const Str *text) {
  for (int i = 0; i < text->size; i++) {
    if (!is_word_byte(text->bytes[i])) return false;
  }
  return text->size == text->length;
}

// Text that is equal only for constants of the same type and value; NULL for those that are unique already.
static Str *sharing_key(Vm *vm, Object *constant) {
  Buffer key = {0};
  buffer_add(vm, &key, &(char){(char)storage_of(constant)}, 1);
  if (is_str(constant) || is_bytes(constant)) {
    buffer_add_str(vm, &key, as_str(constant));
  } else if (is_tuple(constant)) {
    Tuple *tuple = as_sequence(constant);
    buffer_add(vm, &key, (const char *)tuple->items, (size_t)tuple->count * sizeof(Object *));
  } else if (is_float(constant)) {
    buffer_add(vm, &key, (const char *)&((Float *)constant)->value, sizeof(double));
  } else if (type_of(constant) == vm->types.integer) {
    buffer_add(vm, &key, (const char *)&((Int *)constant)->value, sizeof(int64_t));
  } else {
    return NULL;
  }
  return intern(vm, key.bytes, key.size);
}

Object *constant_of(Compiler *c, const Node *node) {
  Object *constant = node->constant;
  Str *text = is_str(constant) ? as_str(constant) : NULL;
  if (text && (looks_like_a_name(text) || is_latin1_character(text->bytes, text->size)))
    return as_object(intern_str(c->vm, text));
  bool stays_apart = c->source->is_library || (node->is_folded && !has(c->vm, FOLDED_CONSTANTS_SHARED));
  Str *key = stays_apart ? NULL : sharing_key(c->vm, constant);
  if (!key) return constant;
  Object *shared = dict_get_str(c->scope->constants, key);
  if (!shared) dict_set_str(c->vm, c->scope->constants, key, constant);
  return shared ? shared : constant;
}

static bool is_modest_int(const Object *object) {
  return is_int(object) && int_value(object) > -INT32_MAX && int_value(object) < INT32_MAX;
}

static int64_t sequence_length(Object *object) {
  if (is_tuple(object)) return as_sequence(object)->count;
  return is_str(object) || is_bytes(object) ? as_str(object)->length : -1;
}

static bool can_fold_numbers(BinaryOp op, Object *left, Object *right) {
  if (op <= BINARY_MUL) return true;
  if (op == BINARY_MATMUL) return false;
  if (op <= BINARY_MOD) return is_int(right) ? int_value(right) != 0 : float_value(right) != 0;
  if (!is_int(left) || !is_int(right) || int_value(left) < 0 || int_value(right) < 0) return false;
  int bits = 64 - __builtin_clzll((uint64_t)int_value(left) | 1);
  if (op == BINARY_POW) return (bits - (int_value(left) == 2)) * int_value(right) < 63;
  return op != BINARY_LSHIFT || bits + int_value(right) < 63;
}

// Only what can neither raise nor be refused is tried.
static bool can_fold(Vm *vm, BinaryOp op, Object *left, Object *right) {
  if ((is_modest_int(left) || is_float(left)) && (is_modest_int(right) || is_float(right))) {
    return can_fold_numbers(op, left, right);
  }
  int64_t length = sequence_length(left);
  if (length < 0)
    return op == BINARY_MUL && is_modest_int(left) && sequence_length(right) >= 0 && can_fold(vm, op, right, left);
  bool folds_long = has(vm, LONG_CONSTANTS_FOLDED);
  int longest = is_tuple(left) ? 256 : 4096;
  if (!folds_long) longest = 20;
  if (op == BINARY_MUL) return is_modest_int(right) && length * int_value(right) <= longest;
  return op == BINARY_ADD && type_of(left) == type_of(right) &&
         length + sequence_length(right) <= (folds_long ? 4096 : 20);
}

static Object *fold_binary(Compiler *c, Node *chain) {
  Object *left = fold_constant(c, chain->value);
  foreach (operand, chain->items) {
    Object *right = left ? fold_constant(c, operand->value) : NULL;
    if (!right || !can_fold(c->vm, (BinaryOp)operand->op, left, right)) return NULL;
    left = binary_op(c->vm, (BinaryOp)operand->op, left, right);
  }
  return left;
}

static Object *fold_unary(Compiler *c, Node *node) {
  Object *operand = node->op == TOKEN_NOT ? NULL : fold_constant(c, node->value);
  bool is_number = operand && ((is_float(operand) && node->op != TOKEN_TILDE) ||
                               (type_of(operand) == c->vm->types.integer && int_value(operand) != INT64_MIN));
  return is_number ? unary_op(c->vm, unary_operator(node), operand) : NULL;
}

Object *fold_items(Compiler *c, Node *items) {
  foreach (item, items) {
    if (!fold_constant(c, item)) return NULL;
  }
  Tuple *tuple = tuple_new(c->vm, count_nodes(items));
  Object **place = tuple->items;
  foreach (item, items) *place++ = constant_of(c, item);
  return as_object(tuple);
}

// A node that folds becomes a constant, and one that does not is marked, so that each is tried once.
Object *fold_constant(Compiler *c, Node *node) {
  if (node->kind == NODE_CONSTANT) return node->constant;
  if (node->is_unfoldable) return NULL;
  Object *value = NULL;
  if (node->kind == NODE_BINARY) value = fold_binary(c, node);
  if (node->kind == NODE_UNARY) value = fold_unary(c, node);
  if (node->kind == NODE_TUPLE) value = fold_items(c, node->items);
  node->is_folded = value;
  node->is_unfoldable = !value;
  if (!value) return NULL;
  node->kind = NODE_CONSTANT;
  return node->constant = value;
}

static size_t margin_of_later_lines(const char *text) {
  size_t margin = SIZE_MAX;
  while ((text = strchr(text, '\n'))) {
    size_t indent = strspn(++text, " ");
    if (text[indent] != '\n' && indent < margin) margin = indent;
  }
  return margin == SIZE_MAX ? 0 : margin;
}

static Object *without_margin(Vm *vm, Object *doc) {
  if (strchr(as_str(doc)->bytes, '\t')) doc = call_method(vm, doc, "expandtabs", NULL, NULL);
  if (!doc) return NULL;
  const char *at = as_str(doc)->bytes;
  const char *end = at + as_str(doc)->size;
  size_t margin = margin_of_later_lines(at);
  size_t to_skip = SIZE_MAX;
  Buffer text = {0};
  for (; at < end; at++) {
    if (*at == ' ' && to_skip > 0) {
      to_skip--;
    } else {
      to_skip = *at == '\n' ? margin : 0;
      buffer_add(vm, &text, at, 1);
    }
  }
  return as_object(buffer_to_str(vm, &text));
}

Object *docstring_of(Compiler *c, const Node *body) {
  if (!is_docstring(body)) return NULL;
  Object *doc = body->value->constant;
  return has(c->vm, DOCSTRINGS_DEDENTED) ? without_margin(c->vm, doc) : doc;
}
