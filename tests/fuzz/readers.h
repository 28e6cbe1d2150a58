/* libFuzzer's entry point, which gives any bytes to the readers of boards and moves. */
#ifndef TESTS_FUZZ_READERS_H
#define TESTS_FUZZ_READERS_H

#include <stddef.h>
#include <stdint.h>

/* Aborts if a reader breaks a promise, and otherwise returns 0. */
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
