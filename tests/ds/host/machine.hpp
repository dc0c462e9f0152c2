// Emulated consoles, without a window. Only one of a kind can exist at a time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct mCore;

// Looks a name up in the output of nm that lies beside a ROM, as NAME.sym.
std::uint32_t address_of(const std::string &rom, const std::string &name);

class Machine {
public:
    Machine() = default;
    Machine(const Machine &) = delete;
    Machine &operator=(const Machine &) = delete;
    virtual ~Machine() = default;

    virtual void run_frame() = 0;
    virtual void read(std::uint32_t address, void *to, std::size_t size) = 0;

    // Runs until a word of memory is not zero. False if that takes over five emulated minutes.
    bool run_until_set(std::uint32_t address) {
        for (int frame = 1; frame <= 5 * 60 * 60; frame++) {
            run_frame();
            if (frame % 20 == 0 && read_as<std::uint32_t>(address) != 0) return true;
        }
        return false;
    }

    template <typename T>
    T read_as(std::uint32_t address) {
        T value{};
        read(address, &value, sizeof value);
        return value;
    }
};

struct DsInput {
    unsigned keys = 0; // the bits of the DS's key register, set while held
    bool touching = false;
    int x = 0;
    int y = 0;
};

// DeSmuME, as a libretro core.
class Ds : public Machine {
public:
    static constexpr int width = 256;
    static constexpr int height = 192;
    enum Screen { top, bottom };

    explicit Ds(const std::string &rom);
    ~Ds() override;

    void hold(const DsInput &input);
    void run_frame() override;
    void read(std::uint32_t address, void *to, std::size_t size) override; // main RAM only

    // RGB565, row by row. The bottom screen follows the top one.
    const std::uint16_t *pixels(Screen screen) const;
    void save_png(const std::string &path, Screen first, Screen last, int zoom) const;

private:
    template <typename Function>
    Function *find(const char *name) const;

    void *core = nullptr;
    std::vector<char> state;
    const char *ram = nullptr; // into state; null once a frame has made that stale
};

// mGBA.
class Gba : public Machine {
public:
    explicit Gba(const std::string &rom);
    ~Gba() override;

    void run_frame() override;
    void read(std::uint32_t address, void *to, std::size_t size) override;

    void run_instruction();
    void write_word(std::uint32_t address, std::uint32_t word); // in the cartridge too

private:
    mCore *core = nullptr;
};
