// A piece of Python text, places in it, and what can be wrong with it.
#pragma once

#include "object/core.h"

typedef struct {
  const char *text; // every line, the last included, ends in \n alone
  const char *end;
  int first_line; // a file of a scenario keeps the line numbers of the editor
  Str *filename;
  bool is_in_editor;  // not a string given to exec
  bool is_library;    // a model in core/lib
  bool is_transient;  // nothing will point into its syntax tree once it is compiled
  bool newest_syntax; // read as the newest version would, whichever was chosen
  bool async_is_name; // but for this, which only the oldest version allows
} Source;

typedef struct {
  const char *start;
  const char *end;
  int line, column; // of the start; columns count characters from 1
} Extent;

typedef enum {
  PROBLEM_NONE,
  PROBLEM_SYNTAX,
  PROBLEM_INDENTATION,
  PROBLEM_TABS,
  PROBLEM_UNSUPPORTED, // may be valid Python, but is not modelled
  PROBLEM_TOO_DEEP,
} ProblemKind;

// A problem is plain data until someone raises it, so that pasted text can be tried and retried.
typedef struct {
  ProblemKind kind;
  const char *message;
  Extent at;
} Problem;

// Valid UTF-8 as a Source, with its line ends made uniform. The text is copied only if it must change.
Source *source_new(Vm *vm, const char *text, size_t size, Str *filename);

// Memory for reading and compiling a source. For a transient one it is used again afterwards, which keeps
// the run's arena small: `release_workspace` takes back all that was given since `mark_workspace`.
void *allocate_for(Vm *vm, const Source *source, size_t size);
size_t mark_workspace(void);
void release_workspace(size_t mark);

// Keeps the first problem only: the later ones follow from it.
static inline void note_problem(Problem *problem, ProblemKind kind, Extent at, const char *message) {
  if (!problem->kind) *problem = (Problem){kind, message, at};
}
