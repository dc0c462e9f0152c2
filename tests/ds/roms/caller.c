/* A GBA ROM that calls whichever function the host names, from Thumb code in the cartridge, and times it. */
#include "caller.h"

#define REGISTER(address) (*(volatile uint16_t *)(address)) /* NOLINT(performance-no-int-to-ptr) */
#define WAIT_STATES REGISTER(0x04000204)
#define LOW_TIMER REGISTER(0x04000100)
#define LOW_TIMER_CONTROL REGISTER(0x04000102)
#define HIGH_TIMER REGISTER(0x04000104)
#define HIGH_TIMER_CONTROL REGISTER(0x04000106)

enum { TIMER_ON = 0x80, TIMER_CASCADES = 0x04 };
enum { THREE_ONE_WITH_PREFETCH = 0x4317 }; /* what games and Butano set */

typedef uint32_t any_function(uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t);

volatile caller_request request;
volatile uint32_t caller_ready;

/* The host takes this one's time off the others'. */
void caller_nothing(void) {}

int main(void) {
    WAIT_STATES = THREE_ONE_WITH_PREFETCH;
    caller_ready = 1;
    for (;;) {
        while (request.function == 0) {
        }
        any_function *function =
            (any_function *)(uintptr_t)request.function; /* NOLINT(performance-no-int-to-ptr) */
        const volatile uint32_t *a = request.arguments;
        HIGH_TIMER_CONTROL = TIMER_ON | TIMER_CASCADES;
        LOW_TIMER_CONTROL = TIMER_ON;
        request.result = function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
        LOW_TIMER_CONTROL = 0;
        request.cycles = (uint32_t)HIGH_TIMER << 16 | LOW_TIMER;
        HIGH_TIMER_CONTROL = 0;
        request.function = 0;
    }
}
