/* Only the ARM7 can read the touch screen. It does so once a frame, and leaves the result in DS_STYLUS. */
#include "registers.h"

#define EXTRA_KEYS (*(volatile uint16_t *)0x04000136)
#define SPI_CONTROL (*(volatile uint16_t *)0x040001C0)
#define SPI_DATA (*(volatile uint16_t *)0x040001C2)

/* The two points that the owner touched to calibrate the screen, from the firmware's settings. */
typedef struct {
    uint16_t raw_x, raw_y;
    uint8_t x, y;
} calibration_point;
#define CALIBRATION ((const calibration_point *)0x027FFCD8)

enum { PEN_UP = 1 << 6, IRQ_VCOUNT = 1 << 2, MEASURE_X = 0xD0, MEASURE_Y = 0x90 };
enum { SPI_TOUCH = 0x8201, SPI_HOLD = 1 << 11, SPI_BUSY = 1 << 7 };

void arm7_halt(void);

static int exchange(uint16_t byte, uint16_t hold) {
    SPI_CONTROL = (uint16_t)(SPI_TOUCH | hold);
    SPI_DATA = byte;
    while (SPI_CONTROL & SPI_BUSY) {
    }
    return SPI_DATA & 0xFF;
}

static int measure(uint16_t command) {
    exchange(command, SPI_HOLD);
    const int high = exchange(0, SPI_HOLD);
    return (high << 5 | exchange(0, 0) >> 3) & 0xFFF;
}

/* The firmware counts pixels from 1. */
static uint32_t to_pixel(int raw, int raw0, int raw1, int pixel0, int pixel1, int limit) {
    if (raw0 == raw1) return 0;
    const int halves = 2 * (raw - raw0) * (pixel1 - pixel0) / (raw1 - raw0) + 2 * (pixel0 - 1);
    const int pixel = (halves + 1) / 2;
    return (uint32_t)(pixel < 0 ? 0 : pixel >= limit ? limit - 1 : pixel);
}

static uint32_t read_stylus(void) {
    if (EXTRA_KEYS & PEN_UP) return 0;
    const calibration_point *p = CALIBRATION;
    const uint32_t x = to_pixel(measure(MEASURE_X), p[0].raw_x, p[1].raw_x, p[0].x, p[1].x, 256);
    const uint32_t y = to_pixel(measure(MEASURE_Y), p[0].raw_y, p[1].raw_y, p[0].y, p[1].y, 192);
    return EXTRA_KEYS & PEN_UP ? 0 : DS_STYLUS_DOWN | y << 8 | x;
}

int main(void) {
    DS_DISPSTAT = 96 << 8 | 1 << 5; /* wake in mid-screen, well before the ARM9 looks */
    DS_IE = IRQ_VCOUNT;
    for (;;) {
        DS_STYLUS = read_stylus();
        DS_IF = IRQ_VCOUNT;
        arm7_halt();
    }
}
