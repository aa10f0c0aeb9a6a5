// Parses the statements that fit on one line, such as assignments, imports and `return`.
#include "lang/syntax/parser.h"

static bool at_statement_end(const Parser *p) { return at(p, TOKEN_NEWLINE) || at(p, TOKEN_SEMICOLON); }

static void read_dotted_name(Parser *p, Buffer *text) {
  for (;;) {
    Str *part = expect_name(p);
    buffer_add_str(p->lexer.vm, text, part);
    if (!accept(p, TOKEN_DOT)) return;
    buffer_add(p->lexer.vm, text, ".", 1);
  }
}

static Node *finish_alias(Parser *p, Node *alias) {
  alias->kind = NODE_ALIAS;
  if (accept(p, TOKEN_AS)) alias->target = parse_name(p);
  return finish_node(p, alias);
}

static Node *parse_module_alias(Parser *p) {
  Node *alias = start_node(p, NODE_ALIAS);
  Buffer name = {0};
  read_dotted_name(p, &name);
  alias->name = intern(p->lexer.vm, name.bytes, name.size);
  return finish_alias(p, alias);
}

static Node *parse_name_alias(Parser *p) { return finish_alias(p, parse_name(p)); }

static void parse_import_from(Parser *p, Node *node) {
  Buffer name = {0};
  for (; at(p, TOKEN_DOT) || at(p, TOKEN_ELLIPSIS); advance(p)) {
    buffer_add(p->lexer.vm, &name, "...", at(p, TOKEN_DOT) ? 1 : 3);
  }
  if (!name.size || !at(p, TOKEN_IMPORT)) read_dotted_name(p, &name);
  node->name = intern(p->lexer.vm, name.bytes, name.size);
  expect(p, TOKEN_IMPORT);
  if (accept(p, TOKEN_OPEN_PAREN)) {
    if (!at(p, TOKEN_NAME)) fail_here(p);
    node->items = parse_until(p, parse_name_alias, TOKEN_CLOSE_PAREN);
  } else if (!accept(p, TOKEN_STAR)) {
    node->items = parse_separated(p, parse_name_alias);
  }
}

static Node *parse_expression_statement(Parser *p) {
  Node *first = parse_yield_or_expressions(p);
  Node *node = wrap_node(p, NODE_EXPRESSION, first);
  if (at(p, TOKEN_AUGMENTED)) {
    node->kind = NODE_AUGMENTED;
    node->op = p->token.augments;
    node->target = first;
    advance(p);
    node->value = parse_yield_or_expressions(p);
    if (is_bare_starred_tuple(node->value)) require(p, PEG_PARSER, &node->at);
  } else if (accept(p, TOKEN_COLON)) {
    if (first->kind < NODE_NAME || first->kind > NODE_SUBSCRIPT) fail(p, &first->at, "illegal target for annotation");
    node->kind = NODE_ANNOTATED;
    node->target = first;
    node->annotation = parse_expression(p);
    Rule *value = allows(p, STARRED_RETURN) ? parse_yield_or_expressions : parse_expression;
    node->value = accept(p, TOKEN_ASSIGN) ? value(p) : NULL;
  } else {
    NodeList targets = {0};
    while (accept(p, TOKEN_ASSIGN)) {
      append_node(&targets, node->value);
      node->kind = NODE_ASSIGN;
      node->value = parse_yield_or_expressions(p);
    }
    node->items = targets.first;
  }
  return node;
}

static Node *parse_type_alias(Parser *p) {
  require(p, TYPE_PARAMETERS, &p->token.at);
  Node *alias = take_node(p, NODE_TYPE_ALIAS);
  alias->name = expect_name(p);
  alias->type_parameters = parse_type_parameters(p);
  expect(p, TOKEN_ASSIGN);
  alias->value = parse_expression(p);
  return alias;
}

static Node *parse_simple_statement(Parser *p) {
  if (at_word(p, "type") && token_after(p) == TOKEN_NAME) return parse_type_alias(p);
  if (at_word(p, "lazy") && (token_after(p) == TOKEN_IMPORT || token_after(p) == TOKEN_FROM)) {
    require(p, LAZY_IMPORTS, &p->token.at);
    fail_as(p, PROBLEM_UNSUPPORTED, &p->token.at, "lazy import");
  }
  Node *node = NULL;
  switch (p->token.kind) {
    case TOKEN_PASS: return take_node(p, NODE_PASS);
    case TOKEN_BREAK: return take_node(p, NODE_BREAK);
    case TOKEN_CONTINUE: return take_node(p, NODE_CONTINUE);
    case TOKEN_RETURN:
      node = take_node(p, NODE_RETURN);
      if (at_statement_end(p)) return node;
      node->value = parse_expressions(p);
      if (is_bare_starred_tuple(node->value)) require(p, STARRED_RETURN, &node->at);
      return node;
    case TOKEN_RAISE:
      node = take_node(p, NODE_RAISE);
      if (at_statement_end(p)) return node;
      node->value = parse_expression(p);
      if (accept(p, TOKEN_FROM)) node->key = parse_expression(p);
      return node;
    case TOKEN_ASSERT:
      node = take_node(p, NODE_ASSERT);
      node->test = parse_expression(p);
      if (accept(p, TOKEN_COMMA)) node->value = parse_expression(p);
      return node;
    case TOKEN_DEL:
      node = take_node(p, NODE_DELETE);
      node->target = parse_tuple_of(p, parse_bitwise_or);
      return node;
    case TOKEN_GLOBAL:
    case TOKEN_NONLOCAL:
      node = take_node(p, NODE_DECLARE);
      node->items = parse_separated(p, parse_name);
      return node;
    case TOKEN_IMPORT:
      node = take_node(p, NODE_IMPORT);
      node->items = parse_separated(p, parse_module_alias);
      return node;
    case TOKEN_FROM:
      node = take_node(p, NODE_IMPORT_FROM);
      parse_import_from(p, node);
      return node;
    default: return parse_expression_statement(p);
  }
}

void parse_simple_statements(Parser *p, NodeList *into) {
  do {
    append_node(into, finish_node(p, parse_simple_statement(p)));
  } while (accept(p, TOKEN_SEMICOLON) && !at(p, TOKEN_NEWLINE));
  expect(p, TOKEN_NEWLINE);
}
