#include "machine.hpp"

#include <mgba/flags.h> // first: it decides the layout of mCore

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>

#include <stdexcept>

Gba::Gba(const std::string &rom) : core(GBACoreCreate()) {
    static mLogger quiet = {[](mLogger *, int, mLogLevel, const char *, va_list) {}, nullptr};
    mLogSetDefaultLogger(&quiet);
    if (!core->init(core)) throw std::runtime_error("mGBA did not start");
    mCoreInitConfig(core, nullptr);
    if (!mCoreLoadFile(core, rom.c_str())) throw std::runtime_error("mGBA can't load " + rom);
    core->reset(core);
}

Gba::~Gba() {
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
}

void Gba::run_frame() {
    core->runFrame(core);
}

void Gba::read(std::uint32_t address, void *to, std::size_t size) {
    for (std::uint32_t i = 0; i < size; i++)
        static_cast<std::uint8_t *>(to)[i] = static_cast<std::uint8_t>(core->busRead8(core, address + i));
}

void Gba::run_instruction() {
    core->step(core);
}

void Gba::write_word(std::uint32_t address, std::uint32_t word) {
    core->rawWrite32(core, address, -1, word);
}
