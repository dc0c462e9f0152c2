// Calls the functions of a caller ROM in mGBA, and counts their cycles. It is used like Arm9.
#pragma once

#include "arm9.hpp"
#include "machine.hpp"

namespace hitmask::testing {

struct GbaCall {
    std::uint32_t result = 0;
    std::uint32_t cycles = 0; // less those of a call that does nothing
};

class GbaCaller {
public:
    // The ROM's path without its ending.
    explicit GbaCaller(const std::string &program);

    // Copies words to the cartridge, and returns their address.
    std::uint32_t put(const std::vector<std::uint32_t> &words);
    // The same for the top half of EWRAM, which calls may write to. Each slot holds 1 KiB.
    std::uint32_t put_in_ram(int slot, const std::vector<std::uint32_t> &words);
    GbaCall call(const std::string &function, std::initializer_list<std::int64_t> arguments);

private:
    void write(std::uint32_t address, const std::vector<std::uint32_t> &words);

    ArmProgram program_;
    Gba gba_;
    std::uint32_t next_free_;
    std::uint32_t empty_call_ = 0;
};

} // namespace hitmask::testing
