// The views and iterators of a dict.
#pragma once

#include "object/core.h"

typedef enum { DICT_KEYS, DICT_VALUES, DICT_ITEMS } DictPart;

typedef struct {
  Object head;
  Dict *dict;
  DictPart part;
} DictView;

Object *dict_view_new(Vm *vm, Type *type, Dict *dict, DictPart part);
Object *dict_iterator_new(Vm *vm, Dict *dict, DictPart part, bool is_backwards);

// As `dict_next`, in either direction, and charging for the deleted entries that it passes.
DictEntry *dict_step(Vm *vm, const Dict *dict, int *position, bool is_backwards);
