/* What the benchmark ROM leaves in memory. */
#ifndef BENCH_H
#define BENCH_H

#include <stdint.h>

enum { BENCH_ROWS = 14 };

typedef struct {
    uint32_t cycles, percent_hit;
} bench_result;

#endif
