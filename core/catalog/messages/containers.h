// The messages of containers, exceptions, builtin functions and their library modules.
#pragma once

// clang-format off
#define MSG_BAD_INDEX_TYPE "%s indices must be integers or slices, not %T"
#define MSG_SLICE_BOUND "slice indices must be integers or None or have an __index__ method" \
  SINCE(15) "slice indices must be integers or have an __index__ method"
#define MSG_ASSIGN_ITERABLE "can only assign an iterable" SINCE(10) "must assign iterable to extended slice"
#define MSG_TAKES_NO_KEYWORDS "%N() does not take keyword arguments" SINCE(7) "%N() takes no keyword arguments"
#define MSG_EXCEPTION_TAKES_NO_KEYWORDS "%T does not take keyword arguments" SINCE(7) "%T() takes no keyword arguments"
// From 3.13 CPython may add a guess at what was meant.
#define MSG_UNKNOWN_KEYWORD "'%S' is an invalid keyword argument for this function" \
  SINCE(7) "'%S' is an invalid keyword argument for %s()" SINCE(13) ""
#define MSG_NEEDS_AN_ARGUMENT "%s expected 1 arguments, got 0" SINCE(8) "%s expected 1 argument, got 0" \
  SINCE(9) "%s expected at least 1 argument, got 0"
#define MSG_NOTHING_TO_CHOOSE_FROM "%s() arg is an empty sequence" SINCE(12) "%s() iterable argument is empty"

#define MSG_BAD_SPLIT_CONDITION "expected a function, exception type or tuple of exception types" \
  SINCE(13) "expected an exception type, a tuple of exception types, or a callable (other than a class)"
#define MSG_ABC_ALIAS_DEPRECATED "Using or importing the ABCs from 'collections' instead of from 'collections.abc' " \
  "is deprecated since Python 3.3,and in 3.9 it will stop working" \
  SINCE(8) "Using or importing the ABCs from 'collections' instead of from 'collections.abc' " \
  "is deprecated since Python 3.3, and in 3.10 it will stop working"
#define MSG_CANNOT_PICKLE "can't pickle {0} objects" SINCE(8) "cannot pickle '{0}' object"
#define MSG_REDUCE_OF_NOTHING "reduce() of empty sequence with no initial value" \
  SINCE(10) "reduce() of empty iterable with no initial value"
#define MSG_BAD_CACHE_SIZE "Expected maxsize to be an integer or None" \
  SINCE(8) "Expected first argument to be an integer, a callable, or None"
#define MSG_REGISTER_NEEDS_A_CLASS "Invalid first argument to `register()`. {0} is not a class." \
  SINCE(11) "Invalid first argument to `register()`. {0} is not a class or union type."

#define MSG_MOCK_WRONG_CALL "expected call not found.\nExpected: {0}\nActual: {1}" \
  SINCE(11) "expected call not found.\nExpected: {0}\n  Actual: {1}"

// Names, not sentences.
#define MSG_WRAPPER_ANNOTATIONS "__annotations__" SINCE(12) "__annotations__ __type_params__" \
  SINCE(14) "__annotate__ __type_params__"
#define MSG_WEAK_TYPE_NAMES "weakref weakproxy weakcallableproxy" \
  SINCE(10) "weakref.ReferenceType weakref.ProxyType weakref.CallableProxyType"
#define MSG_CACHE_LEVELS_PER_CALL "2" SINCE(7) "1" SINCE(12) "0"
// clang-format on
