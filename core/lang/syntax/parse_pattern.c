// Parses the match statement and its patterns.
#include "lang/syntax/parser.h"

static Node *parse_pattern(Parser *p);

static Node *parse_capture(Parser *p) {
  Node *capture = start_node(p, NODE_CAPTURE_PATTERN);
  if (at_word(p, "_")) {
    advance(p);
  } else {
    capture->name = expect_name(p);
  }
  return capture;
}

static Str *expect_capture_name(Parser *p) {
  if (at_word(p, "_")) fail(p, &p->token.at, "cannot use '_' as a target");
  return expect_name(p);
}

static Node *parse_sequence_item(Parser *p) {
  return at(p, TOKEN_STAR) ? parse_prefixed(p, NODE_STARRED, parse_capture) : parse_pattern(p);
}

// One pattern, or several between commas as a sequence.
static Node *parse_open_sequence(Parser *p) {
  Node *pattern = parse_tuple_of(p, parse_sequence_item);
  if (pattern->kind == NODE_TUPLE) pattern->kind = NODE_SEQUENCE_PATTERN;
  if (pattern->kind == NODE_STARRED) fail_here(p);
  return pattern;
}

static Node *parse_literal_pattern(Parser *p) {
  bool is_signed = at(p, TOKEN_MINUS) || (at(p, TOKEN_PLUS) && allows(p, PLUS_IN_PATTERNS));
  bool is_number = is_signed && token_after(p) == TOKEN_NUMBER;
  Node *literal = is_signed ? parse_prefixed(p, NODE_UNARY, parse_atom) : parse_atom(p);
  NodeKind kind = (is_signed ? literal->value : literal)->kind;
  if (kind > NODE_UNMODELLED || (is_signed && !is_number) || literal->constant == p->lexer.vm->ellipsis) {
    fail(p, &literal->at, "patterns may only match literals and attribute lookups");
  }
  if (!at(p, TOKEN_PLUS) && !at(p, TOKEN_MINUS)) return literal;
  Node *sum = wrap_node(p, NODE_BINARY, literal);
  sum->items = parse_prefixed(p, NODE_OPERAND, parse_atom);
  if (sum->items->value->kind != NODE_IMAGINARY) fail(p, &sum->at, "imaginary number required in complex literal");
  return finish_node(p, sum);
}

static Node *parse_class_argument(Parser *p) {
  Node *argument = parse_pattern(p);
  if (!at(p, TOKEN_ASSIGN)) return argument;
  if (argument->kind != NODE_CAPTURE_PATTERN || argument->value) fail_here(p);
  Node *keyword = parse_prefixed(p, NODE_KEYWORD, parse_pattern);
  keyword->name = argument->name ? argument->name : intern(p->lexer.vm, "_", 1);
  return keyword;
}

// A capture, a dotted name to compare with, or a class pattern.
static Node *parse_name_pattern(Parser *p) {
  if (at_word(p, "_")) return parse_capture(p);
  Node *node = parse_name(p);
  int nesting = p->nesting;
  while (at(p, TOKEN_DOT)) {
    node = parse_attribute(p, node);
    nest(p);
  }
  p->nesting = nesting;
  if (accept(p, TOKEN_OPEN_PAREN)) {
    node = wrap_node(p, NODE_CLASS_PATTERN, node);
    node->arguments = parse_until(p, parse_class_argument, TOKEN_CLOSE_PAREN);
    foreach (argument, find_node(node->arguments, NODE_KEYWORD)) {
      if (argument->kind != NODE_KEYWORD) fail(p, &argument->at, "positional patterns follow keyword patterns");
    }
  }
  if (node->kind == NODE_NAME) node->kind = NODE_CAPTURE_PATTERN;
  return finish_node(p, node);
}

static Node *parse_mapping_pattern(Parser *p) {
  Node *mapping = take_node(p, NODE_MAPPING_PATTERN);
  NodeList pairs = {0};
  while (!at(p, TOKEN_CLOSE_BRACE) && !mapping->name) {
    if (accept(p, TOKEN_DOUBLE_STAR)) {
      mapping->name = expect_capture_name(p);
    } else {
      Node *pair = start_node(p, NODE_PAIR);
      pair->key = at(p, TOKEN_NAME) ? parse_name_pattern(p) : parse_literal_pattern(p);
      if (pair->key->kind >= NODE_CAPTURE_PATTERN) fail_here(p);
      expect(p, TOKEN_COLON);
      pair->value = parse_pattern(p);
      append_node(&pairs, pair);
    }
    if (!accept(p, TOKEN_COMMA)) break;
  }
  expect(p, TOKEN_CLOSE_BRACE);
  mapping->items = pairs.first;
  return mapping;
}

static Node *parse_closed_pattern(Parser *p) {
  if (at(p, TOKEN_NAME)) return parse_name_pattern(p);
  if (at(p, TOKEN_OPEN_BRACE)) return parse_mapping_pattern(p);
  if (!at(p, TOKEN_OPEN_BRACKET) && !at(p, TOKEN_OPEN_PAREN)) return parse_literal_pattern(p);
  Node *pattern = start_node(p, NODE_SEQUENCE_PATTERN);
  if (accept(p, TOKEN_OPEN_BRACKET)) {
    pattern->items = parse_until(p, parse_sequence_item, TOKEN_CLOSE_BRACKET);
    return finish_node(p, pattern);
  }
  advance(p);
  if (!at(p, TOKEN_CLOSE_PAREN)) pattern = parse_open_sequence(p);
  expect(p, TOKEN_CLOSE_PAREN);
  return pattern;
}

static Node *parse_pattern(Parser *p) {
  Node *pattern = nested(p, parse_closed_pattern);
  if (at(p, TOKEN_BAR)) {
    NodeList choices = {pattern, pattern};
    while (accept(p, TOKEN_BAR)) append_node(&choices, nested(p, parse_closed_pattern));
    pattern = wrap_node(p, NODE_OR_PATTERN, pattern);
    pattern->items = choices.first;
  }
  if (!accept(p, TOKEN_AS)) return pattern;
  Node *capture = wrap_node(p, NODE_CAPTURE_PATTERN, pattern);
  capture->name = expect_capture_name(p);
  return capture;
}

static Node *parse_case(Parser *p) {
  Node *node = start_node(p, NODE_CASE);
  if (!at_word(p, "case")) fail_here(p);
  advance(p);
  node->target = parse_open_sequence(p);
  if (accept(p, TOKEN_IF)) node->value = parse_named_expression(p);
  node->body = parse_block(p);
  return node;
}

// `match` is a keyword only where a subject, a colon and the end of the line follow it.
Node *try_match_statement(Parser *p) {
  if (!at_word(p, "match")) return NULL;
  Parser attempt = *p;
  Node *match = start_node(p, NODE_MATCH);
  advance(&attempt);
  match->value = parse_tuple_of(&attempt, parse_starred_or_named);
  if (!accept(&attempt, TOKEN_COLON) || !accept(&attempt, TOKEN_NEWLINE)) return NULL;
  *p = attempt;
  require(p, PATTERN_MATCHING, &match->at);
  expect_indent(p);
  NodeList cases = {0};
  do {
    append_node(&cases, nested(p, parse_case));
  } while (!accept(p, TOKEN_DEDENT) && !at(p, TOKEN_END));
  match->items = cases.first;
  return match;
}
