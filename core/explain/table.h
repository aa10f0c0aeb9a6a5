// A hash table keyed by identity. A Python dict will not do: it would call the program's __hash__.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  const void *first, *second;
  int64_t number;
} Key;

// Starts as {0}.
typedef struct {
  struct Row **rows;
  int count, capacity;
} Table;

void *table_find(const Table *table, const Key *key);         // NULL if absent
void *table_entry(Table *table, const Key *key, size_t size); // zeroed when new; it never moves
bool table_add(Table *table, const Key *key);                 // with no value; false if it was there

// For a key that is made of two numbers.
static inline int64_t key_number(int high, uint32_t low) { return (int64_t)high << 32 | low; }
