// The constant records that hold the catalog and the library models.
//
// The core carries a directory of every record, but the bodies of only the builtin types. The other bodies come from
// the host, in parts, so that a web page downloads no more than its program needs. scripts/library/ writes all three.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { CLASS_RECORD, MODULE_RECORD, MODEL_RECORD, NAME_LIST_RECORD } RecordKind;

// A position in some bytes. Copying it saves the position.
typedef struct {
  const char *at;
} Reader;

// What the directory says of a record. Reading this never needs a part.
typedef struct {
  const char *name;
  const char *module; // of a class
  uint32_t versions;  // of a class or a module
  bool is_native;     // a class that CPython writes in C
  bool is_package;    // a model
  const char *part;   // the one to ask the host for
  const char *body;   // NULL if the host has not given it
} RecordHead;

int record_count(RecordKind kind);
const RecordHead *record_at(RecordKind kind, int index);
const RecordHead *find_record(RecordKind kind, const char *name); // of anything but a class; NULL if there is none

// If the body is missing, this tells the host which part has it, and does not return.
Reader open_record(const RecordHead *head);
uint32_t unpack_number(Reader *reader);
const char *unpack_text(Reader *reader); // it lives for ever

// Says where the host has put its parts, end to end. They are read when the first record is wanted.
void set_parts(const char *bytes, size_t size);
