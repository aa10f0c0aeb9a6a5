// Reads in place what scripts/library/encode.js writes.
//
//   directory = for each record: name, module, versions, is_native, is_package, part
//   part      = for each record that it holds: its index in the directory, the size of its body, its body
//   number    = seven bits from each byte, lowest first, while the top bit is set
//   text      = UTF-8, and a NUL
#include "catalog/records.h"

#include <stdlib.h>
#include <string.h>

#include "directory.h"

// Generated. Outside wasm they are the whole library, so no part is ever missing there.
extern const char built_in_records[];
extern const size_t built_in_size;

// The directory lists the records in the order of their kinds.
enum {
  FIRST_MODULE = CLASS_COUNT,
  FIRST_MODEL = FIRST_MODULE + MODULE_COUNT,
  FIRST_NAME_LIST = FIRST_MODEL + MODEL_COUNT,
  RECORD_COUNT = FIRST_NAME_LIST + NAME_LIST_COUNT,
};
static const int first_of_kind[] = {0, FIRST_MODULE, FIRST_MODEL, FIRST_NAME_LIST, RECORD_COUNT};

static RecordHead heads[RECORD_COUNT];
static const char *parts;
static size_t size_of_parts;

#ifdef __wasm__
// The host throws, which ends the call. It repeats the call in a new instance that has the part.
__attribute__((import_module("env"), import_name("typelens_needs_part"))) void host_needs_part(const char *name);
#else
static void host_needs_part(const char *name) { abort(); }
#endif

uint32_t unpack_number(Reader *reader) {
  uint32_t value = 0;
  for (int shift = 0;; shift += 7) {
    uint8_t byte = (uint8_t)*reader->at++;
    value |= (uint32_t)(byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
}

const char *unpack_text(Reader *reader) {
  const char *text = reader->at;
  while (*reader->at) reader->at++;
  reader->at++;
  return text;
}

void set_parts(const char *bytes, size_t size) {
  parts = bytes;
  size_of_parts = size;
}

static void find_bodies(const char *bytes, size_t size) {
  for (Reader reader = {bytes}; (size_t)(reader.at - bytes) < size;) {
    RecordHead *head = &heads[unpack_number(&reader)];
    uint32_t body_size = unpack_number(&reader);
    head->body = reader.at;
    reader.at += body_size;
  }
}

static void read_directory(void) {
  Reader reader = {directory};
  for (RecordHead *head = heads; head < heads + RECORD_COUNT; head++) {
    head->name = unpack_text(&reader);
    head->module = unpack_text(&reader);
    head->versions = unpack_number(&reader);
    head->is_native = unpack_number(&reader);
    head->is_package = unpack_number(&reader);
    head->part = unpack_text(&reader);
  }
  find_bodies(built_in_records, built_in_size);
  find_bodies(parts, size_of_parts);
}

int record_count(RecordKind kind) { return first_of_kind[kind + 1] - first_of_kind[kind]; }

const RecordHead *record_at(RecordKind kind, int index) {
  if (!heads[0].name) read_directory();
  return &heads[first_of_kind[kind] + index];
}

// All but the classes are sorted by name.
const RecordHead *find_record(RecordKind kind, const char *name) {
  int low = 0, high = record_count(kind);
  while (low < high) {
    int middle = (low + high) / 2;
    const RecordHead *head = record_at(kind, middle);
    int order = strcmp(head->name, name);
    if (order == 0) return head;
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return NULL;
}

Reader open_record(const RecordHead *head) {
  if (!head->body) host_needs_part(head->part);
  return (Reader){head->body};
}
