// The digits of ints and floats. The C library rounds; the layout here is Python's.
#include "builtins/numbers/numbers.h"
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WHOLE_PART = 320, REPR_EXPONENT_LIMIT = 16, FLOAT_TEXT_COST = 40 };

static unsigned base_of(char type) {
  switch (type) {
    case 'b': return 2;
    case 'o': return 8;
    case 'x':
    case 'X': return 16;
    default: return 10;
  }
}

void add_digits(Vm *vm, Buffer *out, uint64_t value, char type) {
  const char *alphabet = type == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
  unsigned base = base_of(type);
  char digits[64];
  size_t start = sizeof digits;
  do {
    digits[--start] = alphabet[value % base];
    value /= base;
  } while (value);
  buffer_add(vm, out, digits + start, sizeof digits - start);
}

const char *prefix_of(char type) {
  switch (type) {
    case 'b': return "0b";
    case 'o': return "0o";
    case 'x': return "0x";
    case 'X': return "0X";
    default: return "";
  }
}

int conversion_cost(double value) {
  int exponent = 0;
  frexp(value, &exponent);
  return FLOAT_TEXT_COST + (isfinite(value) ? abs(exponent) : 0);
}

// The fewest digits that read back as `value`, as "d.ddde+XX". Fifteen always survive, unless it is subnormal.
static void write_shortest(Vm *vm, char *text, size_t size, double value) {
  for (int decimals = value < DBL_MIN ? 0 : DBL_DIG - 1;; decimals++) {
    spend(vm, conversion_cost(value));
    snprintf(text, size, "%#.*e", decimals, value);
    if (strtod(text, NULL) == value) return;
    // At a power of two the gap above is the wider one, so the next decimal up may fit where the nearest does not.
    char *last = text + decimals + 1;
    if (decimals != DBL_DIG || *last == '9') continue;
    ++*last;
    if (strtod(text, NULL) == value) return;
  }
}

// Lays out "d.ddde+XX" as repr() does: with an exponent only if it is small or reaches `limit`.
static void add_like_repr(Vm *vm, Buffer *out, const char *text, int limit, bool keeps_point, bool keeps_zeros) {
  const char *suffix = strchr(text, 'e');
  int exponent = (int)strtol(suffix + 1, NULL, 10), count = (int)(suffix - text) - 1;
  while (!keeps_zeros && count > 1 && text[count] == '0') count--;
  if (exponent < -4 || exponent >= limit) {
    buffer_add(vm, out, text, count > 1 || keeps_point ? count + 1 : 1);
    buffer_add_text(vm, out, suffix);
    return;
  }
  for (int place = exponent < 0 ? exponent : 0; place < count || place <= exponent + 1; place++) {
    buffer_add(vm, out, place < 0 || place >= count ? "0" : text + place + (place > 0), 1);
    if (place == exponent) buffer_add_text(vm, out, ".");
  }
}

void add_float_digits(Vm *vm, Buffer *out, double value, char type, int precision, bool keeps_point) {
  value = fabs(value);
  char small[2 * LONGEST_WHOLE_PART];
  size_t size = precision < LONGEST_WHOLE_PART ? sizeof small : (size_t)precision + LONGEST_WHOLE_PART;
  if (!spend(vm, conversion_cost(value) + (int64_t)precision) || (size > sizeof small && !afford(vm, (int64_t)size, 1)))
    return;
  char *text = size > sizeof small ? allocate(vm, size) : small;
  if (type || !isfinite(value)) {
    // With no width "-" does nothing, so it stands in for the "#" that is not wanted.
    const char format[] = {'%', keeps_point ? '#' : '-', '.', '*', type ? type : 'g', 0};
    snprintf(text, size, format, precision, value);
    buffer_add_text(vm, out, text);
  } else if (precision < 0) {
    write_shortest(vm, text, size, value);
    add_like_repr(vm, out, text, REPR_EXPONENT_LIMIT, keeps_point, false);
  } else {
    int decimals = precision ? precision - 1 : 0;
    snprintf(text, size, "%#.*e", decimals, value);
    add_like_repr(vm, out, text, decimals, keeps_point, keeps_point);
  }
}
