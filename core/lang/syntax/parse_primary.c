// Parses atoms, displays and comprehensions, and the calls, subscripts and attributes that follow them.
#include "lang/syntax/parser.h"

Node *parse_name(Parser *p) {
  Node *name = start_node(p, NODE_NAME);
  name->name = expect_name(p);
  return name;
}

static Node *parse_for_clause(Parser *p) {
  Node *clause = start_node(p, NODE_FOR_CLAUSE);
  clause->is_async = accept(p, TOKEN_ASYNC);
  expect(p, TOKEN_FOR);
  clause->target = parse_tuple_of(p, parse_target);
  expect(p, TOKEN_IN);
  int walrus_count = p->walrus_count;
  clause->value = parse_disjunction(p);
  if (p->walrus_count > walrus_count) fail(p, &clause->value->at, ":= cannot be used in a comprehension's iterable");
  NodeList conditions = {0};
  while (accept(p, TOKEN_IF)) {
    if (at(p, TOKEN_LAMBDA) && !allows(p, PEG_PARSER))
      fail_as(p, PROBLEM_UNSUPPORTED, &p->token.at, "a bare lambda as a condition");
    append_node(&conditions, parse_disjunction(p));
  }
  clause->items = conditions.first;
  return clause;
}

static bool at_for_clause(const Parser *p) { return at(p, TOKEN_FOR) || at(p, TOKEN_ASYNC); }

// Turns an element into a comprehension, if a `for` follows it.
static Node *with_clauses(Parser *p, Node *element) {
  if (!at_for_clause(p)) return element;
  if (element->kind == NODE_STARRED || element->kind == NODE_DOUBLE_STARRED) {
    require(p, UNPACKING_IN_COMPREHENSIONS, &element->at);
  }
  Node *comprehension = wrap_node(p, NODE_COMPREHENSION, element);
  comprehension->op = NODE_YIELD;
  NodeList clauses = {0};
  int nesting = p->nesting;
  while (at_for_clause(p)) {
    nest(p);
    append_node(&clauses, parse_for_clause(p));
  }
  p->nesting = nesting;
  comprehension->items = clauses.first;
  return finish_node(p, comprehension);
}

// The comprehension that is all there is between two brackets, if there is one.
static Node *sole_comprehension(Parser *p, Node *items) {
  foreach (item, items) {
    if (item->kind != NODE_COMPREHENSION || item->op != NODE_YIELD || item->is_parenthesized) continue;
    if (item != items || item->next) fail(p, &item->at, "generator expression must be parenthesized");
    return item;
  }
  return NULL;
}

static Node *parse_element(Parser *p) { return with_clauses(p, parse_starred_or_named(p)); }

static void forbid_bare_walrus(Parser *p, const Node *node) {
  if (node->kind == NODE_WALRUS && !node->is_parenthesized) fail(p, &node->at, "invalid syntax");
}

static Node *parse_brace_element(Parser *p) {
  if (at(p, TOKEN_DOUBLE_STAR)) {
    return with_clauses(p, parse_prefixed(p, NODE_DOUBLE_STARRED, parse_bitwise_or));
  }
  Node *element = parse_starred_or_named(p);
  if (!allows(p, PEG_PARSER)) forbid_bare_walrus(p, element);
  if (accept(p, TOKEN_COLON)) {
    Node *key = element;
    forbid_bare_walrus(p, key);
    element = wrap_node(p, NODE_PAIR, key);
    element->key = key;
    element->value = parse_expression(p);
  }
  return with_clauses(p, element);
}

static NodeKind brace_kind(const Node *element) {
  return element->kind == NODE_PAIR || element->kind == NODE_DOUBLE_STARRED ? NODE_DICT : NODE_SET;
}

static Node *parse_display(Parser *p) {
  bool braces = at(p, TOKEN_OPEN_BRACE);
  Node *display = take_node(p, braces ? NODE_DICT : NODE_LIST);
  display->items = braces ? parse_until(p, parse_brace_element, TOKEN_CLOSE_BRACE)
                          : parse_until(p, parse_element, TOKEN_CLOSE_BRACKET);
  finish_node(p, display);
  Node *comprehension = sole_comprehension(p, display->items);
  if (comprehension) {
    comprehension->op = braces ? brace_kind(comprehension->value) : NODE_LIST;
    comprehension->at = display->at;
    return comprehension;
  }
  if (!braces || !display->items) return display;
  display->kind = brace_kind(display->items);
  foreach (item, display->items) {
    if (brace_kind(item) != display->kind) fail(p, &item->at, "':' expected after each dictionary key");
  }
  return display;
}

static Node *parse_parenthesized(Parser *p) {
  Node *tuple = take_node(p, NODE_TUPLE);
  Node *inner = tuple;
  if (at(p, TOKEN_YIELD)) {
    inner = parse_yield_or_expressions(p);
  } else if (!at(p, TOKEN_CLOSE_PAREN)) {
    inner = parse_element(p);
    if (accept(p, TOKEN_COMMA)) {
      tuple->items = inner;
      inner->next = parse_until(p, parse_starred_or_named, TOKEN_CLOSE_PAREN);
      if (sole_comprehension(p, inner)) fail(p, &inner->at, "invalid syntax");
      tuple->is_parenthesized = true;
      return finish_node(p, tuple);
    }
  }
  if (inner->kind == NODE_STARRED) fail(p, &inner->at, "cannot use starred expression here");
  expect_closing(p, TOKEN_CLOSE_PAREN, inner);
  inner->is_parenthesized = true;
  inner->at.start = tuple->at.start;
  inner->at.end = p->taken_end;
  return inner;
}

static Node *parse_singleton(Parser *p, Object *singleton) {
  Node *node = constant_node(p, singleton);
  advance(p);
  return node;
}

Node *parse_atom(Parser *p) {
  Vm *vm = p->lexer.vm;
  switch (p->token.kind) {
    case TOKEN_NUMBER: return parse_number(p);
    case TOKEN_STRING: return parse_strings(p);
    case TOKEN_NONE: return parse_singleton(p, vm->none);
    case TOKEN_TRUE: return parse_singleton(p, vm->yes);
    case TOKEN_FALSE: return parse_singleton(p, vm->no);
    case TOKEN_ELLIPSIS: return parse_singleton(p, vm->ellipsis);
    case TOKEN_OPEN_PAREN: return nested(p, parse_parenthesized);
    case TOKEN_OPEN_BRACKET:
    case TOKEN_OPEN_BRACE: return nested(p, parse_display);
    default: return parse_name(p);
  }
}

static Node *parse_argument(Parser *p) {
  if (at(p, TOKEN_STAR)) return with_clauses(p, parse_prefixed(p, NODE_STARRED, parse_expression));
  if (at(p, TOKEN_DOUBLE_STAR)) return parse_prefixed(p, NODE_DOUBLE_STARRED, parse_expression);
  Node *argument = parse_named_expression(p);
  if (!accept(p, TOKEN_ASSIGN)) return with_clauses(p, argument);
  if (argument->kind != NODE_NAME || argument->is_parenthesized) {
    const char *message = "expression cannot contain assignment, perhaps you meant \"==\"?";
    // The old parser read the whole text before it looked at what an argument's name was.
    if (allows(p, PEG_PARSER)) fail(p, &argument->at, message);
    note_problem(&p->late_problem, PROBLEM_SYNTAX, argument->at, message);
  }
  argument->kind = NODE_KEYWORD;
  argument->value = parse_expression(p);
  return finish_node(p, argument);
}

Node *parse_arguments(Parser *p) {
  expect(p, TOKEN_OPEN_PAREN);
  Node *arguments = parse_until(p, parse_argument, TOKEN_CLOSE_PAREN);
  const Node *generator = sole_comprehension(p, arguments);
  bool has_last_comma = generator && memchr(generator->at.end, ',', strspn(generator->at.end, " ,\n"));
  if (has_last_comma && allows(p, LONE_GENERATOR_ARGUMENT))
    fail(p, &generator->at, "generator expression must be parenthesized");
  bool after_keyword = false;
  bool after_mapping = false;
  foreach (argument, arguments) {
    if (argument->kind == NODE_KEYWORD || argument->kind == NODE_DOUBLE_STARRED) {
      after_keyword = true;
      after_mapping |= argument->kind == NODE_DOUBLE_STARRED;
    } else if (argument->kind == NODE_STARRED ? after_mapping : after_keyword) {
      Extent where = argument->at;
      if (allows(p, PEG_PARSER)) where.line = p->token.at.line;
      fail(p, &where, "positional argument follows keyword argument");
    }
  }
  return arguments;
}

static Node *parse_slice_bound(Parser *p) {
  return at_expression(p) ? parse_expression(p) : constant_node(p, p->lexer.vm->none);
}

static Node *parse_slice(Parser *p) {
  if (at(p, TOKEN_STAR)) {
    require(p, STARRED_SUBSCRIPTS, &p->token.at);
    return parse_prefixed(p, NODE_STARRED, parse_expression);
  }
  Node *none = at(p, TOKEN_COLON) ? constant_node(p, p->lexer.vm->none) : NULL;
  Node *lower = none ? none : parse_named_expression(p);
  if (lower->kind == NODE_WALRUS && !lower->is_parenthesized) require(p, PATTERN_MATCHING, &lower->at);
  if (!accept(p, TOKEN_COLON)) return lower;
  forbid_bare_walrus(p, lower);
  Node *slice = wrap_node(p, NODE_SLICE, lower);
  slice->items = lower;
  lower->next = parse_slice_bound(p);
  bool has_step = accept(p, TOKEN_COLON);
  lower->next->next = has_step ? parse_slice_bound(p) : constant_node(p, p->lexer.vm->none);
  return finish_node(p, slice);
}

static Node *parse_subscript(Parser *p, Node *container) {
  Node *subscript = wrap_node(p, NODE_SUBSCRIPT, container);
  advance(p);
  Node *key = subscript->key = parse_tuple_of(p, parse_slice);
  if (key->kind == NODE_STARRED) {
    subscript->key = wrap_node(p, NODE_TUPLE, key);
    subscript->key->items = key;
  }
  expect_closing(p, TOKEN_CLOSE_BRACKET, key);
  return finish_node(p, subscript);
}

// The name is also kept as a node, `key`, because newer versions blame its line for errors.
Node *parse_attribute(Parser *p, Node *owner) {
  Node *attribute = wrap_node(p, NODE_ATTRIBUTE, owner);
  advance(p);
  if (p->token.at.line != owner->at.line) attribute->key = start_node(p, NODE_NAME);
  attribute->name = expect_name(p);
  return finish_node(p, attribute);
}

Node *parse_primary(Parser *p) {
  Node *node = parse_atom(p);
  int nesting = p->nesting;
  while (at(p, TOKEN_DOT) || at(p, TOKEN_OPEN_BRACKET) || at(p, TOKEN_OPEN_PAREN)) {
    nest(p);
    if (at(p, TOKEN_DOT)) {
      node = parse_attribute(p, node);
    } else if (at(p, TOKEN_OPEN_BRACKET)) {
      node = parse_subscript(p, node);
    } else {
      node = wrap_node(p, NODE_CALL, node);
      node->arguments = parse_arguments(p);
      finish_node(p, node);
    }
  }
  p->nesting = nesting;
  return node;
}
