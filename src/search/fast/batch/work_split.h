/* Splits the work of one round of the parallel IDA*, or of a part of one, into jobs. The top of
 * the tree below a root is grown breadth-first, with each node's parent. Each node left
 * unexpanded there is a job, whose subtree one thread searches. */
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

/* `size` is a guess at the expansions in the whole tree. Returns false, holding nothing,
 * if memory runs out. */
bool work_split_open(WorkSplit *split, const BatchRules *rules, uint64_t size, Budget *budget);
void work_split_close(WorkSplit *split, Budget *budget);

/* Grows the top by at most `most` expansions, and either finds the goal there or lists the jobs. */
BatchCounts work_split_grow(WorkSplit *split, const BatchNode *root, uint64_t most);

/* Writes the moves from the root to `towards_goal`, each at its own depth in `moves`. */
void work_split_trace(const WorkSplit *split, uint8_t *moves);

/* work_threads.c: searches the jobs until it knows the first that has the goal below it, which
 * becomes `towards_goal`. It counts and polls for `search`. Returns false if that ended the search
 * before the answer was known. */
bool work_split_search(WorkSplit *split, Search *search, ThreadPool *thread_pool, int threads);

#endif
