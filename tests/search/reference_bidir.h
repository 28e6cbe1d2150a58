/* The reference for `bidir`, which keeps a tree and a frontier for each end. */
#ifndef TESTS_SEARCH_REFERENCE_BIDIR_H
#define TESTS_SEARCH_REFERENCE_BIDIR_H

#include "search/reference.h"

/* Fills in a zeroed trace. */
void reference_bidir_run(const Problem *problem, Trace *trace);

#endif
