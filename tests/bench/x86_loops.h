/* The timed loops. They are built with the runtime into one module for each set of compiler flags. */
#ifndef X86_LOOPS_H
#define X86_LOOPS_H

#include <hitmask.h>

typedef struct {
    const void *a, *b;
    int dx, dy;
} timed_query;

typedef int (*peer_function)(const void *a, const void *b, int dx, int dy);

/* Each returns the sum of the answers, and calls `peer` if there is one and the runtime if not. */
typedef long (*timed_loop)(const timed_query *queries, int count, peer_function peer);

#endif
