// An explanation is a tree of named values, which the layer above can write in any format.
// wasm-bindings/protocol.ts documents the names.
#pragma once

#include "object/observer.h"

typedef enum { RECORD_FIELDS, RECORD_LIST, RECORD_TEXT, RECORD_NUMBER, RECORD_FLAG, RECORD_NULL } RecordKind;

typedef struct Record {
  RecordKind kind;
  int number; // for a text, its size: it may hold NULs
  const char *key, *text;
  struct Record *first, *last, *next;
} Record;

Record *record_new(RecordKind kind);

// Each appends to `parent` and gives the child. In a list, the key is NULL.
Record *put(Record *parent, const char *key, Record *child);
Record *put_fields(Record *parent, const char *key);
Record *put_list(Record *parent, const char *key);
Record *put_number(Record *parent, const char *key, int number);
Record *put_flag(Record *parent, const char *key, bool flag);
Record *put_null(Record *parent, const char *key);
Record *put_outcome(Record *parent, const char *key, Outcome outcome); // null unless it is yes or no

// These leave out what is NULL, or zero.
void put_text(Record *parent, const char *key, const char *text);
void put_bytes(Record *parent, const char *key, const char *bytes, size_t size);
void put_nonzero(Record *parent, const char *key, int number);
