#include "hitmask/input/map/tiled_cells.hpp"

#include "hitmask/core/base64.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/inflater.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace hitmask::maps {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Gids = std::vector<std::uint32_t>;

constexpr const char *save_again = "save the map again in Tiled, or restore it";

[[noreturn]] void fail_count(const Node &holder, const std::string &found, std::size_t count) {
    holder.fail(fmt::format("the layer's size calls for {} cells, and its data holds {}; {}", count, found,
                            save_again));
}

// The output has room for `count` cells only, so data that inflates further costs nothing.
Bytes inflated(const Bytes &packed, const std::string &method, std::size_t count, const Node &holder) {
    Bytes plain(4 * count);
    std::size_t size = 0;
    bool damaged = false;
    bool too_long = false;
    if (method == "zstd") {
        size = ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size());
        damaged = ZSTD_isError(size) != 0;
        too_long = ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
    } else if (method == "zlib" || method == "gzip") {
        const Inflater inflater = make_inflater();
        // Like Tiled, go by the data's own header.
        const bool is_gzip = !packed.empty() && packed[0] == 0x1F;
        const libdeflate_result result = (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
            inflater.get(), packed.data(), packed.size(), plain.data(), plain.size(), &size);
        damaged = result != LIBDEFLATE_SUCCESS;
        too_long = result == LIBDEFLATE_INSUFFICIENT_SPACE;
    } else {
        holder.fail(fmt::format("the compression {} is unknown; use zlib, gzip or zstd", in_quotes(method)));
    }
    if (too_long) fail_count(holder, "more", count);
    if (damaged) holder.fail(fmt::format("the layer's {} data is damaged; {}", method, save_again));
    plain.resize(size);
    return plain;
}

Gids from_base64(std::string_view text, const CellFormat &format, std::size_t count, const Node &holder) {
    std::optional<Bytes> decoded = decode_base64(text);
    if (!decoded) holder.fail(fmt::format("the layer's data is not base64; {}", save_again));
    const Bytes bytes = format.compression.empty() ? std::move(*decoded)
                                                   : inflated(*decoded, format.compression, count, holder);
    if (bytes.size() != 4 * count)
        fail_count(holder, fmt::format("{}", static_cast<double>(bytes.size()) / 4), count);
    Gids gids(count);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        gids[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
    return gids;
}

Gids from_csv(std::string_view text, const Node &holder) {
    Gids gids;
    for (text = trimmed(text); !text.empty();) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string_view digits = trimmed(text.substr(0, comma));
        const char *end = digits.data() + digits.size();
        const std::from_chars_result result = std::from_chars(digits.data(), end, gids.emplace_back());
        if (result.ec != std::errc{} || result.ptr != end)
            holder.fail(fmt::format("cell {} of the layer is {}, which is not the number of a tile; {}",
                                    gids.size(), in_quotes(digits), save_again));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return gids;
}

} // namespace

Gids read_gids(const Node &holder, const CellFormat &format, std::size_t count) {
    const Json *data = holder.json() != nullptr ? &holder.json()->at("data") : nullptr;
    Gids gids;
    if (data != nullptr && data->kind() != Json::Kind::string) {
        for (const Json &cell : data->array())
            gids.push_back(gid_of(cell));
    } else if (format.encoding == "base64") {
        gids = from_base64(data != nullptr ? data->string() : holder.xml()->text(), format, count, holder);
    } else if (data == nullptr && format.encoding == "csv") {
        gids = from_csv(holder.xml()->text(), holder);
    } else if (data == nullptr && format.encoding.empty()) {
        for (const Node &tile : holder.children("tile", {}))
            gids.push_back(tile.gid("gid"));
    } else {
        holder.fail(fmt::format("the layer's data cannot be read with the encoding {}; {}",
                                in_quotes(format.encoding), save_again));
    }
    if (gids.size() != count) fail_count(holder, std::to_string(gids.size()), count);
    return gids;
}

} // namespace hitmask::maps
