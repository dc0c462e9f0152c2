// The modes are those of the W3C's "Compositing and Blending", with Addition, Subtract and Divide.
#include "hitmask/input/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hitmask::aseprite {
namespace {

// In the order of their numbers in the file.
enum Mode {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

Rgba rgba(int r, int g, int b, int a) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); };
    return {byte(r), byte(g), byte(b), byte(a)};
}

// a / b, where 255 is 1, and no more than that.
int ratio(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screened(int a, int b) {
    return a + b - scaled(a, b);
}

int lit_hard(int lit, int light) {
    return light < 128 ? scaled(lit, 2 * light) : screened(lit, 2 * light - 255);
}

int lit_softly(double lit, double light) {
    const double brightest = lit <= 0.25 ? ((16 * lit - 12) * lit + 4) * lit : std::sqrt(lit);
    const double room = light <= 0.5 ? lit * (1 - lit) : brightest - lit;
    return static_cast<int>(std::lround((lit + (2 * light - 1) * room) * 255));
}

int mix_channel(int below, int above, int mode) {
    switch (mode) {
    case multiply: return scaled(below, above);
    case screen: return screened(below, above);
    case overlay: return lit_hard(above, below);
    case darken: return std::min(below, above);
    case lighten: return std::max(below, above);
    case color_dodge: return ratio(below, 255 - above);
    case color_burn: return 255 - ratio(255 - below, above);
    case hard_light: return lit_hard(below, above);
    case soft_light: return lit_softly(below / 255.0, above / 255.0);
    case difference: return std::abs(below - above);
    case exclusion: return below + above - 2 * scaled(below, above);
    case addition: return below + above;
    case subtract: return below - above;
    case divide: return ratio(below, above);
    default: return above;
    }
}

using Channels = std::array<double, 3>; // red, green and blue, from 0 to 1

double luminosity_of(const Channels &c) {
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

Channels with_saturation_of(const Channels &model, Channels c) {
    const double wanted = std::ranges::max(model) - std::ranges::min(model);
    const auto [low, high] = std::ranges::minmax(c);
    for (double &channel : c)
        channel = high > low ? (channel - low) * wanted / (high - low) : 0;
    return c;
}

Channels with_luminosity_of(const Channels &model, Channels c) {
    const double shift = luminosity_of(model) - luminosity_of(c);
    for (double &channel : c)
        channel += shift;
    // Channels that left their range are drawn towards the gray of the same luminosity.
    const double gray = luminosity_of(c);
    const auto [low, high] = std::ranges::minmax(c);
    for (double &channel : c) {
        if (low < 0 && gray > low) channel = gray + (channel - gray) * gray / (gray - low);
        if (high > 1 && high > gray) channel = gray + (channel - gray) * (1 - gray) / (high - gray);
    }
    return c;
}

// The color that the mode puts in the place of `above`.
Rgba mix(Rgba below, Rgba above, int mode) {
    if (mode < hue || mode > luminosity)
        return rgba(mix_channel(below.r, above.r, mode), mix_channel(below.g, above.g, mode),
                    mix_channel(below.b, above.b, mode), above.a);
    const Channels low{below.r / 255.0, below.g / 255.0, below.b / 255.0};
    const Channels top{above.r / 255.0, above.g / 255.0, above.b / 255.0};
    const Channels tint = mode == hue          ? with_saturation_of(low, top)
                          : mode == saturation ? with_saturation_of(top, low)
                          : mode == color      ? top
                                               : low;
    const Channels c = with_luminosity_of(mode == luminosity ? top : low, tint);
    return rgba(static_cast<int>(255 * c[0]), static_cast<int>(255 * c[1]), static_cast<int>(255 * c[2]),
                above.a);
}

// Needs an `above` that is not clear.
Rgba over(Rgba below, Rgba above) {
    const int alpha = screened(below.a, above.a);
    const auto channel = [&](int from, int to) { return from + (to - from) * above.a / alpha; };
    return rgba(channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b), alpha);
}

Rgba between(Rgba from, Rgba to, int amount) {
    const auto channel = [amount](int a, int b) { return a + scaled(b - a, amount); };
    return rgba(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a);
}

} // namespace

Rgba blend(Rgba below, Rgba above, int opacity, int mode) {
    above.a = static_cast<std::uint8_t>(scaled(above.a, opacity));
    if (above.a == 0) return below;
    if (below.a == 0) return above;
    const Rgba plain = over(below, above);
    if (mode == normal) return plain;
    // A mode counts only as far as there is something below to mix with.
    const Rgba mixed = over(below, mix(below, above, mode));
    return between(between(plain, mixed, below.a), mixed, scaled(below.a, above.a));
}

} // namespace hitmask::aseprite
