/* The few DS registers and memories that the samples use. Video memory ignores writes of single bytes. */
#ifndef KIT_REGISTERS_H
#define KIT_REGISTERS_H

#include <stdint.h>

/* The start of a 2D engine's registers. */
typedef struct {
    uint32_t control;
    uint16_t status, line;
    uint16_t bg_control[4];
    struct {
        uint16_t x, y;
    } bg_scroll[4];
    struct {
        int16_t pa, pb, pc, pd;
        int32_t x, y;
    } bg_affine[2]; /* of backgrounds 2 and 3 */
    uint16_t windows_and_mosaic[8];
    uint16_t blend_control, blend_weights;
} ds_engine;

#define DS_MAIN ((volatile ds_engine *)0x04000000)
#define DS_MAIN_BG_PALETTE ((volatile uint16_t *)0x05000000)
#define DS_MAIN_SPRITE_PALETTE ((volatile uint16_t *)0x05000200)
#define DS_MAIN_BG_VRAM ((volatile uint16_t *)0x06000000)
#define DS_MAIN_SPRITE_VRAM ((volatile uint16_t *)0x06400000)
#define DS_MAIN_OAM ((volatile uint16_t *)0x07000000)

#define DS_SUB ((volatile ds_engine *)0x04001000)
#define DS_SUB_BG_PALETTE ((volatile uint16_t *)0x05000400)
#define DS_SUB_SPRITE_PALETTE ((volatile uint16_t *)0x05000600)
#define DS_SUB_BG_VRAM ((volatile uint16_t *)0x06200000)
#define DS_SUB_SPRITE_VRAM ((volatile uint16_t *)0x06600000)
#define DS_SUB_OAM ((volatile uint16_t *)0x07000400)

#define DS_DISPSTAT (*(volatile uint16_t *)0x04000004)
#define DS_TIMERS ((volatile uint16_t *)0x04000100) /* a count and a control for each */
#define DS_KEYS (*(volatile uint16_t *)0x04000130)
#define DS_IME (*(volatile uint32_t *)0x04000208)
#define DS_IE (*(volatile uint32_t *)0x04000210)
#define DS_IF (*(volatile uint32_t *)0x04000214)
#define DS_VRAM_BANKS ((volatile uint8_t *)0x04000240)
#define DS_POWER (*(volatile uint16_t *)0x04000304)

/* Not a register: the word of uncached RAM where the ARM7 leaves DS_STYLUS_DOWN | y << 8 | x, or 0. */
#define DS_STYLUS (*(volatile uint32_t *)0x027FF000)
#define DS_STYLUS_DOWN 0x10000U

/* Bits of ds_engine.control. The low three are the background mode. */
enum {
    DS_DISPLAY_ON = 1 << 16,
    DS_SHOW_BG0 = 1 << 8,
    DS_SHOW_BG2 = 1 << 10,
    DS_SHOW_BG3 = 1 << 11,
    DS_SHOW_SPRITES = 1 << 12 | 1 << 4 | 2 << 20 /* tiles in one run, numbered in steps of 128 bytes */
};

#define DS_RGB(r, g, b) ((uint16_t)((r) | (g) << 5 | (b) << 10))

#endif
