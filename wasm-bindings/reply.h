// The explainer's records as JSON.
#pragma once

#include "explain/report/record.h"

// cJSON ends a string at a NUL and rejects a lone surrogate, but Python's strings may hold both. So they cross cJSON
// as a \u escape with this byte, which no UTF-8 text contains, in place of the backslash.
#define DISGUISE '\xFF'
enum { ESCAPE_SIZE = 6 };

const char *write_reply(const Record *reply);
