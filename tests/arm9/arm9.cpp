#include "arm9.hpp"

#include "hitmask/io/files.hpp"

#include <elf.h>
#include <fmt/core.h>
#include <unicorn/unicorn.h>

#include <cstring>
#include <stdexcept>

namespace hitmask::testing {
namespace {

constexpr std::uint32_t memory_size = 64 << 20;
constexpr std::uint32_t return_address = 0x1000;
constexpr std::uint32_t stack_bottom = 0x100000;
constexpr std::uint32_t stack_top = 0x110000;
constexpr std::uint32_t line_bytes = 32;

template <typename T>
T read_at(const Bytes &file, std::size_t offset) {
    T value;
    std::memcpy(&value, &file.at(offset + sizeof value - 1) + 1 - sizeof value, sizeof value);
    return value;
}

void check(uc_err error) {
    if (error != UC_ERR_OK) throw std::runtime_error(uc_strerror(error));
}

} // namespace

ArmProgram::ArmProgram(const std::string &elf_path) {
    const Bytes file = read_file(elf_path, memory_size);
    const auto header = read_at<Elf32_Ehdr>(file, 0);
    const auto section_at = [&](std::size_t i) {
        return read_at<Elf32_Shdr>(file, header.e_shoff + i * header.e_shentsize);
    };
    for (std::size_t i = 0; i < header.e_shnum; ++i) {
        const Elf32_Shdr section = section_at(i);
        if ((section.sh_flags & SHF_ALLOC) != 0 && section.sh_size != 0) {
            Bytes &bytes = segments[section.sh_addr] = Bytes(section.sh_size);
            if (section.sh_type != SHT_NOBITS)
                std::memcpy(bytes.data(), &file[section.sh_offset], bytes.size());
            if ((section.sh_flags & SHF_WRITE) == 0) code_bytes += bytes.size();
        }
        for (std::size_t at = 0; section.sh_type == SHT_SYMTAB && at < section.sh_size;
             at += sizeof(Elf32_Sym)) {
            const auto symbol = read_at<Elf32_Sym>(file, section.sh_offset + at);
            const std::size_t name = section_at(section.sh_link).sh_offset + symbol.st_name;
            symbols[reinterpret_cast<const char *>(&file.at(name))] = symbol.st_value;
        }
    }
}

struct Arm9::Hooks {
    static void instruction(uc_engine * /*engine*/, std::uint64_t address, std::uint32_t /*size*/,
                            void *self) {
        Arm9 &cpu = *static_cast<Arm9 *>(self);
        ++cpu.call_.instructions;
        const auto line = static_cast<std::uint32_t>(address / line_bytes);
        if (line != cpu.last_code_line_) cpu.code_lines_.insert(line);
        cpu.last_code_line_ = line;
    }

    static void access(uc_engine *engine, uc_mem_type /*type*/, std::uint64_t wide_address, int size,
                       std::int64_t /*value*/, void *self) {
        Arm9 &cpu = *static_cast<Arm9 *>(self);
        const auto address = static_cast<std::uint32_t>(wide_address);
        const auto block = cpu.owned_.lower_bound(address + size);
        if (address % size != 0 || block == cpu.owned_.end() || address < block->second) {
            cpu.fault_ = fmt::format("{} access of {} bytes at {:#x}",
                                     address % size != 0 ? "an unaligned" : "a stray", size, address);
            uc_emu_stop(engine);
        } else if (address >= stack_top) {
            cpu.data_lines_.insert(address / line_bytes);
        } else if (address >= stack_bottom && address < stack_top - line_bytes) {
            cpu.call_.stack_bytes = std::max(cpu.call_.stack_bytes, stack_top - line_bytes - address);
        }
    }
};

Arm9::Arm9(const std::string &elf_path) : program_(elf_path), next_free_(stack_top + line_bytes) {
    check(uc_open(UC_ARCH_ARM, UC_MODE_ARM, &engine_));
    check(uc_ctl_set_cpu_model(engine_, UC_CPU_ARM_946));
    check(uc_mem_map(engine_, 0, memory_size, UC_PROT_ALL));
    for (const auto &[address, bytes] : program_.segments) {
        check(uc_mem_write(engine_, address, bytes.data(), bytes.size()));
        owned_[static_cast<std::uint32_t>(address + bytes.size())] = address;
    }
    owned_[stack_top] = stack_bottom;
    uc_hook hook;
    check(
        uc_hook_add(engine_, &hook, UC_HOOK_CODE, reinterpret_cast<void *>(Hooks::instruction), this, 1, 0));
    check(uc_hook_add(engine_, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE,
                      reinterpret_cast<void *>(Hooks::access), this, 1, 0));
}

Arm9::~Arm9() {
    uc_close(engine_);
}

std::uint32_t Arm9::put(const void *data, std::size_t size) {
    const std::uint32_t address = next_free_;
    check(uc_mem_write(engine_, address, data, size));
    owned_[static_cast<std::uint32_t>(address + size)] = address;
    next_free_ += static_cast<std::uint32_t>((size / line_bytes + 3) * line_bytes);
    return address;
}

std::vector<std::uint32_t> Arm9::words_at(std::uint32_t address, std::size_t count) const {
    std::vector<std::uint32_t> words(count);
    check(uc_mem_read(engine_, address, words.data(), 4 * count));
    return words;
}

ArmCall Arm9::call(const std::string &function, std::initializer_list<std::int64_t> arguments) {
    const auto set = [&](int id, std::uint32_t value) { check(uc_reg_write(engine_, id, &value)); };
    const auto get = [&](int id) {
        std::uint32_t value = 0;
        check(uc_reg_read(engine_, id, &value));
        return value;
    };
    const std::uint32_t stack = stack_top - line_bytes; // leaves room for eight more arguments
    int index = 0;
    for (const std::int64_t argument : arguments) {
        const auto word = static_cast<std::uint32_t>(argument);
        if (index < 4) set(UC_ARM_REG_R0 + index, word);
        if (index >= 4) check(uc_mem_write(engine_, stack + 4 * (index - 4), &word, 4));
        ++index;
    }
    for (int id = UC_ARM_REG_R4; id <= UC_ARM_REG_R11; ++id)
        set(id, 0xC0DE0000 + id);
    set(UC_ARM_REG_SP, stack);
    set(UC_ARM_REG_LR, return_address);
    call_ = {};
    data_lines_.clear();
    code_lines_.clear();
    last_code_line_ = 0;
    fault_.clear();

    check(uc_emu_start(engine_, program_.symbols.at(function), return_address, 0, 0));
    if (!fault_.empty()) throw std::runtime_error(function + " made " + fault_);
    for (int id = UC_ARM_REG_R4; id <= UC_ARM_REG_R11; ++id)
        if (get(id) != 0xC0DE0000 + id || get(UC_ARM_REG_SP) != stack)
            throw std::runtime_error(function + " lost one of its caller's registers");
    call_.result = get(UC_ARM_REG_R0);
    call_.data_lines = data_lines_.size();
    call_.code_lines = code_lines_.size();
    return call_;
}

} // namespace hitmask::testing
