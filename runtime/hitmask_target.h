/* What the runtime asks of the C compiler and the CPU. Right shifts of negative numbers floor, as they do in
 * every compiler. */
#ifndef HITMASK_TARGET_H
#define HITMASK_TARGET_H

#include "hitmask.h"

#include <limits.h>

#if INT_MAX < 0x7FFFFFFF
#error "hitmask needs an int of 32 bits"
#endif

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "hitmask needs a little-endian CPU"
#endif

#if defined(__GNUC__) && !defined(HMK_PORTABLE)
#define HMKI_GNU 1
#define HMKI_NOINLINE __attribute__((noinline))
#else
#define HMKI_GNU 0
#define HMKI_NOINLINE
#endif

/* Without the optimiser to fold it, forced inlining only makes the code and its stack several times larger.
 */
#if HMKI_GNU && defined(__OPTIMIZE__)
#define HMKI_INLINE static inline __attribute__((always_inline))
#else
#define HMKI_INLINE static inline
#endif

#ifndef HMK_HOT
#define HMK_HOT
#endif

/* The DS's ARM9, which runs ARM code from a Thumb program at no cost. */
#if HMKI_GNU && defined(__ARM_ARCH_5TE__) && !defined(__PIC__)
#define HMKI_ARM9 1
#define HMKI_ARM_CODE __attribute__((target("arm")))
#else
#define HMKI_ARM9 0
#define HMKI_ARM_CODE
#endif

/* hmk_overlap's assembly runs on the DS's two CPUs and on the GBA. */
#if HMKI_GNU && (defined(__ARM_ARCH_5TE__) || defined(__ARM_ARCH_4T__)) && !defined(__PIC__)
#define HMKI_ARM_ASSEMBLY 1
#else
#define HMKI_ARM_ASSEMBLY 0
#endif

#if HMKI_GNU && defined(__x86_64__) && defined(__SSE2__)
#define HMKI_X86 1
#else
#define HMKI_X86 0
#endif

/* For code that runs at set-up, and never every frame. The ARM9 gets it as small Thumb code. */
#if HMKI_ARM9
#define HMKI_COMPACT __attribute__((cold, target("thumb")))
#else
#define HMKI_COMPACT
#endif

#ifdef __GNUC__
typedef uint16_t __attribute__((__may_alias__)) hmki_half;
#else
typedef uint16_t hmki_half;
#endif

/* What a function relies on. It holds for every blob that opens, so a failure is a fault of the runtime's or
 * a broken contract of hitmask.h. */
#ifdef HMK_ASSERTIONS
#include <assert.h>
#define HMKI_ASSERT(condition) assert(condition)
#else
#define HMKI_ASSERT(condition) ((void)0)
#endif

#endif
