// The objects of the graph as C structs.
#pragma once

#include "explain/explainer.h"
#include "explain/table.h"

enum { ITEMS_SHOWN = 24 }; // of a tuple

void put_memory(Explainer *ex);
const char *tuple_id(Explainer *ex, Type *owner, const char *attribute); // of the struct behind tp_mro or tp_bases

// references.c
void count_references(Explainer *ex, Table *counts);
int references_to(const Table *counts, Object *object); // 0 if we cannot know
