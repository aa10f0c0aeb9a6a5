// The messages of numbers, text and their library modules that depend on the version.
#pragma once

// clang-format off
#define MSG_INT_ARGUMENT "int() argument must be a string, a bytes-like object or a number, not '%T'" \
  SINCE(10) "int() argument must be a string, a bytes-like object or a real number, not '%T'"
#define MSG_FLOAT_ARGUMENT "float() argument must be a string or a number, not '%T'" \
  SINCE(10) "float() argument must be a string or a real number, not '%T'"
#define MSG_INT_RESULT "%___int__ returned non-int (type %T)" SINCE(15) "%Q.__int__() must return an int, not %T"
#define MSG_FLOAT_RESULT "%N.__float__ returned non-float (type %T)" SINCE(15) "%Q.__float__() must return a float, not %T"
#define MSG_BLANK_FLOAT "" SINCE(8) "could not convert string to float: %R"
#define MSG_NO_STRING_TO_MATCH "expected string or bytes-like object" \
  SINCE(11) "expected string or bytes-like object, got '{0}'"
#define MSG_INT_ARITY "int() takes at most 2 arguments (%d given)" SINCE(13) "int expected at most 2 arguments, got %d"
#define MSG_NUMBER_ARITY "%s() takes at most 1 argument (%d given)" SINCE(7) "%s expected at most 1 arguments, got %d" \
  SINCE(8) "%s expected at most 1 argument, got %d"
#define MSG_INT_FLOOR_DIVISION "integer division or modulo by zero" SINCE(14) "division by zero"
#define MSG_INT_MODULO "integer division or modulo by zero" SINCE(11) "integer modulo by zero" SINCE(14) "division by zero"
#define MSG_FLOAT_DIVISION "float division by zero" SINCE(14) "division by zero"
#define MSG_FLOAT_FLOOR_DIVISION "float divmod()" SINCE(9) "float floor division by zero" SINCE(14) "division by zero"
#define MSG_FLOAT_MODULO "float modulo" SINCE(13) "float modulo by zero" SINCE(14) "division by zero"
#define MSG_FLOAT_DIVMOD "float divmod()" SINCE(14) "division by zero"
#define MSG_ZERO_POWER "0.0 cannot be raised to a negative power" SINCE(14) "zero to a negative power"
#define MSG_MODULAR_INVERSE "pow() 2nd argument cannot be negative when 3rd argument specified" \
  SINCE(8) "base is not invertible for the given modulus"

#define MSG_STR_CONCATENATION "must be str, not %T" SINCE(7) "can only concatenate str (not \"%T\") to str"
#define MSG_STR_INDEX "string indices must be integers" SINCE(11) "string indices must be integers, not '%T'"
#define MSG_SEARCH_ARGUMENT "%_must be str, not %T" SINCE(13) "%s() argument 1 must be str, not %T"
#define MSG_STR_ARGUMENT "str() argument 2 must be str, not %T" SINCE(10) "str() argument 'encoding' must be str, not %T"
#define MSG_INVALID_FORMAT "Invalid format specifier" SINCE(11) "Invalid format specifier '%S' for object of type '%T'"
#define MSG_FORMAT_INDEX "tuple index out of range" SINCE(8) "Replacement index %D out of range for positional args tuple"
#define MSG_PERCENT_TOO_FEW "not enough arguments for format string" SINCE(15) "not enough arguments for format string (got %d)"
#define MSG_PERCENT_TOO_MANY "not all arguments converted during string formatting" \
  SINCE(15) "not all arguments converted during string formatting (required %d, got %d)"
#define MSG_PERCENT_NUMBER "%_%%%c format: a number is required, not %T" SINCE(10) "%_%%%c format: a real number is required, not %T" \
  SINCE(15) "format argument%S: %%%c requires a real number, not %T"
#define MSG_PERCENT_INTEGER "%_%%%c format: an integer is required, not %T" SINCE(15) "format argument%S: %%%c requires an integer, not %T"
#define MSG_PERCENT_MAPPING "format requires a mapping" SINCE(15) "format requires a mapping, not %T"

// For the models.
#define MSG_BYTEARRAY_SOURCE "'{0}' object is not iterable" SINCE(8) "cannot convert '{0}' object to bytearray"
#define MSG_BYTES_RESULT "__bytes__ returned non-bytes (type {1})" SINCE(15) "{0}.__bytes__() must return a bytes, not {1}"
#define MSG_COMPLEX_ARGUMENT "complex() first argument must be a string or a number, not '{0}'" \
  SINCE(14) "complex() argument must be a string or a number, not {0}"
#define MSG_COMPLEX_DIVISION "complex division by zero" SINCE(14) "division by zero"
#define MSG_MATH_DOMAIN "math domain error" SINCE(14) "expected {0}"
#define MSG_YEAR_RANGE "year {0} is out of range" SINCE(14) "year must be in 1..9999, not {0}"
#define MSG_DAY_RANGE "day is out of range for month" SINCE(14) "day {0} must be in range 1..{1} for month {2} in year {3}"
#define MSG_FIELD_RANGE "{0} must be in {1}..{2}" SINCE(14) "{0} must be in {1}..{2}, not {3}"
#define MSG_IO_ATTRIBUTE "{0}" SINCE(11) "module 'io' has no attribute '{0}'"
#define MSG_PATH_ARGUMENT "expected str, bytes or os.PathLike object, not {0}" \
  SINCE(12) "argument should be a str or an os.PathLike object where __fspath__ returns a str, not '{0}'"
#define MSG_FRACTION_ARGUMENT "argument should be a string or a Rational instance" \
  SINCE(14) "argument should be a string or a Rational instance or have the as_integer_ratio() method"
// clang-format on
