// The values that may be null or left out.
#include "explain/report/record.h"
#include <string.h>

void put_outcome(Record *parent, const char *key, Outcome outcome) {
  if (outcome == OUTCOME_YES || outcome == OUTCOME_NO)
    put_flag(parent, key, outcome == OUTCOME_YES);
  else
    put_null(parent, key);
}

void put_text(Record *parent, const char *key, const char *text) {
  if (text) put_bytes(parent, key, text, strlen(text));
}

void put_nonzero(Record *parent, const char *key, int number) {
  if (number) put_number(parent, key, number);
}
