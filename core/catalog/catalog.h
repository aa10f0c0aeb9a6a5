// What exists in each CPython, as the real ones reported it: classes, modules and the names in them.
// The data is constant, and every string is NUL-terminated and lives for ever.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "catalog/records.h"

typedef int ClassId; // the same in every version; from 1 to catalog_class_count()
enum { NO_CLASS = 0, CATALOG_MAX_BASES = 6 };

typedef enum {
  ENTRY_VALUE, // anything else: a Python function, a docstring, a class written in Python
  ENTRY_NONE,  // the value None, as in list.__hash__
  ENTRY_METHOD,
  ENTRY_CLASS_METHOD,
  ENTRY_STATIC_METHOD,
  ENTRY_SLOT_WRAPPER,
  ENTRY_GETSET,
  ENTRY_MEMBER,
  ENTRY_READONLY_MEMBER,
  ENTRY_FUNCTION,    // a builtin function of a module, or a C type's __new__
  ENTRY_NATIVE_TYPE, // in a module: a type written in C
} EntryKind;

// How a C function takes its arguments, which decides the words for a wrong call.
typedef enum { TAKES_KEYWORDS, TAKES_POSITIONAL, TAKES_NOTHING, TAKES_ONE } Convention;

typedef struct {
  const char *name;
  EntryKind kind;
  Convention convention;
  ClassId native_type; // for ENTRY_NATIVE_TYPE
  bool is_exported;    // `from module import *` binds it
  uint32_t versions;   // those that have it
} CatalogEntry;

// A position in the names of one class or module. The fields are the reader's own.
typedef struct {
  Reader reader;
  uint32_t tag;
  int minor;
} CatalogNames;

typedef struct {
  const char *tp_name, *module, *qualname;
  bool is_native; // written in C
  ClassId metaclass;
  ClassId bases[CATALOG_MAX_BASES];
  int base_count;
  uint32_t flags; // tp_flags, less the bits that change while a process runs
  int basicsize, itemsize, dictoffset, weakrefoffset;
  CatalogNames names;
} CatalogClass;

int catalog_class_count(void);
// These two answer NO_CLASS where this version has no such class.
ClassId catalog_find_native(int minor, const char *tp_name);
ClassId catalog_find_class(int minor, const char *module, const char *qualname);
bool catalog_has_module(int minor, const char *module);

// The functions from here on read a record's body, so they may make a page download a part (see records.h).
void catalog_read_class(int minor, ClassId id, CatalogClass *out);
bool catalog_find_module(int minor, const char *module, CatalogNames *out);
// The modules that register a class with an ABC when this one is imported: itself, or those that it imports.
bool catalog_find_registrars(int minor, const char *module, CatalogNames *out);
bool catalog_next_name(CatalogNames *names, CatalogEntry *out);
// True if the engine left out names of this module and `name` could be one. NULL asks about any name.
bool catalog_may_omit(int minor, const char *module, const char *name);

// What is known of every standard module, modelled or not; see standard_probe.py. The names of the module "*" are those
// of the top-level modules. False if no version has this one.
typedef struct {
  CatalogNames traits, names;
} StandardModule;
bool catalog_find_standard(int minor, const char *module, StandardModule *out);

// The character of this Unicode name, in capitals or not. 0 if it is not among the common ones that are listed.
uint32_t catalog_find_character(const char *name, size_t size);
