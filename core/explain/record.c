// Builds the trees of named values, in scratch memory.
#include "explain/record.h"
#include "object/arena.h"
#include <string.h>

Record *record_new(RecordKind kind) {
  Record *record = scratch_take(sizeof(Record));
  *record = (Record){kind};
  return record;
}

Record *put(Record *parent, const char *key, Record *child) {
  child->key = key;
  *(parent->last ? &parent->last->next : &parent->first) = child;
  return parent->last = child;
}

static Record *put_new(Record *parent, const char *key, RecordKind kind, int number) {
  Record *child = put(parent, key, record_new(kind));
  child->number = number;
  return child;
}

Record *put_fields(Record *parent, const char *key) { return put_new(parent, key, RECORD_FIELDS, 0); }
Record *put_list(Record *parent, const char *key) { return put_new(parent, key, RECORD_LIST, 0); }
Record *put_number(Record *parent, const char *key, int number) { return put_new(parent, key, RECORD_NUMBER, number); }
Record *put_flag(Record *parent, const char *key, bool flag) { return put_new(parent, key, RECORD_FLAG, flag); }
Record *put_null(Record *parent, const char *key) { return put_new(parent, key, RECORD_NULL, 0); }

Record *put_outcome(Record *parent, const char *key, Outcome outcome) {
  if (outcome != OUTCOME_YES && outcome != OUTCOME_NO) return put_null(parent, key);
  return put_flag(parent, key, outcome == OUTCOME_YES);
}

void put_bytes(Record *parent, const char *key, const char *bytes, size_t size) {
  put_new(parent, key, RECORD_TEXT, (int)size)->text = bytes;
}

void put_text(Record *parent, const char *key, const char *text) {
  if (text) put_bytes(parent, key, text, strlen(text));
}

void put_nonzero(Record *parent, const char *key, int number) {
  if (number) put_number(parent, key, number);
}
