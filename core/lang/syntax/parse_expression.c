// Parses operators, from the loosest (the comma) to the tightest (the power).
#include "lang/syntax/parser.h"

Rank infix_rank(TokenKind kind) {
  // clang-format off
  static const uint8_t ranks[TOKEN_END + 1] = {
      [TOKEN_OR] = RANK_OR, [TOKEN_AND] = RANK_AND,
      [TOKEN_IN] = RANK_COMPARISON, [TOKEN_NOT] = RANK_COMPARISON, [TOKEN_IS] = RANK_COMPARISON,
      [TOKEN_LESS] = RANK_COMPARISON, [TOKEN_LESS_EQUAL] = RANK_COMPARISON, [TOKEN_EQUAL] = RANK_COMPARISON,
      [TOKEN_NOT_EQUAL] = RANK_COMPARISON, [TOKEN_GREATER] = RANK_COMPARISON, [TOKEN_GREATER_EQUAL] = RANK_COMPARISON,
      [TOKEN_BAR] = RANK_BITS, [TOKEN_CARET] = RANK_XOR, [TOKEN_AMPERSAND] = RANK_BIT_AND,
      [TOKEN_SHIFT_LEFT] = RANK_SHIFT, [TOKEN_SHIFT_RIGHT] = RANK_SHIFT, [TOKEN_PLUS] = RANK_SUM, [TOKEN_MINUS] = RANK_SUM,
      [TOKEN_STAR] = RANK_PRODUCT, [TOKEN_AT] = RANK_PRODUCT, [TOKEN_SLASH] = RANK_PRODUCT, [TOKEN_DOUBLE_SLASH] = RANK_PRODUCT,
      [TOKEN_PERCENT] = RANK_PRODUCT, [TOKEN_DOUBLE_STAR] = RANK_POWER};
  // clang-format on
  return ranks[kind];
}

bool at_expression(const Parser *p) {
  static const char openers[] = {TOKEN_NAME,       TOKEN_NUMBER, TOKEN_STRING, TOKEN_OPEN_PAREN, TOKEN_OPEN_BRACKET,
                                 TOKEN_OPEN_BRACE, TOKEN_PLUS,   TOKEN_MINUS,  TOKEN_TILDE,      TOKEN_STAR,
                                 TOKEN_ELLIPSIS,   TOKEN_NONE,   TOKEN_TRUE,   TOKEN_FALSE,      TOKEN_NOT,
                                 TOKEN_LAMBDA,     TOKEN_AWAIT};
  return memchr(openers, p->token.kind, sizeof openers);
}

// The current token, kept as `op`, and then its operand.
Node *parse_prefixed(Parser *p, NodeKind kind, Rule *operand) {
  Node *node = take_node(p, kind);
  node->value = nested(p, operand);
  return finish_node(p, node);
}

static Node *finish_chain(Parser *p, NodeKind kind, Node *first, Node *operands) {
  Node *chain = wrap_node(p, kind, first);
  chain->items = operands;
  return finish_node(p, chain);
}

static Node *parse_unary(Parser *p) {
  if (at(p, TOKEN_MINUS) || at(p, TOKEN_PLUS) || at(p, TOKEN_TILDE)) {
    return parse_prefixed(p, NODE_UNARY, parse_unary);
  }
  Node *base = at(p, TOKEN_AWAIT) ? parse_prefixed(p, NODE_AWAIT, parse_primary) : parse_primary(p);
  if (!at(p, TOKEN_DOUBLE_STAR)) return base;
  return finish_chain(p, NODE_BINARY, base, parse_prefixed(p, NODE_OPERAND, parse_unary));
}

static Node *parse_operators(Parser *p, Rank looser);

// An operator and what follows it, as far as that binds tighter.
static Node *parse_operand(Parser *p) {
  Node *operand = take_node(p, NODE_OPERAND);
  operand->is_negated = operand->op == TOKEN_NOT || (operand->op == TOKEN_IS && accept(p, TOKEN_NOT));
  if (operand->op == TOKEN_NOT) expect(p, operand->op = TOKEN_IN);
  Rank rank = infix_rank(operand->op);
  int nesting = p->nesting;
  if (rank < RANK_SUM) nest(p); // each rank takes stack, but a polynomial may use all the levels for its parentheses
  operand->value = parse_operators(p, rank);
  p->nesting = nesting;
  return operand;
}

static Node *parse_inversion(Parser *p) { return parse_operators(p, RANK_AND); }

// Reads the operators that bind tighter than `looser`. Each operand takes the tighter ones after it, so what is left
// applies from the left: the binary operators as one chain, and then the comparisons, `and` and `or` as one each.
static Node *parse_operators(Parser *p, Rank looser) {
  Node *node = looser < RANK_NOT && at(p, TOKEN_NOT) ? parse_prefixed(p, NODE_UNARY, parse_inversion) : parse_unary(p);
  for (Rank rank; (rank = infix_rank(p->token.kind)) > looser;) {
    NodeKind kind = NODE_BOOLEAN;
    if (rank == RANK_COMPARISON) kind = NODE_COMPARISON;
    if (rank >= RANK_BITS) kind = NODE_BINARY;
    if (kind == NODE_BINARY) rank = looser < RANK_BITS ? RANK_BITS : looser + 1;
    NodeList operands = {0};
    while (infix_rank(p->token.kind) >= rank) append_node(&operands, parse_operand(p));
    node = finish_chain(p, kind, node, operands.first);
  }
  return node;
}

Node *parse_bitwise_or(Parser *p) { return parse_operators(p, RANK_COMPARISON); }
Node *parse_disjunction(Parser *p) { return parse_operators(p, RANK_ANY); }

static Node *parse_lambda(Parser *p) {
  Node *lambda = take_node(p, NODE_LAMBDA);
  lambda->parameters = parse_parameters(p, TOKEN_COLON);
  lambda->value = parse_expression(p);
  return finish_node(p, lambda);
}

Node *parse_expression(Parser *p) {
  if (at(p, TOKEN_LAMBDA)) return nested(p, parse_lambda);
  Node *value = parse_disjunction(p);
  if (!accept(p, TOKEN_IF)) return value;
  Node *conditional = wrap_node(p, NODE_CONDITIONAL, value);
  conditional->test = parse_disjunction(p);
  expect(p, TOKEN_ELSE);
  conditional->orelse = nested(p, parse_expression);
  return finish_node(p, conditional);
}

Node *parse_named_expression(Parser *p) {
  Node *target = parse_expression(p);
  if (!at(p, TOKEN_WALRUS)) return target;
  require(p, ASSIGNMENT_EXPRESSIONS, &p->token.at);
  if (target->kind != NODE_NAME || target->is_parenthesized) {
    fail(p, &target->at, "only a name can be assigned to with :=");
  }
  p->walrus_count++;
  Node *walrus = parse_prefixed(p, NODE_WALRUS, parse_expression);
  walrus->target = target;
  walrus->at = target->at;
  return finish_node(p, walrus);
}

static Node *parse_starred_or(Parser *p, Rule *plain) {
  return at(p, TOKEN_STAR) ? parse_prefixed(p, NODE_STARRED, parse_bitwise_or) : plain(p);
}

Node *parse_starred_or_named(Parser *p) { return parse_starred_or(p, parse_named_expression); }

static Node *parse_starred_or_expression(Parser *p) { return parse_starred_or(p, parse_expression); }

// A target stops before `in`. The compiler rejects what cannot be assigned to.
Node *parse_target(Parser *p) { return parse_starred_or(p, parse_bitwise_or); }

// One item, or a tuple without parentheses.
Node *parse_tuple_of(Parser *p, Rule *item) {
  Node *first = item(p);
  if (!at(p, TOKEN_COMMA)) return first;
  NodeList items = {first, first};
  while (accept(p, TOKEN_COMMA) && (at_expression(p) || (p->lexer.bracket && at(p, TOKEN_COLON)))) {
    append_node(&items, item(p));
  }
  Node *tuple = wrap_node(p, NODE_TUPLE, first);
  tuple->items = first;
  return finish_node(p, tuple);
}

Node *parse_expressions(Parser *p) { return parse_tuple_of(p, parse_starred_or_expression); }

Node *parse_yield_or_expressions(Parser *p) {
  if (!at(p, TOKEN_YIELD)) return parse_expressions(p);
  Node *yield = take_node(p, NODE_YIELD);
  if (accept(p, TOKEN_FROM)) {
    yield->kind = NODE_YIELD_FROM;
    yield->value = parse_expression(p);
  } else if (at_expression(p)) {
    yield->value = parse_expressions(p);
    if (is_bare_starred_tuple(yield->value)) require(p, STARRED_RETURN, &yield->at);
  }
  return finish_node(p, yield);
}
