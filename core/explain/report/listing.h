// Numbers the checks and events of a run, lists the first ones, and keeps exact totals for each line.
#pragma once

#include "explain/explainer.h"
#include "explain/table.h"

enum { LISTED_LIMIT = 500 };

typedef struct Listing {
  int check_count, event_count;
  Record *checks, *events; // NULL unless the request is a run
  Table sites, lines;
  struct SiteTotals *latest_site; // of the latest check
  struct LineTotals *first_line, *last_line;
} Listing;

void list_topic(Explainer *ex);  // as it starts: numbers it, and decides whether it is the focus
void list_result(Explainer *ex); // as it ends
void list_output(Explainer *ex); // after the program has printed
void put_line_totals(Explainer *ex);
