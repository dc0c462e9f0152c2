#include "hitmask/io/platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>
#else
#include <csignal>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace hitmask::platform {
namespace {

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

// A full disk may show only when the file is closed.
std::error_code write_and_close(std::FILE *file, std::string_view content) {
    std::error_code error;
    if (std::fwrite(content.data(), 1, content.size(), file) != content.size()) error = last_error();
    if (std::fclose(file) != 0 && !error) error = last_error();
    return error;
}

} // namespace

#ifdef _WIN32

namespace {

std::wstring widen(const std::string &text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(
        static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::string narrow(const std::wstring &wide) {
    std::string text(wide.size() * 3, '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

// Windows's shells leave wildcards to the program. An argument that matches nothing stays as it is.
std::vector<std::string> expand_wildcards(const std::wstring &argument) {
    WIN32_FIND_DATAW entry{};
    const bool is_pattern = argument.find_first_of(L"*?") != std::wstring::npos;
    HANDLE search = is_pattern ? FindFirstFileW(argument.c_str(), &entry) : INVALID_HANDLE_VALUE;
    std::vector<std::string> matches;
    if (search != INVALID_HANDLE_VALUE) {
        const std::wstring folder = argument.substr(0, argument.find_last_of(L"/\\:") + 1);
        do {
            if (entry.cFileName[0] != L'.') matches.push_back(narrow(folder + entry.cFileName));
        } while (FindNextFileW(search, &entry) != 0);
        FindClose(search);
    }
    std::sort(matches.begin(), matches.end());
    return matches.empty() ? std::vector{narrow(argument)} : matches;
}

HANDLE open_for_query(const std::string &path) {
    return CreateFileW(widen(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

} // namespace

std::vector<std::string> start(int /*argc*/, char ** /*argv*/) {
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The code page belongs to the console and outlives the program.
    static const UINT code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(code_page); });

    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i)
        for (std::string &argument : expand_wildcards(wide[i]))
            arguments.push_back(std::move(argument));
    LocalFree(wide);
    return arguments;
}

bool is_terminal(std::FILE *stream) {
    HANDLE console = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::FILE *open(const std::string &path, const char *mode) {
    return _wfopen(widen(path).c_str(), widen(mode).c_str());
}

std::optional<std::string> file_identity(const std::string &path) {
    HANDLE file = open_for_query(path);
    if (file == INVALID_HANDLE_VALUE) return std::nullopt;
    BY_HANDLE_FILE_INFORMATION info{};
    const bool known = GetFileInformationByHandle(file, &info) != 0;
    CloseHandle(file);
    if (!known) return std::nullopt;
    return fmt::format("{}:{}:{}", info.dwVolumeSerialNumber, info.nFileIndexHigh, info.nFileIndexLow);
}

PathKind path_kind(const std::string &path) {
    HANDLE file = open_for_query(path);
    if (file == INVALID_HANDLE_VALUE) return PathKind::file;
    const DWORD type = GetFileType(file);
    CloseHandle(file);
    return type == FILE_TYPE_DISK ? PathKind::file : PathKind::stream;
}

std::error_code create_file(const std::string &path, std::string_view content) {
    // The old C runtime knows no "x" mode.
    const int handle = _wopen(widen(path).c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, 0666);
    std::FILE *file = handle < 0 ? nullptr : _fdopen(handle, "wb");
    if (file == nullptr) return last_error();
    const std::error_code error = write_and_close(file, content);
    if (error) _wremove(widen(path).c_str());
    return error;
}

std::error_code replace_file(const std::string &from, const std::string &to) {
    // Another build or a virus scanner may hold the old file open for a moment.
    for (int attempt = 0; attempt < 20; ++attempt) {
        if (MoveFileExW(widen(from).c_str(), widen(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return {};
        Sleep(25);
    }
    return std::make_error_code(std::errc::permission_denied);
}

Uninterrupted::Uninterrupted() {
    SetConsoleCtrlHandler(nullptr, TRUE);
}

Uninterrupted::~Uninterrupted() {
    SetConsoleCtrlHandler(nullptr, FALSE);
}

#else

namespace {

// Names the file only once it is complete, so that not even SIGKILL leaves a part of it.
// Absent where the system or the file system has no nameless files.
std::optional<std::error_code> create_nameless_first([[maybe_unused]] const std::string &path,
                                                     [[maybe_unused]] std::string_view content) {
#ifdef O_TMPFILE
    const std::string folder = path.substr(0, path.rfind('/') + 1) + '.';
    const int handle = ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (handle < 0) return std::nullopt;
    std::FILE *file = fdopen(dup(handle), "wb");
    std::optional<std::error_code> result = file != nullptr ? write_and_close(file, content) : last_error();
    const std::string self = fmt::format("/proc/self/fd/{}", handle);
    if (!*result && linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) != 0)
        result.reset();
    close(handle);
    return result;
#else
    return std::nullopt;
#endif
}

void mask_stop_signals(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE})
        sigaddset(&signals, signal);
    pthread_sigmask(how, &signals, nullptr);
}

} // namespace

std::vector<std::string> start(int argc, char **argv) {
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size is an error to report, like a full disk
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool is_terminal(std::FILE *stream) {
    const char *kind = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::FILE *open(const std::string &path, const char *mode) {
    return std::fopen(path.c_str(), mode);
}

std::optional<std::string> file_identity(const std::string &path) {
    struct stat info {};
    if (stat(path.c_str(), &info) != 0) return std::nullopt;
    return fmt::format("{}:{}", info.st_dev, info.st_ino);
}

PathKind path_kind(const std::string &path) {
    if (path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1")
        return PathKind::standard_output;
    // These may stand for a regular file, but one that somebody else holds open.
    if (path == "/dev/stderr" || path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/"))
        return PathKind::stream;
    struct stat info {};
    const bool special = stat(path.c_str(), &info) == 0 && !S_ISREG(info.st_mode) && !S_ISDIR(info.st_mode);
    return special ? PathKind::stream : PathKind::file;
}

std::error_code create_file(const std::string &path, std::string_view content) {
    if (const auto result = create_nameless_first(path, content)) return *result;
    std::FILE *file = open(path, "wbx");
    if (file == nullptr) return last_error();
    const std::error_code error = write_and_close(file, content);
    if (error) unlink(path.c_str());
    return error;
}

std::error_code replace_file(const std::string &from, const std::string &to) {
    struct stat old {};
    if (stat(to.c_str(), &old) == 0) chmod(from.c_str(), old.st_mode & 0777U);
    return std::rename(from.c_str(), to.c_str()) == 0 ? std::error_code{} : last_error();
}

Uninterrupted::Uninterrupted() {
    mask_stop_signals(SIG_BLOCK);
}

Uninterrupted::~Uninterrupted() {
    mask_stop_signals(SIG_UNBLOCK);
}

#endif

} // namespace hitmask::platform
