// The messages of the language itself that changed between versions.
#pragma once

// clang-format off
#define MSG_UNBOUND_LOCAL "local variable '%S' referenced before assignment" \
  SINCE(11) "cannot access local variable '%S' where it is not associated with a value"
#define MSG_UNBOUND_FREE "free variable '%S' referenced before assignment in enclosing scope" \
  SINCE(11) "cannot access free variable '%S' where it is not associated with a value in enclosing scope"
#define MSG_CANNOT_UNPACK "'%T' object is not iterable" SINCE(7) "cannot unpack non-iterable %T object"
#define MSG_TOO_MANY_TO_UNPACK "too many values to unpack (expected %d)" \
  SINCE(14) "too many values to unpack (expected %d, got %d)"
#define MSG_STAR_NEEDS_ITERABLE "'%T' object is not iterable" SINCE(9) "Value after * must be an iterable, not %T"
#define MSG_NOT_AWAITABLE "object %T can't be used in 'await' expression" SINCE(14) "'%T' object can't be awaited"
#define MSG_NOT_A_CLASS_PATTERN "called match pattern must be a type" \
  SINCE(12) "called match pattern must be a class" SINCE(15) "class pattern must refer to a class"
#define MSG_NO_ENTER "'%T'%_ object does not support the %scontext manager protocol" \
  SINCE(14) "%_'%Q' object does not support the %scontext manager protocol (missed %S method)"
#define MSG_NO_EXIT "'%T'%_ object does not support the %scontext manager protocol (missed %S method)" \
  SINCE(14) "%_'%Q' object does not support the %scontext manager protocol (missed %S method)"
#define MSG_NOT_A_MAPPING "'%T' object is not a mapping" SINCE(15) "%_'%Q' object is not a mapping"
#define MSG_FUNCTION_NEEDS_CODE "function() argument 1 must be code, not %s" \
  SINCE(8) "function() argument 'code' must be code, not %s"
#define MSG_FRAME_REPR "<frame object at %p>" SINCE(7) "<frame at %p, file %R, line %d, code %S>"

// For models
#define MSG_STAR_ARGUMENT "{0} argument after * must be an iterable, not {1}" \
  SINCE(15) "Value after * must be an iterable, not {1}"
#define MSG_DOUBLE_STAR_ARGUMENT "{0} argument after ** must be a mapping, not {1}" \
  SINCE(15) "Value after ** must be a mapping, not {2}"
#define MSG_COLLECTOR_HEADER_SIZE "24" SINCE(7) "32" SINCE(8) "16"
#define MSG_PYTHON_RELEASE "3.6.15" SINCE(7) "3.7.12" SINCE(8) "3.8.20" SINCE(9) "3.9.23" SINCE(10) "3.10.22" \
  SINCE(11) "3.11.17" SINCE(12) "3.12.15" SINCE(13) "3.13.16" SINCE(14) "3.14.8" SINCE(15) "3.15.1"
// clang-format on
