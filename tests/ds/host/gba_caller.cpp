#include "gba_caller.hpp"

#include "../roms/caller.h"

#include <stdexcept>
#include <utility>

namespace hitmask::testing {
namespace {

constexpr std::uint32_t free_cartridge = 0x08100000; // well past the ROM's own code
constexpr std::uint32_t free_ram = 0x02020000;
constexpr std::uint32_t slot_bytes = 1024;
constexpr int most_instructions = 100'000'000;

} // namespace

GbaCaller::GbaCaller(const std::string &program)
    : program_(program + ".elf"), gba_(program + ".gba"), next_free_(free_cartridge) {
    if (!gba_.run_until_set(program_.symbols.at("caller_ready")))
        throw std::runtime_error(program + " did not start");
    empty_call_ = call("caller_nothing", {}).cycles;
}

void GbaCaller::write(std::uint32_t address, const std::vector<std::uint32_t> &words) {
    for (const std::uint32_t word : words) {
        gba_.write_word(address, word);
        address += sizeof word;
    }
}

std::uint32_t GbaCaller::put(const std::vector<std::uint32_t> &words) {
    write(next_free_, words);
    return std::exchange(next_free_, next_free_ + 4 * static_cast<std::uint32_t>(words.size()));
}

std::uint32_t GbaCaller::put_in_ram(int slot, const std::vector<std::uint32_t> &words) {
    const std::uint32_t address = free_ram + slot_bytes * static_cast<std::uint32_t>(slot);
    write(address, words);
    return address;
}

GbaCall GbaCaller::call(const std::string &function, std::initializer_list<std::int64_t> arguments) {
    if (arguments.size() > CALLER_ARGUMENTS) throw std::runtime_error(function + " has too many arguments");
    const std::uint32_t request = program_.symbols.at("request");
    const std::uint32_t function_word = request + offsetof(caller_request, function);
    std::uint32_t argument_word = request + offsetof(caller_request, arguments);
    for (const std::int64_t argument : arguments) {
        gba_.write_word(argument_word, static_cast<std::uint32_t>(argument));
        argument_word += sizeof(std::uint32_t);
    }
    gba_.write_word(function_word, program_.symbols.at(function));
    for (int i = 0; gba_.read_as<std::uint32_t>(function_word) != 0; ++i) {
        if (i == most_instructions) throw std::runtime_error(function + " did not return on the GBA");
        gba_.run_instruction();
    }
    const auto answer = gba_.read_as<caller_request>(request);
    return {answer.result, answer.cycles - empty_call_};
}

} // namespace hitmask::testing
