// The rows of a box: those of an object's own names that the answer turns on.
#pragma once

#include "explain/report/graph.h"

// These do nothing for NULL, for a name that is not there, or unless the topic is the one being traced.
void add_member(Explainer *ex, void *object, Str *name);            // from its own dictionary
void add_definition(Explainer *ex, Type *type, Str *name);          // in the class of its MRO that defines it
void add_definitions(Explainer *ex, Type *type, const List *names); // likewise

void put_box_members(Explainer *ex, const Box *box);
