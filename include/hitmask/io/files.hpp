// The only module that touches the file system. Paths are UTF-8 strings, and "-" is a standard stream.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

using Bytes = std::vector<std::uint8_t>;

// Throws an I/O failure, or an asset failure for a file of more than max_bytes.
// Standard input and pipes give the same bytes each time that they are read.
Bytes read_file(const std::string &path, std::size_t max_bytes);
// The start of a regular file; nothing if there is none to read.
std::string peek_file(const std::string &path, std::size_t max_bytes);

bool file_exists(const std::string &path);
bool is_readable(const std::string &path);
bool is_folder(const std::string &path);
// A link whose target is not there.
bool is_dangling_link(const std::string &path);
// The paths of a folder's files, folders and links, sorted. Hidden ones, devices and pipes are left out.
std::vector<std::string> list_folder(const std::string &folder);
void make_folders(const std::string &folder);
// The name at the end of a chain of links; the path itself if it is no link.
std::string path_behind_links(const std::string &path);
std::string working_folder();
// The same for all names of one file, whether or not it exists yet.
std::string file_identity(const std::string &path);

struct OutputFile {
    std::string path;
    std::string content;
};

// Writes every file in full under another name before it replaces any, so an I/O failure leaves the
// old ones as they were. Links are followed; devices and pipes are written in place.
void write_files(const std::vector<OutputFile> &files);
void write_standard_output(std::string_view content);
// Whether the path is "-", a device or a pipe.
bool is_stream(const std::string &path);

} // namespace hitmask
