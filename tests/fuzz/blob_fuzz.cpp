#include "../runtime/every_query.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    using namespace hitmask::testing;
    if (size < 4) return 0;
    std::vector<std::uint32_t> words(size / 4);
    std::memcpy(words.data(), data, 4 * words.size());
    // The stored checksum would nearly always be wrong, so it picks the queries instead.
    const unsigned seed = words.size() > HMKI_AT_CHECKSUM ? words[HMKI_AT_CHECKSUM] : 0;
    mend_checksum(words);
    hmk_set set;
    if (hmk_open(&set, words.data(), 4 * words.size()) == HMK_OK) EveryQuery(set, seed).ask(12);
    return 0;
}
