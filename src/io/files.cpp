#include "hitmask/io/files.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/io/platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

namespace hitmask {
namespace {

namespace fs = std::filesystem;

fs::path native_path(const std::string &utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string utf8_path(const fs::path &path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

struct Close {
    void operator()(std::FILE *file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail_read(const std::string &path, std::error_code error) {
    if (is_dangling_link(path))
        fail_io(path, "cannot read it: it is a link to nothing; mend or delete the link");
    fail_io(path, "cannot read it: " + error.message());
}

[[noreturn]] void fail_write(const std::string &path, std::error_code error) {
    if (error == std::errc::no_such_file_or_directory)
        fail_io(path, "cannot write it: its folder does not exist; make the folder first");
    fail_io(path, "cannot write it: " + error.message());
}

[[noreturn]] void fail_size(const std::string &path, std::size_t max_bytes) {
    fail_asset(path, fmt::format("the file is larger than the limit of {} bytes", max_bytes), "limit");
}

File open_to_read(const std::string &path) {
    File file(platform::open(path, "rb"));
    if (!file) fail_read(path, last_error());
    return file;
}

Bytes read_to_end(std::FILE *file, const std::string &path, std::size_t expected, std::size_t max_bytes) {
    Bytes bytes;
    // One more than expected, so that the first read already meets the end.
    for (std::size_t step = expected + 1;; step = std::size_t{1} << 16) {
        const std::size_t before = bytes.size();
        bytes.resize(before + step);
        const std::size_t count = std::fread(bytes.data() + before, 1, step, file);
        if (std::ferror(file) != 0) fail_read(path, last_error());
        bytes.resize(before + count);
        if (bytes.size() > max_bytes) fail_size(path, max_bytes);
        if (count < step) return bytes;
    }
}

// A stream can be read only once, but its kind is told from its content before it is loaded.
Bytes read_stream(const std::string &path, std::size_t max_bytes) {
    static std::mutex lock;
    static std::map<std::string, Bytes> seen;
    const std::lock_guard<std::mutex> guard(lock);
    if (!seen.contains(path)) {
        const File file = path == "-" ? nullptr : open_to_read(path);
        seen.emplace(path, read_to_end(file ? file.get() : stdin, path, 0, max_bytes));
    }
    if (seen[path].size() > max_bytes) fail_size(path, max_bytes);
    return seen[path];
}

void write_stream(std::FILE *stream, const std::string &name, std::string_view content) {
    if (stream == nullptr || std::fwrite(content.data(), 1, content.size(), stream) != content.size() ||
        std::fflush(stream) != 0)
        fail_write(name, last_error());
}

// Unlike fs::canonical, this follows a link whose target is not there yet.
fs::path link_target(const std::string &path) {
    constexpr int max_links = 40;
    fs::path target = native_path(path);
    std::error_code error;
    for (int links = 0; fs::is_symlink(target, error); ++links) {
        if (links == max_links)
            fail_write(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

// New files beside the ones that they will replace. Those that are not committed are removed.
class Staging {
public:
    Staging() = default;
    Staging(const Staging &) = delete;
    Staging &operator=(const Staging &) = delete;
    ~Staging() {
        std::error_code ignored;
        for (std::size_t i = committed_; i < files_.size(); ++i)
            fs::remove(files_[i].temporary, ignored);
    }

    void add(const OutputFile &file) {
        if (is_folder(file.path)) fail_io(file.path, "cannot write it: it is a folder; name a file");
        const fs::path target = link_target(file.path);
        std::error_code error;
        if (fs::status(target, error).type() == fs::file_type::none) fail_write(file.path, error);
        fs::path temporary;
        do { // another build may be writing in the same folder
            temporary = target.parent_path() / fmt::format(".hitmask-{:x}.tmp", serial_++);
            error = platform::create_file(utf8_path(temporary), file.content);
        } while (error == std::errc::file_exists);
        if (error) fail_write(file.path, error);
        files_.push_back({file.path, target, temporary});
    }

    void commit() {
        for (; committed_ < files_.size(); ++committed_) {
            const Staged &file = files_[committed_];
            const auto error = platform::replace_file(utf8_path(file.temporary), utf8_path(file.target));
            if (error) fail_write(file.name, error);
        }
    }

private:
    struct Staged {
        std::string name;
        fs::path target;
        fs::path temporary;
    };
    std::vector<Staged> files_;
    std::size_t committed_ = 0;
    std::int64_t serial_ = std::chrono::system_clock::now().time_since_epoch().count();
};

} // namespace

Bytes read_file(const std::string &path, std::size_t max_bytes) {
    std::error_code error;
    const std::uintmax_t size = path == "-" ? 0 : fs::file_size(native_path(path), error);
    if (path == "-" || (error && is_stream(path))) return read_stream(path, max_bytes);
    if (error && is_folder(path)) fail_io(path, "cannot read it: it is a folder; name the files in it");
    const File file = open_to_read(path);
    if (error) fail_read(path, error);
    if (size > max_bytes) fail_size(path, max_bytes);
    return read_to_end(file.get(), path, static_cast<std::size_t>(size), max_bytes);
}

std::string peek_file(const std::string &path, std::size_t max_bytes) {
    const File file(file_exists(path) ? platform::open(path, "rb") : nullptr);
    if (!file) return {};
    std::string start(max_bytes, '\0');
    start.resize(std::fread(start.data(), 1, max_bytes, file.get()));
    return start;
}

bool file_exists(const std::string &path) {
    std::error_code error;
    return fs::is_regular_file(native_path(path), error);
}

bool is_readable(const std::string &path) {
    return file_exists(path) && File(platform::open(path, "rb")) != nullptr;
}

bool is_folder(const std::string &path) {
    std::error_code error;
    return fs::is_directory(native_path(path), error);
}

bool is_dangling_link(const std::string &path) {
    std::error_code error;
    return fs::is_symlink(native_path(path), error) && !fs::exists(native_path(path), error);
}

std::vector<std::string> list_folder(const std::string &folder) {
    std::vector<std::string> paths;
    std::error_code error;
    fs::directory_iterator entry(native_path(folder), error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (!utf8_path(entry->path().filename()).starts_with('.') && !entry->is_other(ignored))
            paths.push_back(utf8_path(entry->path()));
    }
    if (error) fail_read(folder, error);
    std::sort(paths.begin(), paths.end());
    return paths;
}

void make_folders(const std::string &folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(native_path(folder), error);
    if (error) fail_io(folder, "cannot make this folder: " + error.message());
}

std::string path_behind_links(const std::string &path) {
    return utf8_path(link_target(path));
}

std::string working_folder() {
    std::error_code ignored;
    return utf8_path(fs::current_path(ignored));
}

std::string file_identity(const std::string &path) {
    if (const auto identity = platform::file_identity(path)) return *identity;
    std::error_code error;
    const fs::path full = fs::weakly_canonical(fs::absolute(link_target(path), error), error);
    return error ? path : utf8_path(full);
}

bool is_stream(const std::string &path) {
    return path == "-" || platform::path_kind(path) != platform::PathKind::file;
}

void write_standard_output(std::string_view content) {
    write_stream(stdout, "standard output", content);
}

void write_files(const std::vector<OutputFile> &files) {
    // Streams come first: they may block, and a failure must not leave a depfile for an unwritten output.
    for (const OutputFile &file : files) {
        if (file.path == "-" || platform::path_kind(file.path) == platform::PathKind::standard_output)
            write_standard_output(file.content);
        else if (is_stream(file.path))
            write_stream(File(platform::open(file.path, "ab")).get(), file.path, file.content);
    }
    const platform::Uninterrupted uninterrupted;
    Staging staging;
    for (const OutputFile &file : files)
        if (!is_stream(file.path)) staging.add(file);
    staging.commit();
}

} // namespace hitmask
