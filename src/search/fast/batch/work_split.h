/* One round of a fast IDA*, or a part of one: the tree below a root, within the bound. Its top is
 * grown breadth-first and remembers the way to each node. The nodes left waiting there are the
 * jobs, which threads batched search. */
#ifndef TILESCOPE_SEARCH_FAST_BATCH_WORK_SPLIT_H
#define TILESCOPE_SEARCH_FAST_BATCH_WORK_SPLIT_H

#include "search/fast/batch/batch_dfs.h"
#include "tilescope/base/thread_pool.h"
#include "tilescope/search/search.h"

#define WORK_SPLIT_NO_NODE UINT32_MAX

typedef struct {
    const BatchRules *rules;
    size_t capacity;
    unsigned char *nodes; /* the root first; each is marked with its own index */
    uint16_t *parents;
    uint16_t *jobs; /* the indices of the waiting nodes, the most promising first */
    size_t count;
    size_t job_count;
    uint32_t towards_goal; /* a node that is the goal or has it below; or WORK_SPLIT_NO_NODE */
} WorkSplit;

/* thicket.c. `size` is a guess at the expansions in the whole tree. Returns false, holding nothing,
 * if memory runs out. */
bool work_split_open(WorkSplit *split, const BatchRules *rules, uint64_t size, Budget *budget);
void work_split_close(WorkSplit *split, Budget *budget);

/* Grows the top by at most `most` expansions, and either finds the goal there or lists the jobs. */
BatchCounts work_split_grow(WorkSplit *split, const BatchNode *root, uint64_t most);

/* Writes the moves from the root to the lead, each at its own depth in `moves`. */
void work_split_trace(const WorkSplit *split, uint8_t *moves);

/* thicket_crew.c: combs the jobs until it knows the first that has the goal below it, which becomes
 * the lead. It counts and polls for `search`. Returns false if that ended the search before the
 * answer was known. */
bool work_split_search(WorkSplit *split, Search *search, ThreadPool *thread_pool, int threads);

#endif
