// Short texts for values.
#pragma once

#include "explain/explainer.h"

const char *label_of(Explainer *ex, void *object);      // by the name that the program uses, if there is one
const char *value_label(Explainer *ex, void *object);   // by what it is
const char *subject_label(Explainer *ex);               // of the topic; for a class statement, the name
const char *target_label(Explainer *ex, void *target);  // empty for NULL
const char *name_label(Explainer *ex, const Str *name); // without quotes; NULL for NULL

// One line, cut to about `limit` bytes.
const char *shortened(Vm *vm, const char *bytes, size_t size, size_t limit);
const char *short_text(Vm *vm, const Str *text, size_t limit);

Str *variable_holding(Explainer *ex, Object *object); // a global of the main file, or NULL

// These put nothing for NULL.
void put_label(Explainer *ex, Record *parent, const char *key, void *object);
void put_name(Explainer *ex, Record *parent, const char *key, void *text); // a Str, without quotes

void put_all_names(Explainer *ex, Record *parent, const char *key, const List *texts);
void put_origin(Explainer *ex, Record *parent, const char *key, Type *type);
