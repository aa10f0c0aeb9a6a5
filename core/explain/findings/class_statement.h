// The findings about a class statement.
#pragma once

#include "explain/explainer.h"

void examine_class_statement(Explainer *ex);

int list_that_blocks(const List *lists, const Object *head); // of the merge: the first with `head` in its tail
