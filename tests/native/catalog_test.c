// The catalog's reader, against facts checked in the real CPythons.
#include <assert.h>
#include <string.h>

#include "catalog/catalog.h"
#include "catalog/models.h"

static CatalogClass native(int minor, const char *tp_name) {
  ClassId id = catalog_find_native(minor, tp_name);
  assert(id != NO_CLASS);
  CatalogClass found;
  catalog_read_class(minor, id, &found);
  return found;
}

// The entry has no name if there is none.
static CatalogEntry entry(CatalogNames names, const char *name) {
  CatalogEntry found;
  while (catalog_next_name(&names, &found)) {
    if (!strcmp(found.name, name)) return found;
  }
  return (CatalogEntry){0};
}

static void classes_have_their_ancestry_and_sizes(void) {
  CatalogClass boolean = native(14, "bool");
  assert(boolean.metaclass == catalog_find_native(14, "type"));
  assert(boolean.base_count == 1 && boolean.bases[0] == catalog_find_native(14, "int"));
  assert(native(6, "object").base_count == 0);
  assert(native(11, "ExceptionGroup").base_count == 2);
  assert(native(6, "type").basicsize == 864 && native(15, "type").basicsize == 944);
  assert(native(14, "type").flags >> 31);
  assert(native(14, "ExceptionGroup").weakrefoffset == -32);
}

static void classes_are_found_by_either_name(void) {
  CatalogClass deque = native(14, "collections.deque");
  assert(!strcmp(deque.module, "collections") && !strcmp(deque.qualname, "deque"));
  assert(catalog_find_class(14, "collections", "deque") == catalog_find_native(6, "collections.deque"));
  assert(catalog_find_native(14, "deque") == NO_CLASS);
  assert(catalog_find_native(10, "ExceptionGroup") == NO_CLASS);
  assert(catalog_find_class(14, "__main__", "int") == NO_CLASS);
  assert(catalog_find_native(14, "~") == NO_CLASS);
}

static void names_have_their_kinds(void) {
  CatalogNames list = native(14, "list").names;
  assert(entry(list, "__hash__").kind == ENTRY_NONE);
  assert(entry(list, "__len__").kind == ENTRY_SLOT_WRAPPER);
  assert(entry(list, "__new__").kind == ENTRY_FUNCTION);
  assert(entry(list, "append").kind == ENTRY_METHOD && entry(list, "append").convention == TAKES_ONE);
  assert(entry(list, "clear").convention == TAKES_NOTHING);
  assert(entry(list, "pop").convention == TAKES_POSITIONAL);
  assert(entry(list, "__class_getitem__").kind == ENTRY_CLASS_METHOD);
  assert(!entry(native(8, "list").names, "__class_getitem__").name);
  assert(entry(native(14, "str").names, "maketrans").kind == ENTRY_STATIC_METHOD);
  assert(entry(native(14, "slice").names, "stop").kind == ENTRY_READONLY_MEMBER);
  assert(entry(native(14, "StopIteration").names, "value").kind == ENTRY_MEMBER);
}

static void modules_follow_the_version(void) {
  CatalogNames names;
  assert(!catalog_find_module(6, "dataclasses", &names) && !catalog_find_module(14, "", &names));
  bool found = catalog_find_module(9, "builtins", &names);
  assert(found && entry(names, "len").kind == ENTRY_FUNCTION && !entry(names, "aiter").name);
  assert(entry(names, "IOError").native_type == catalog_find_native(9, "OSError"));
}

static void only_unlisted_names_are_in_doubt(void) {
  assert(!catalog_may_omit(14, "builtins", NULL) && catalog_may_omit(14, "os", NULL));
  assert(catalog_may_omit(14, "os", "_no_such_name") && !catalog_may_omit(14, "os", "__wrapped__"));
  assert(!catalog_may_omit(14, "os", "sched_yield")); // every public name is listed, modelled or not
  assert(catalog_may_omit(14, "typing", "_no_such_name") && !catalog_may_omit(14, "typing", "list"));
  assert(!catalog_may_omit(7, "typing", "Protocol"));
}

static void imports_name_their_registrars(void) {
  CatalogNames names;
  assert(catalog_find_registrars(14, "fractions", &names) && entry(names, "numbers").name);
  assert(catalog_find_registrars(14, "math", &names) && !catalog_next_name(&names, &(CatalogEntry){0}));
}

static void models_are_found_by_name(void) {
  assert(strstr(model_source("abc"), "\nclass ABC(metaclass=ABCMeta):") && !model_is_package("abc"));
  assert(model_exists("collections") && model_is_package("collections"));
  assert(!model_exists("no_such_model") && !model_source("no_such_model"));
}

int main(void) {
  models_are_found_by_name();
  imports_name_their_registrars();
  classes_have_their_ancestry_and_sizes();
  classes_are_found_by_either_name();
  names_have_their_kinds();
  modules_follow_the_version();
  only_unlisted_names_are_in_doubt();
  return 0;
}
