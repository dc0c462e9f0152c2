/* Joins an ARM9 and an ARM7 program into a .nds file:  ndsrom OUT.nds TITLE ARM9.bin ARM7.bin */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 0x200, FIRST_ARM7_OFFSET = 0x8000, MIN_CAPACITY = 128 << 10, MAX_CAPACITY = 4 << 20 };

static uint8_t rom[MAX_CAPACITY];

static void fail(const char *path) {
    perror(path);
    exit(1);
}

static void put(size_t offset, size_t value, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        rom[offset + i] = (uint8_t)(value >> 8 * i);
}

static size_t crc16(size_t begin, size_t end) {
    size_t crc = 0xFFFF;
    for (size_t i = begin; i < end; i++) {
        crc ^= rom[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xA001 : 0);
    }
    return crc;
}

/* Returns the offset of the next free block. */
static size_t add_program(const char *path, size_t field, size_t offset, size_t address) {
    FILE *file = fopen(path, "rb");
    if (!file) fail(path);
    const size_t size = fread(rom + offset, 1, sizeof rom - offset, file);
    if (!feof(file)) {
        fprintf(stderr, "%s: can't be read, or makes the ROM larger than 4 MiB\n", path);
        exit(1);
    }
    fclose(file);
    put(field, offset, 4);
    put(field + 4, address, 4); /* entry */
    put(field + 8, address, 4);
    put(field + 12, (size + 3) / 4 * 4, 4);
    return (offset + size + 0x1FF) / 0x200 * 0x200;
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: ndsrom OUT.nds TITLE ARM9.bin ARM7.bin\n", stderr);
        return 2;
    }
    strncpy((char *)rom, argv[2], 12);
    memset(rom + 0x0C, '#', 4);
    size_t used = add_program(argv[3], 0x20, HEADER_SIZE, 0x02000000);
    used = add_program(argv[4], 0x30, used < FIRST_ARM7_OFFSET ? FIRST_ARM7_OFFSET : used, 0x03800000);

    size_t capacity = MIN_CAPACITY;
    for (; capacity < used; capacity *= 2)
        rom[0x14]++;
    put(0x80, used, 4);
    put(0x84, HEADER_SIZE, 4);
    put(0x15C, crc16(0xC0, 0x15C), 2);
    put(0x15E, crc16(0, 0x15E), 2);

    FILE *out = fopen(argv[1], "wb");
    if (!out || fwrite(rom, 1, capacity, out) != capacity || fclose(out) != 0) fail(argv[1]);
    return 0;
}
