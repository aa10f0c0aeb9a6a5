// Reads the catalog in place, from the bytes that scripts/catalog/pack.js makes of catalog.json.
//
//   packed   = shared strings, class records (sorted by the last part of their names), module records
//   class    = size, name, versions, is_native, module string, ancestry variants, layout variants, names
//   module   = size, name, versions, Omission, names; the first lists the standard library's modules
//   variants = (versions, size, numbers)... 0
//   names    = (1 + index in `tags`, string, a ClassId if it is a native type)... 0
//   string   = 1 + index of a shared string, or 0 and then the text
//   tag      = versions, EntryKind << 10, Convention << 14, left out of __all__ << 16
//
// Text ends with a NUL. A number takes seven bits from each byte, lowest first, while the top bit is set.
#include "catalog/catalog.h"

#include <string.h>

#include "catalog/versions.h"
#include "catalog_data.h"

_Static_assert((int)CLASS_COUNT < (int)CLASS_ID_LIMIT, "the catalog has outgrown ClassId");

typedef const uint8_t *Cursor;
typedef enum { OMITS_NOTHING, OMITS_PRIVATE_NAMES, OMITS_ANY_BUT_DUNDERS } Omission;

// Where each thing starts. Offsets do not compress, so they are found once for the process, not shipped.
static struct {
  const char *strings[STRING_COUNT];
  Cursor records[CLASS_COUNT + MODULE_COUNT]; // class `id` is at id - 1
  const char *last_names[CLASS_COUNT];
} starts;

static uint32_t read_number(Cursor *at) {
  uint32_t value = 0;
  for (int shift = 0;; shift += 7) {
    uint8_t byte = *(*at)++;
    value |= (uint32_t)(byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
}

static const char *read_text(Cursor *at) {
  const char *text = (const char *)*at;
  *at += strlen(text) + 1;
  return text;
}

static const char *read_string(Cursor *at) {
  uint32_t shared = read_number(at);
  return shared ? starts.strings[shared - 1] : read_text(at);
}

static bool holds_in(uint32_t versions, int minor) { return versions & VERSION_BIT(minor); }

static const char *last_part(const char *dotted) {
  const char *dot = strrchr(dotted, '.');
  return dot ? dot + 1 : dotted;
}

static void find_starts(void) {
  if (starts.strings[0]) return;
  Cursor at = packed;
  for (int i = 0; i < STRING_COUNT; i++) starts.strings[i] = read_text(&at);
  for (int i = 0; i < CLASS_COUNT + MODULE_COUNT; i++) {
    uint32_t size = read_number(&at);
    starts.records[i] = at;
    if (i < CLASS_COUNT) starts.last_names[i] = last_part((const char *)at);
    at += size;
  }
}

// Reads the numbers of this version's variant, and returns how many there are.
static int read_variant(Cursor *at, int minor, int *numbers) {
  int count = 0;
  for (uint32_t versions; (versions = read_number(at));) {
    uint32_t size = read_number(at);
    Cursor end = *at + size;
    while (holds_in(versions, minor) && *at < end) numbers[count++] = (int)read_number(at);
    *at = end;
  }
  return count;
}

// Reads what a class is called. Returns where the rest of its record starts, or NULL if this version lacks it.
static Cursor read_identity(int minor, ClassId id, CatalogClass *out) {
  Cursor at = starts.records[id - 1];
  const char *name = read_text(&at), *last_name = starts.last_names[id - 1];
  bool exists = holds_in(read_number(&at), minor);
  out->is_native = read_number(&at);
  out->module = read_string(&at);
  out->tp_name = out->is_native ? name : last_name;
  out->qualname = out->is_native ? last_name : name;
  return exists ? at : NULL;
}

static int first_with_last_name(const char *last_name) {
  int low = 0, high = CLASS_COUNT;
  while (low < high) {
    int middle = (low + high) / 2;
    if (strcmp(starts.last_names[middle], last_name) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// With a module, `name` is a qualified name. Without, it is a native type's tp_name.
static ClassId find(int minor, const char *module, const char *name) {
  find_starts();
  const char *last_name = last_part(name);
  for (int i = first_with_last_name(last_name); i < CLASS_COUNT && !strcmp(starts.last_names[i], last_name); i++) {
    CatalogClass found;
    if (!read_identity(minor, i + 1, &found)) continue;
    if (module && !strcmp(found.module, module) && !strcmp(found.qualname, name)) return i + 1;
    if (!module && found.is_native && !strcmp(found.tp_name, name)) return i + 1;
  }
  return NO_CLASS;
}

ClassId catalog_find_native(int minor, const char *tp_name) { return find(minor, NULL, tp_name); }

ClassId catalog_find_class(int minor, const char *module, const char *qualname) {
  return find(minor, module, qualname);
}

void catalog_read_class(int minor, ClassId id, CatalogClass *out) {
  Cursor at = read_identity(minor, id, out);
  int ancestry[1 + CATALOG_MAX_BASES] = {0}, layout[5] = {0};
  int ancestors = read_variant(&at, minor, ancestry);
  read_variant(&at, minor, layout);
  out->metaclass = ancestry[0];
  out->base_count = ancestors ? ancestors - 1 : 0;
  memcpy(out->bases, ancestry + 1, sizeof out->bases);
  out->flags = (uint32_t)layout[0];
  out->basicsize = layout[1];
  out->itemsize = layout[2];
  out->dictoffset = layout[3];
  out->weakrefoffset = layout[4];
  out->names = (CatalogNames){.at = at, .minor = minor};
}

// Returns where the module's Omission stands, or NULL if this version has no such module.
static Cursor find_module(int minor, const char *module) {
  find_starts();
  for (int i = 0; i < MODULE_COUNT; i++) {
    Cursor at = starts.records[CLASS_COUNT + i];
    if (!strcmp(read_text(&at), module)) return holds_in(read_number(&at), minor) ? at : NULL;
  }
  return NULL;
}

bool catalog_find_module(int minor, const char *module, CatalogNames *out) {
  Cursor at = *module ? find_module(minor, module) : NULL;
  if (at) *out = (CatalogNames){.at = at + 1, .minor = minor};
  return at != NULL;
}

// Reads the next name of any version. Returns its tag, or 0 after the last.
static uint32_t read_entry(Cursor *at, CatalogEntry *out) {
  if (!**at) return 0;
  uint32_t tag = tags[read_number(at) - 1];
  out->name = read_string(at);
  out->kind = (EntryKind)((tag >> 10) & 0xf);
  out->convention = (Convention)((tag >> 14) & 3);
  out->is_exported = !(tag >> 16) && out->name[0] != '_';
  out->native_type = out->kind == ENTRY_NATIVE_TYPE ? (ClassId)read_number(at) : NO_CLASS;
  return tag;
}

bool catalog_next_name(CatalogNames *names, CatalogEntry *out) {
  Cursor at = names->at;
  uint32_t tag = read_entry(&at, out);
  while (tag && !holds_in(tag, names->minor)) tag = read_entry(&at, out);
  names->at = at;
  return tag != 0;
}

static uint32_t versions_listing(Cursor names, const char *name) {
  uint32_t versions = 0;
  CatalogEntry entry;
  for (uint32_t tag; (tag = read_entry(&names, &entry));) versions |= strcmp(entry.name, name) ? 0 : tag;
  return versions;
}

bool catalog_is_standard_module(int minor, const char *top_level_name) {
  return holds_in(versions_listing(find_module(minor, "") + 1, top_level_name), minor);
}

bool catalog_may_omit(int minor, const char *module, const char *name) {
  Cursor at = find_module(minor, module);
  if (!at || *at == OMITS_NOTHING) return false;
  if (!name) return true;
  if (!strncmp(name, "__", 2) || (*at == OMITS_PRIVATE_NAMES && name[0] != '_')) return false;
  return !versions_listing(at + 1, name);
}
