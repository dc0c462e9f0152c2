#include "machine.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <libretro.h>
#include <unistd.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb_image_write.h>

#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string_view>

namespace {

// libretro's callbacks carry no context.
DsInput held;
std::uint16_t screens[2 * Ds::height][Ds::width];
std::string save_folder;

// The core chatters on standard output.
class Silence {
public:
    Silence() {
        std::fflush(stdout);
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        close(nowhere);
    }
    ~Silence() {
        std::fflush(stdout);
        dup2(saved, STDOUT_FILENO);
        close(saved);
    }

private:
    int saved = dup(STDOUT_FILENO);
};

const char *option(std::string_view name) {
    static constexpr const char *options[][2] = {
        {"desmume_cpu_mode", "interpreter"}, // the JIT's timers are wrong
        {"desmume_advanced_timing", "enable"}, {"desmume_pointer_mouse", "enable"},
        {"desmume_pointer_type", "touch"},     {"desmume_num_cores", "1"},
    };
    for (const auto &pair : options)
        if (name == pair[0]) return pair[1];
    return nullptr;
}

void ignore_log(retro_log_level /*level*/, const char * /*format*/, ...) {}

bool environment(unsigned command, void *data) {
    switch (command) {
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        *static_cast<const char **>(data) = save_folder.c_str();
        return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *static_cast<retro_pixel_format *>(data) == RETRO_PIXEL_FORMAT_RGB565;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        static_cast<retro_log_callback *>(data)->log = ignore_log;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        auto *variable = static_cast<retro_variable *>(data);
        variable->value = option(variable->key);
        return variable->value != nullptr;
    }
    default: return false;
    }
}

void keep_screens(const void *data, unsigned width, unsigned height, std::size_t pitch) {
    if (!data || width != Ds::width || height != 2 * Ds::height) return;
    for (unsigned y = 0; y < height; y++)
        std::memcpy(screens[y], static_cast<const char *>(data) + y * pitch, sizeof screens[y]);
}

std::int16_t pointer_position(int pixel, int pixels) {
    return static_cast<std::int16_t>((2 * pixel + 1) * 0x8000 / pixels - 0x8000);
}

std::int16_t input_state(unsigned port, unsigned device, unsigned /*index*/, unsigned id) {
    static constexpr unsigned buttons[] = {RETRO_DEVICE_ID_JOYPAD_A,      RETRO_DEVICE_ID_JOYPAD_B,
                                           RETRO_DEVICE_ID_JOYPAD_SELECT, RETRO_DEVICE_ID_JOYPAD_START,
                                           RETRO_DEVICE_ID_JOYPAD_RIGHT,  RETRO_DEVICE_ID_JOYPAD_LEFT,
                                           RETRO_DEVICE_ID_JOYPAD_UP,     RETRO_DEVICE_ID_JOYPAD_DOWN};
    if (port == 0 && device == RETRO_DEVICE_JOYPAD) {
        for (unsigned bit = 0; bit < std::size(buttons); bit++)
            if (buttons[bit] == id) return static_cast<std::int16_t>(held.keys >> bit & 1);
    } else if (port == 0 && device == RETRO_DEVICE_POINTER) {
        if (id == RETRO_DEVICE_ID_POINTER_X) return pointer_position(held.x, Ds::width);
        if (id == RETRO_DEVICE_ID_POINTER_Y) return pointer_position(Ds::height + held.y, 2 * Ds::height);
        if (id == RETRO_DEVICE_ID_POINTER_PRESSED) return held.touching ? 1 : 0;
    }
    return 0;
}

} // namespace

template <typename Function>
Function *Ds::find(const char *name) const {
    void *function = dlsym(core, name);
    if (!function) throw std::runtime_error(std::string("DeSmuME has no ") + name);
    return reinterpret_cast<Function *>(function);
}

#define CORE(function) find<decltype(function)>(#function)

// The path must be absolute.
Ds::Ds(const std::string &rom) : core(dlopen(DESMUME_CORE, RTLD_NOW)) {
    if (!core) throw std::runtime_error(dlerror());
    const Silence silence;
    held = {};
    save_folder = rom.substr(0, rom.rfind('/'));
    CORE(retro_set_environment)(environment);
    CORE(retro_set_video_refresh)(keep_screens);
    CORE(retro_set_audio_sample)([](std::int16_t, std::int16_t) {});
    CORE(retro_set_audio_sample_batch)([](const std::int16_t *, std::size_t frames) { return frames; });
    CORE(retro_set_input_poll)([] {});
    CORE(retro_set_input_state)(input_state);
    CORE(retro_init)();
    const retro_game_info game = {rom.c_str(), nullptr, 0, nullptr};
    if (!CORE(retro_load_game)(&game)) throw std::runtime_error("DeSmuME can't load " + rom);
}

Ds::~Ds() {
    const Silence silence;
    for (const char *name : {"retro_unload_game", "retro_deinit"})
        if (void *function = dlsym(core, name)) reinterpret_cast<void (*)()>(function)();
    dlclose(core);
}

void Ds::hold(const DsInput &input) {
    held = input;
}

void Ds::run_frame() {
    CORE(retro_run)();
    ram = nullptr;
}

// This core shows its memory only in a saved state.
void Ds::read(std::uint32_t address, void *to, std::size_t size) {
    constexpr std::uint32_t ram_start = 0x02000000;
    constexpr std::uint32_t ram_size = 0x400000;
    if (address < ram_start || address - ram_start + size > ram_size) throw std::range_error("not main RAM");
    if (!ram) {
        const Silence silence;
        if (state.empty()) state.resize(CORE(retro_serialize_size)());
        if (!CORE(retro_serialize)(state.data(), state.size())) throw std::runtime_error("no saved state");
        constexpr std::string_view heading("WRAM\1\0\0\0\0\0\x40\0", 12);
        const std::size_t at = std::string_view(state.data(), state.size()).find(heading);
        if (at == std::string_view::npos) throw std::runtime_error("no main RAM in the saved state");
        ram = state.data() + at + heading.size();
    }
    std::memcpy(to, ram + (address - ram_start), size);
}

const std::uint16_t *Ds::pixels(Screen screen) const {
    return screens[screen * height];
}

void Ds::save_png(const std::string &path, Screen first, Screen last, int zoom) const {
    const int columns = width * zoom;
    const int rows = (last - first + 1) * height * zoom;
    std::vector<std::uint8_t> rgb(3 * static_cast<std::size_t>(columns * rows));
    std::uint8_t *out = rgb.data();
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const int pixel = screens[first * height + y / zoom][x / zoom];
            for (const int shift : {11, 6, 0})
                *out++ = static_cast<std::uint8_t>((pixel >> shift & 31) * 255 / 31);
        }
    }
    if (!stbi_write_png(path.c_str(), columns, rows, 3, rgb.data(), 0))
        throw std::runtime_error("can't write " + path);
}
