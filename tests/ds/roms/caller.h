/* How the host asks the caller ROM for one call. */
#ifndef CALLER_H
#define CALLER_H

#include <stdint.h>

enum { CALLER_ARGUMENTS = 8 };

typedef struct {
    uint32_t function; /* the host sets it last, and the ROM clears it when the call is over */
    uint32_t arguments[CALLER_ARGUMENTS];
    uint32_t result, cycles;
} caller_request;

#endif
