// Parses blocks, and the statements that hold them: if, while, for, with and try.
#include "lang/syntax/parser.h"

void expect_indent(Parser *p) {
  if (accept(p, TOKEN_INDENT)) return;
  bool is_plain_error = at(p, TOKEN_END) && !allows(p, PEG_PARSER);
  fail_at_token(p, is_plain_error ? PROBLEM_SYNTAX : PROBLEM_INDENTATION, "expected an indented block");
}

Node *parse_block(Parser *p) {
  expect(p, TOKEN_COLON);
  if (!accept(p, TOKEN_NEWLINE)) {
    NodeList statements = {0};
    parse_simple_statements(p, &statements);
    return statements.first;
  }
  expect_indent(p);
  Node *statements = nested(p, parse_statements);
  expect(p, TOKEN_DEDENT);
  return statements;
}

static Node *parse_else(Parser *p) { return accept(p, TOKEN_ELSE) ? parse_block(p) : NULL; }

static Node *parse_branch(Parser *p, NodeKind kind) {
  Node *branch = take_node(p, kind);
  branch->test = parse_named_expression(p);
  branch->body = parse_block(p);
  return branch;
}

static Node *parse_if(Parser *p) {
  Node *node = start_node(p, NODE_IF);
  NodeList branches = {0};
  do {
    append_node(&branches, parse_branch(p, NODE_BRANCH));
  } while (at(p, TOKEN_ELIF));
  node->items = branches.first;
  node->orelse = parse_else(p);
  return node;
}

static Node *parse_while(Parser *p) {
  Node *loop = parse_branch(p, NODE_WHILE);
  loop->orelse = parse_else(p);
  return loop;
}

static Node *parse_for(Parser *p, bool is_async) {
  Node *loop = take_node(p, NODE_FOR);
  loop->is_async = is_async;
  loop->target = parse_tuple_of(p, parse_target);
  expect(p, TOKEN_IN);
  loop->value = parse_expressions(p);
  if (is_bare_starred_tuple(loop->value)) require(p, PEG_PARSER, &loop->at);
  loop->body = parse_block(p);
  loop->orelse = parse_else(p);
  return loop;
}

static Node *parse_with_item(Parser *p) {
  Node *item = wrap_node(p, NODE_WITH, parse_expression(p));
  if (accept(p, TOKEN_AS)) item->target = parse_target(p);
  return item;
}

// A parenthesis after `with` holds the managers if a colon follows it, or else starts the first.
static Node *parse_with_items(Parser *p) {
  Parser attempt = *p;
  if (allows(p, PEG_PARSER) && accept(&attempt, TOKEN_OPEN_PAREN)) {
    Node *items = parse_until(&attempt, parse_with_item, TOKEN_CLOSE_PAREN);
    if (items && at(&attempt, TOKEN_COLON)) {
      *p = attempt;
      return items;
    }
  }
  return parse_separated(p, parse_with_item);
}

static Node *parse_with(Parser *p, bool is_async) {
  Extent keyword = p->token.at;
  int nesting = p->nesting;
  advance(p);
  Node *outermost = parse_with_items(p);
  for (Node *item = outermost; item; item = item->body) {
    item->is_async = is_async;
    item->at = keyword;
    if (!item->next) {
      item->body = parse_block(p);
      break;
    }
    nest(p);
    item->body = item->next;
    item->next = NULL;
  }
  p->nesting = nesting;
  return outermost;
}

static Node *parse_handler(Parser *p) {
  Node *handler = take_node(p, NODE_HANDLER);
  if (at(p, TOKEN_STAR)) {
    require(p, EXCEPT_STAR, &p->token.at);
    handler->op = TOKEN_STAR;
    advance(p);
  }
  if (handler->op == TOKEN_STAR || !at(p, TOKEN_COLON)) {
    Node *type = handler->value = parse_tuple_of(p, parse_expression);
    if (type->kind == NODE_TUPLE && !type->is_parenthesized) {
      require(p, BARE_EXCEPTION_TUPLES, &type->at);
    } else if (accept(p, TOKEN_AS)) {
      handler->target = parse_name(p);
    }
  }
  finish_node(p, handler);
  handler->body = parse_block(p);
  return handler;
}

static Node *parse_try(Parser *p) {
  Node *node = take_node(p, NODE_TRY);
  node->body = parse_block(p);
  NodeList handlers = {0};
  while (at(p, TOKEN_EXCEPT)) {
    append_node(&handlers, parse_handler(p));
    node->op = handlers.first->op;
    if (handlers.last->op != node->op) fail(p, &handlers.last->at, "cannot mix 'except' and 'except*'");
  }
  node->handlers = handlers.first;
  if (node->handlers) node->orelse = parse_else(p);
  if (accept(p, TOKEN_FINALLY)) node->finally = parse_block(p);
  if (!node->handlers && !node->finally) {
    if (!allows(p, ERRORS_POINT_AT_OPENING)) fail_here(p);
    fail(p, &p->token.at, "expected 'except' or 'finally' block");
  }
  return node;
}

static Node *parse_async(Parser *p) {
  Parser before = *p;
  advance(p);
  if (at(p, TOKEN_FOR)) return parse_for(p, true);
  if (at(p, TOKEN_WITH)) return parse_with(p, true);
  *p = before;
  return parse_definition(p);
}

// NULL if the statement is a simple one.
static Node *try_compound_statement(Parser *p) {
  switch (p->token.kind) {
    case TOKEN_IF: return parse_if(p);
    case TOKEN_WHILE: return parse_while(p);
    case TOKEN_FOR: return parse_for(p, false);
    case TOKEN_WITH: return parse_with(p, false);
    case TOKEN_TRY: return parse_try(p);
    case TOKEN_ASYNC: return parse_async(p);
    case TOKEN_AT:
    case TOKEN_DEF:
    case TOKEN_CLASS: return parse_definition(p);
    default: return try_match_statement(p);
  }
}

Node *parse_statements(Parser *p) {
  NodeList statements = {0};
  while (!at(p, TOKEN_DEDENT) && !at(p, TOKEN_END)) {
    Node *compound = try_compound_statement(p);
    if (compound) {
      append_node(&statements, compound);
    } else {
      parse_simple_statements(p, &statements);
    }
  }
  return statements.first;
}
