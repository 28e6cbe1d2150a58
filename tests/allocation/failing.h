/* Refusing the program's own requests for memory and threads, one at a time. The linker's --wrap
 * leads them here; what the libraries allocate for themselves is left alone. */
#ifndef TESTS_ALLOCATION_FAILING_H
#define TESTS_ALLOCATION_FAILING_H

#include <stdbool.h>

/* Returns whether it did its work. If not, it has checked that the error blames memory. Either way
 * it frees all that it was given. */
typedef bool Attempt(const void *subject);

/* Runs the attempt with its first request refused, then its second, and so on until none is. Fails
 * the test if a run leaks, if the last does not do its work, or if none gives an error. */
void fail_each_allocation(const char *name, Attempt *attempt, const void *subject);

#endif
