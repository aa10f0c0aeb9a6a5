// The header that every object starts with, and the words that the whole core speaks in.
//
// Errors travel as return values: NULL, false or VERDICT_RAISED. The reason is then either a Python
// exception in vm->raised or a halt, which nothing can catch.
#pragma once

#include "catalog/inlined.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Vm Vm;
typedef struct Object Object;
typedef struct Type Type;
typedef struct Str Str;
typedef struct Dict Dict;
typedef struct Sequence Sequence;
typedef struct Sequence Tuple;
typedef struct Sequence List;
typedef struct Exception Exception;

// What only some objects need is kept out of the header, and made on first use.
typedef struct {
  uint32_t id;          // from a counter, so that it is the same in every run
  Dict *dict;           // the instance's __dict__
  Dict *private_fields; // a library model's stand-in for the fields of a C struct
  Object **slots;       // the values of __slots__
} Extras;

// Every struct that is an object embeds this as its first member, which is how C inherits.
struct Object {
  Type *type;
  Extras *extras;
};

#define as_object(pointer) ((Object *)(pointer))
static inline Type *type_of(const void *object) { return ((const Object *)object)->type; }

Extras *extras_of(Vm *vm, Object *object);
#define FIRST_ADDRESS INT64_C(0x7f0000000000)
int64_t id_of(Vm *vm, Object *object); // looks like an address

// The answer to a question that may run Python code.
typedef enum { VERDICT_RAISED = -1, VERDICT_NO = 0, VERDICT_YES = 1 } Verdict;
static inline Verdict verdict_of(bool answer) { return answer ? VERDICT_YES : VERDICT_NO; }

// The arguments of a call. A callee must not keep `items`, which may lie on the caller's stack.
typedef struct {
  Object *self;         // an argument before all the others, or NULL: binding a method copies nothing
  Object *const *items; // `count` positional arguments, then one value for each keyword
  int count;
  Tuple *keywords; // their names; NULL if there are none
  int variant;     // for native code: from its row of the method table
} Args;

// A place in the editor. Lines count from 1; line 0 is nowhere.
typedef struct {
  int line, column;
} Site;
