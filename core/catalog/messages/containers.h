// The messages of containers, exceptions, builtin functions and their library modules.
#pragma once

// clang-format off
#define MSG_BAD_INDEX_TYPE "%s indices must be integers or slices, not %T"
#define MSG_SLICE_BOUND "slice indices must be integers or None or have an __index__ method" \
  SINCE(15) "slice indices must be integers or have an __index__ method"
#define MSG_ASSIGN_ITERABLE "can only assign an iterable" SINCE(10) "must assign iterable to extended slice"
#define MSG_PAIR_NOT_ITERABLE "cannot convert dictionary update sequence element #%d to a sequence" \
  SINCE(14) "object is not iterable"
#define MSG_TAKES_NO_KEYWORDS "%N() takes no keyword arguments"
#define MSG_EXCEPTION_TAKES_NO_KEYWORDS "%T does not take keyword arguments" SINCE(7) "%T() takes no keyword arguments"
// From 3.13 CPython may add a guess at what was meant.
#define MSG_UNKNOWN_KEYWORD "'%S' is an invalid keyword argument for this function" \
  SINCE(7) "'%S' is an invalid keyword argument for %s()" SINCE(13) ""
#define MSG_NEEDS_AN_ARGUMENT "%s expected 1 arguments, got 0" SINCE(8) "%s expected 1 argument, got 0" \
  SINCE(9) "%s expected at least 1 argument, got 0"
#define MSG_NOTHING_TO_CHOOSE_FROM "%s() arg is an empty sequence" SINCE(12) "%s() iterable argument is empty"
// clang-format on
