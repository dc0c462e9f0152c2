// Runs functions of an ARM program in Unicorn, as an ARM946E-S, and counts what they do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <vector>

struct uc_struct;

namespace hitmask::testing {

struct ArmProgram {
    explicit ArmProgram(const std::string &elf_path);

    std::map<std::uint32_t, std::vector<std::uint8_t>> segments;
    std::map<std::string, std::uint32_t> symbols;
    std::size_t code_bytes = 0; // constants included
};

struct ArmCall {
    std::uint32_t result = 0;
    std::uint64_t instructions = 0;
    std::size_t data_lines = 0; // of 32 bytes, outside the stack and the code
    std::size_t code_lines = 0;
    std::uint32_t stack_bytes = 0;
};

class Arm9 {
public:
    explicit Arm9(const std::string &elf_path);
    Arm9(const Arm9 &) = delete;
    ~Arm9();

    // Copies data to an address of its own, with a forbidden gap on each side.
    std::uint32_t put(const void *data, std::size_t size);
    template <typename T>
    std::uint32_t put(const std::vector<T> &items) {
        return put(items.data(), items.size() * sizeof(T));
    }
    std::vector<std::uint32_t> words_at(std::uint32_t address, std::size_t count) const;

    // Throws for an unaligned access, which the DS would get wrong, for one to memory that nothing owns,
    // and for a register that should have been kept.
    ArmCall call(const std::string &function, std::initializer_list<std::int64_t> arguments);

private:
    struct Hooks;

    ArmProgram program_;
    uc_struct *engine_ = nullptr;
    std::map<std::uint32_t, std::uint32_t> owned_; // from the end of each block to its start
    std::uint32_t next_free_;
    ArmCall call_;
    std::set<std::uint32_t> data_lines_;
    std::set<std::uint32_t> code_lines_;
    std::uint32_t last_code_line_ = 0;
    std::string fault_;
};

} // namespace hitmask::testing
