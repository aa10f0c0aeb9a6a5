// What the fuzzers share: libFuzzer's entry points, and asking the engine as the page does.
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Sends a request, and aborts unless the reply is an object in UTF-8. Text that is not UTF-8 is skipped, as
// JavaScript cannot send it.
void ask(const char *request_json);

// Runs or traces a program. A hash of the text chooses the call and the version, so that any .py file is a seed.
void ask_about(const char *source);
