// Parses functions and classes, with their decorators, parameters and type parameters.
#include "lang/syntax/parser.h"

static Node *parse_parameter(Parser *p, bool may_be_annotated) {
  Node *parameter = start_node(p, NODE_PARAMETER);
  parameter->op = PARAMETER_PLAIN;
  if (accept(p, TOKEN_STAR)) {
    parameter->op = PARAMETER_STAR;
    if (at(p, TOKEN_COMMA)) return parameter;
  } else if (accept(p, TOKEN_DOUBLE_STAR)) {
    parameter->op = PARAMETER_DOUBLE_STAR;
  }
  parameter->name = expect_name(p);
  bool may_unpack = parameter->op == PARAMETER_STAR && allows(p, STARRED_SUBSCRIPTS);
  Rule *rule = may_unpack ? parse_starred_or_named : parse_expression;
  if (may_be_annotated && accept(p, TOKEN_COLON)) parameter->annotation = rule(p);
  if (accept(p, TOKEN_ASSIGN)) parameter->value = rule(p);
  return parameter;
}

static void mark_positional_only(Parser *p, NodeList *parameters) {
  require(p, POSITIONAL_ONLY_PARAMETERS, &p->token.at);
  if (!parameters->first) fail_here(p);
  foreach (parameter, parameters->first) {
    if (parameter->op != PARAMETER_PLAIN) fail_here(p);
    parameter->op = PARAMETER_POSITIONAL_ONLY;
  }
  advance(p);
}

static void place_parameter(Parser *p, Node *parameter, const Node *previous, const Node *first) {
  bool is_plain = parameter->op == PARAMETER_PLAIN;
  if (!is_plain && parameter->value) fail(p, &parameter->at, "a starred parameter cannot have a default");
  if (!previous) return;
  if (previous->op == PARAMETER_DOUBLE_STAR || (previous->op >= PARAMETER_STAR && parameter->op == PARAMETER_STAR)) {
    fail(p, &parameter->at, "this parameter is out of order");
  } else if (is_plain && previous->op >= PARAMETER_STAR) {
    parameter->op = PARAMETER_KEYWORD_ONLY;
  } else if (is_plain && previous->value && !parameter->value) {
    fail(p, !first || allows(p, PEG_PARSER) ? &parameter->at : &first->at,
         "parameter without a default follows parameter with a default");
  }
}

// A bare * only changes the kind of what follows it, so it is left out of the list.
Node *parse_parameters(Parser *p, TokenKind closing) {
  NodeList parameters = {0};
  Node *previous = NULL;
  while (!at(p, closing)) {
    if (at(p, TOKEN_SLASH) && previous == parameters.last) {
      mark_positional_only(p, &parameters);
    } else {
      Node *parameter = parse_parameter(p, closing == TOKEN_CLOSE_PAREN);
      place_parameter(p, parameter, previous, parameters.first);
      if (parameter->name) append_node(&parameters, parameter);
      previous = parameter;
    }
    if (!accept(p, TOKEN_COMMA)) break;
    if (previous && !previous->name && !at(p, TOKEN_NAME)) {
      fail(p, &previous->at, "named arguments must follow bare *");
    }
  }
  expect(p, closing);
  return parameters.first;
}

static Node *parse_type_parameter(Parser *p) {
  Node *parameter = parse_parameter(p, at(p, TOKEN_NAME));
  if (!parameter->name) fail_here(p);
  if (parameter->value) require(p, TYPE_PARAMETER_DEFAULTS, &parameter->at);
  return parameter;
}

Node *parse_type_parameters(Parser *p) {
  if (!at(p, TOKEN_OPEN_BRACKET)) return NULL;
  require(p, TYPE_PARAMETERS, &p->token.at);
  advance(p);
  if (at(p, TOKEN_CLOSE_BRACKET)) fail_here(p);
  Node *parameters = parse_until(p, parse_type_parameter, TOKEN_CLOSE_BRACKET);
  foreach (parameter, parameters) {
    if (parameter->value && parameter->next && !parameter->next->value) {
      fail(p, &parameter->next->at, "non-default type parameter follows default type parameter");
    }
  }
  return parameters;
}

// Until 3.9 a decorator was a dotted name, called at most once.
static bool is_simple_decorator(const Node *decorator) {
  if (decorator->kind == NODE_CALL && !decorator->is_parenthesized) decorator = decorator->value;
  while (decorator->kind == NODE_ATTRIBUTE && !decorator->is_parenthesized) decorator = decorator->value;
  return decorator->kind == NODE_NAME && !decorator->is_parenthesized;
}

static Node *parse_decorators(Parser *p) {
  NodeList decorators = {0};
  while (accept(p, TOKEN_AT)) {
    append_node(&decorators, parse_named_expression(p));
    if (!is_simple_decorator(decorators.last)) require(p, PEG_PARSER, &decorators.last->at);
    expect(p, TOKEN_NEWLINE);
  }
  return decorators.first;
}

// An embedded model has no comments and no blank lines, so a body is the lines that are indented further.
// NULL, with nothing skipped, if a string may hide some of them.
static Node *skip_body(Parser *p) {
  const char *end = p->lexer.cursor;
  if (!at(p, TOKEN_COLON) || *end != '\n') return NULL;
  Node *unread = start_node(p, NODE_UNREAD);
  size_t margin = (size_t)p->lexer.indent->width;
  for (; *end != '\n' || strspn(end + 1, " ") > margin; end++) {
    if ((*end == '"' || *end == '\'') && end[1] == *end && end[2] == *end) return NULL;
    unread->op |= (*end == 's' && strncmp(end, "super", 5) == 0) || (*end == '_' && strncmp(end, "__class__", 9) == 0);
  }
  unread->at.end = p->lexer.cursor = end;
  advance(p);
  expect(p, TOKEN_NEWLINE);
  return unread;
}

Node *parse_definition(Parser *p) {
  Node *decorators = parse_decorators(p);
  Node *node = start_node(p, at(p, TOKEN_CLASS) ? NODE_CLASS : NODE_FUNCTION);
  node->decorators = decorators;
  node->is_async = accept(p, TOKEN_ASYNC);
  expect(p, node->kind == NODE_CLASS ? TOKEN_CLASS : TOKEN_DEF);
  node->name = expect_name(p);
  node->type_parameters = parse_type_parameters(p);
  if (node->kind == NODE_FUNCTION) {
    expect(p, TOKEN_OPEN_PAREN);
    node->parameters = parse_parameters(p, TOKEN_CLOSE_PAREN);
    if (accept(p, TOKEN_ARROW)) node->value = parse_expression(p);
  } else if (at(p, TOKEN_OPEN_PAREN)) {
    node->arguments = parse_arguments(p);
    const Node *base = node->arguments;
    bool is_bare_generator =
        base && base->kind == NODE_COMPREHENSION && base->op == NODE_YIELD && !base->is_parenthesized;
    if (is_bare_generator && allows(p, LONE_GENERATOR_ARGUMENT)) fail(p, &base->at, "invalid syntax");
  }
  finish_node(p, node);
  bool is_skipped = p->lexer.source->is_library && node->kind == NODE_FUNCTION && !p->in_function;
  node->body = is_skipped ? skip_body(p) : NULL;
  if (node->body) return node;
  bool was_in_function = p->in_function;
  bool was_in_async_def = p->lexer.in_async_def;
  p->in_function |= node->kind == NODE_FUNCTION;
  p->lexer.in_async_def |= node->is_async;
  node->body = parse_block(p);
  p->in_function = was_in_function;
  p->lexer.in_async_def = was_in_async_def;
  return node;
}
