// The graph of one moment. Steps add the boxes that they touch, and `put_graph` completes and writes it.
#pragma once

#include "explain/explainer.h"
#include "explain/table.h"

typedef struct Box {
  struct Box *next;
  Object *object;
  const char *id, *name;
  bool is_touched;
  List *member_names; // see members.h; NULL if it has none
  Record *record;
} Box;

typedef struct Graph {
  Table boxes; // by object
  Box *first, *last;
  Dict *ids;
  int omitted;
} Graph;

Box *add_node(Explainer *ex, void *object, bool is_touched); // NULL once the graph is full
const char *node_id(Explainer *ex, const void *object);      // NULL if it has no box
const char *edge_id(Explainer *ex, const char *kind, const void *from, const void *to);

void put_graph(Explainer *ex, bool has_focus);
void put_expressions(Explainer *ex); // after the run has ended
