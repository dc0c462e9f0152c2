#include "machine.hpp"

#include <fstream>
#include <stdexcept>

std::uint32_t address_of(const std::string &rom, const std::string &name) {
    std::ifstream file(rom.substr(0, rom.rfind('.')) + ".sym");
    std::uint32_t address = 0;
    std::string symbol;
    for (char kind = 0; file >> std::hex >> address >> kind >> symbol;)
        if (symbol == name) return address;
    throw std::runtime_error(rom + " has no symbol " + name);
}
