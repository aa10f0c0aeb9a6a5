// Where a statement can be added to a module, found from its top-level statements.
#pragma once

#include "lang/syntax/ast.h"

// The line that starts the top-level statement in which `line` lies.
int line_above_statement(const Node *module, int line);

// The first line that may follow an import: below the docstring and any __future__ imports. 0 if there is none.
int line_below_preamble(const Node *module);
