#include "hitmask/pipeline/make_blob.hpp"

#include "hitmask/blob/verify.hpp"
#include "hitmask/encode/figures.hpp"
#include "hitmask/pack/pack.hpp"

namespace hitmask {

Blob make_blob(const Sprites &sprites, const Figures &figures, bool strip_names, Threads threads) {
    Blob blob = pack(sprites, figures, strip_names ? NameSections::stripped : NameSections::kept);
    verify(blob.words, sprites, figures, threads);
    return blob;
}

Blob make_blob(const Sprites &sprites, const EncodeOptions &options, Threads threads) {
    return make_blob(sprites, find_figures(sprites, options, threads), options.strip_names, threads);
}

} // namespace hitmask
