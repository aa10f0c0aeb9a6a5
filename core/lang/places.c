// Where a statement can be added to a module, found from its top-level statements.
#include "lang/places.h"

static int first_line_of(const Node *statement) {
  bool is_definition = statement->kind == NODE_FUNCTION || statement->kind == NODE_CLASS;
  return is_definition && statement->decorators ? statement->decorators->at.line : statement->at.line;
}

// After a semicolon, it does not.
static bool starts_its_line(const Node *statement) { return statement->at.column == 1; }

int line_above_statement(const Node *module, int line) {
  int found = line;
  for (const Node *statement = module; statement && first_line_of(statement) <= line; statement = statement->next) {
    if (starts_its_line(statement)) found = first_line_of(statement);
  }
  return found;
}

int line_below_preamble(const Node *module) {
  const Node *statement = is_docstring(module) ? module->next : module;
  while (statement && (is_future_import(statement) || !starts_its_line(statement))) statement = statement->next;
  return statement ? first_line_of(statement) : 0;
}
