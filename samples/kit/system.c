#include "ds.h"

enum { IRQ_VBLANK = 1 };

void ds_halt(void);

void ds_init(void) {
    DS_POWER = 0x0203;       /* both 2D engines, the main one on the touch screen */
    DS_VRAM_BANKS[0] = 0x81; /* A: main backgrounds */
    DS_VRAM_BANKS[1] = 0x82; /* B: main sprites */
    DS_VRAM_BANKS[2] = 0x89; /* C: main backgrounds, the second 128 KiB */
    DS_VRAM_BANKS[3] = 0x84; /* D: sub sprites */
    DS_VRAM_BANKS[8] = 0x81; /* H: sub backgrounds */
    DS_MAIN->control = DS_DISPLAY_ON | DS_SHOW_SPRITES;
    ds_oam none = {0};
    ds_show_sprites(&none, DS_MAIN_OAM);
    ds_console_init();

    DS_TIMERS[3] = 0x84; /* timer 1 counts timer 0's overflows */
    DS_TIMERS[1] = 0x80;
    DS_DISPSTAT = 1 << 3;
    DS_IE = IRQ_VBLANK;
    DS_IME = 1;
}

void ds_wait_vblank(void) {
    DS_IF = IRQ_VBLANK;
    while (!(DS_IF & IRQ_VBLANK))
        ds_halt();
}

unsigned ds_keys(void) {
    return ~(unsigned)DS_KEYS & 0xFF;
}

bool ds_stylus(int *x, int *y) {
    const uint32_t stylus = DS_STYLUS;
    *x = (int)(stylus & 0xFF);
    *y = (int)(stylus >> 8 & 0xFF);
    return stylus != 0;
}

uint32_t ds_ticks(void) {
    for (;;) {
        const uint32_t high = DS_TIMERS[2];
        const uint32_t low = DS_TIMERS[0];
        if (high == DS_TIMERS[2]) return high << 16 | low;
    }
}

void ds_copy(volatile uint16_t *to, const uint16_t *from, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = from[i];
}

void ds_fill(volatile uint16_t *to, uint16_t value, size_t count) {
    if (count && (uintptr_t)to % 4) {
        *to++ = value;
        count--;
    }
    volatile uint32_t *pairs = (volatile uint32_t *)(volatile void *)to;
    for (size_t i = 0; i < count / 2; i++)
        pairs[i] = value * 0x10001U;
    if (count % 2) to[count - 1] = value;
}
