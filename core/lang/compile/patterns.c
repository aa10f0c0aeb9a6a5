// The match statement. Each pattern takes its subject off the stack, or jumps to `failed` with whatever is left.
#include "lang/compile/compiler.h"

typedef struct {
  Label *failed;
  Dict *captures;      // name to the hidden variable that holds its value until the whole pattern has matched
  bool may_be_certain; // nothing that follows would be unreachable
} Matching;

static void compile_pattern(Compiler *c, Node *pattern, Matching m);

static bool is_wildcard(const Node *pattern) {
  return pattern->kind == NODE_CAPTURE_PATTERN && !pattern->name && !pattern->value;
}

static Variable *note_capture(Compiler *c, const Node *pattern, Str *name, Dict *captures) {
  if (dict_get_str(captures, name)) forbid(c, pattern, "multiple assignments to a name in one pattern");
  Variable *holder = mention(c, c->scope, str_format(c->vm, ".case %S", name), VARIABLE_BOUND);
  dict_set_str(c->vm, captures, name, holder);
  return holder;
}

static void capture(Compiler *c, const Node *pattern, Dict *captures) {
  emit_with(c, OP_STORE_FAST, 0, note_capture(c, pattern, pattern->name, captures));
}

static void compile_capture(Compiler *c, Node *pattern, Matching m) {
  if (pattern->value) {
    emit(c, OP_COPY, 1);
    compile_pattern(c, pattern->value, m);
  } else if (!m.may_be_certain) {
    forbid(c, pattern, "this pattern always matches, which makes the remaining patterns unreachable");
  }
  if (pattern->name) {
    capture(c, pattern, m.captures);
  } else {
    emit(c, OP_POP, 1);
  }
}

static void compile_alternatives(Compiler *c, Node *pattern, Matching m) {
  Label matched = {0};
  Dict *first = NULL;
  int depth = c->scope->depth;
  foreach (choice, pattern->items) {
    Label next = {0};
    Dict *captures = dict_new(c->vm);
    emit(c, OP_COPY, 1);
    compile_pattern(c, choice, (Matching){&next, captures, m.may_be_certain && !choice->next});
    if (!first) first = captures;
    bool binds_the_same = captures->count == first->count;
    for (int i = 0; binds_the_same && i < first->count; i++)
      binds_the_same &= !!dict_get_str(captures, as_str(first->entries[i].key));
    if (!binds_the_same) forbid(c, choice, "alternative patterns bind different names");
    emit_jump(c, OP_JUMP, &matched);
    place(c, &next);
    emit_set_depth(c, depth);
  }
  emit_jump(c, OP_JUMP, m.failed);
  place(c, &matched);
  emit(c, OP_POP, 1);
  for (int i = 0; first && i < first->count; i++) note_capture(c, pattern, as_str(first->entries[i].key), m.captures);
}

static void require_flag(Compiler *c, const Node *pattern, int flag, Matching m) {
  emit(c, OP_COPY, 1);
  emit(c, OP_HAS_FLAG, flag);
  mark_prefix_site(c, pattern, NULL);
  emit_jump(c, OP_JUMP_IF_FALSE, m.failed);
}

// A helper from the model _syntax has given the parts of the subject as a list, or None.
static void compile_parts(Compiler *c, Node *parts, int extra, Matching m) {
  emit_jump(c, OP_JUMP_IF_NONE, m.failed);
  emit(c, OP_UNPACK, count_nodes(parts) + extra);
  m.may_be_certain = true;
  foreach (part, parts) {
    bool is_wrapped = part->kind == NODE_STARRED || part->kind == NODE_PAIR || part->kind == NODE_KEYWORD;
    compile_pattern(c, is_wrapped ? part->value : part, m);
  }
}

// The shape has a letter for each item: x, or _ for a wildcard; *, or . for a starred wildcard.
static void compile_sequence(Compiler *c, Node *pattern, Matching m) {
  Node *star = find_node(pattern->items, NODE_STARRED);
  if (star && find_node(star->next, NODE_STARRED)) forbid(c, pattern, "multiple starred names in sequence pattern");
  Buffer shape = {0};
  foreach (item, pattern->items) {
    const char *letters = item == star ? "*." : "x_";
    buffer_add(c->vm, &shape, &letters[is_wildcard(item == star ? item->value : item)], 1);
  }
  require_flag(c, pattern, FLAG_SEQUENCE, m);
  EMIT_MODEL(c, "_syntax", "sequence_parts");
  emit(c, OP_SWAP, 2);
  emit_constant(c, buffer_to_str(c->vm, &shape));
  emit(c, OP_CALL, 2);
  compile_parts(c, pattern->items, 0, m);
}

static void compile_mapping(Compiler *c, Node *pattern, Matching m) {
  require_flag(c, pattern, FLAG_MAPPING, m);
  EMIT_MODEL(c, "_syntax", "mapping_parts");
  emit(c, OP_SWAP, 2);
  Dict literal_keys = {0};
  foreach (pair, pattern->items) {
    compile_expression(c, pair->key);
    int count = literal_keys.count;
    if (pair->key->kind == NODE_CONSTANT && dict_set(c->vm, &literal_keys, pair->key->constant, c->vm->none) &&
        literal_keys.count == count) {
      forbid(c, pattern, "mapping pattern checks duplicate key");
    }
  }
  emit(c, OP_TUPLE, count_nodes(pattern->items));
  emit_constant(c, bool_of(c->vm, pattern->name != NULL));
  emit(c, OP_CALL, 3);
  compile_parts(c, pattern->items, pattern->name != NULL, m);
  if (pattern->name) capture(c, pattern, m.captures);
}

static void compile_class_pattern(Compiler *c, Node *pattern, Matching m) {
  compile_expression(c, pattern->value);
  emit_at_site(c, OP_MATCH_CLASS, 0, pattern);
  emit_jump(c, OP_JUMP_IF_FALSE, m.failed);
  if (!pattern->arguments) {
    emit(c, OP_POP, 2);
    return;
  }
  Tuple *keywords = keyword_names(c, pattern->arguments);
  if (!keywords) keywords = c->vm->empty_tuple;
  EMIT_MODEL(c, "_syntax", "class_parts");
  emit(c, OP_SWAP, 3);
  emit_constant(c, int_new(c->vm, count_nodes(pattern->arguments) - keywords->count));
  emit_constant(c, keywords);
  emit(c, OP_CALL, 4);
  compile_parts(c, pattern->arguments, 0, m);
}

static void compile_value(Compiler *c, Node *value, Matching m) {
  compile_expression(c, value);
  const Object *constant = value->kind == NODE_CONSTANT ? value->constant : NULL;
  bool is_singleton = constant == c->vm->none || constant == c->vm->yes || constant == c->vm->no;
  emit(c, is_singleton ? OP_IS : OP_COMPARE, is_singleton ? 0 : COMPARE_EQ);
  emit_jump(c, OP_JUMP_IF_FALSE, m.failed);
}

static void compile_pattern(Compiler *c, Node *pattern, Matching m) {
  c->line = pattern->at.line;
  switch (pattern->kind) {
    case NODE_CAPTURE_PATTERN: compile_capture(c, pattern, m); break;
    case NODE_OR_PATTERN: compile_alternatives(c, pattern, m); break;
    case NODE_SEQUENCE_PATTERN: compile_sequence(c, pattern, m); break;
    case NODE_MAPPING_PATTERN: compile_mapping(c, pattern, m); break;
    case NODE_CLASS_PATTERN: compile_class_pattern(c, pattern, m); break;
    default: compile_value(c, pattern, m);
  }
}

void compile_match(Compiler *c, Node *node) {
  Label end = {0};
  compile_expression(c, node->value);
  int depth = c->scope->depth;
  foreach (option, node->items) {
    Label failed = {0};
    Dict *captures = dict_new(c->vm);
    emit_line(c, option);
    emit(c, OP_COPY, 1);
    compile_pattern(c, option->target, (Matching){&failed, captures, option->value || !option->next});
    for (int i = 0; i < captures->count; i++) {
      emit_with(c, OP_LOAD_FAST, 0, captures->entries[i].value);
      emit_store(c, as_str(captures->entries[i].key));
    }
    if (option->value) compile_condition(c, option->value, false, &failed);
    emit(c, OP_POP, 1);
    compile_nested(c, option->body);
    emit_jump(c, OP_JUMP, &end);
    place(c, &failed);
    emit_set_depth(c, depth);
  }
  emit(c, OP_POP, 1);
  place(c, &end);
}
