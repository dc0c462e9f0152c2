#include "hitmask/core/diagnostic.hpp"
#include "hitmask/io/files.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <random>

using namespace hitmask;

namespace {

struct Scratch {
    std::string folder =
        (std::filesystem::temp_directory_path() / ("hitmask-" + std::to_string(std::random_device{}())))
            .generic_string();

    Scratch() { make_folders(folder); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }
    std::string at(const char *name) const { return folder + '/' + name; }
};

} // namespace

TEST_CASE_FIXTURE(Scratch, "a file is read back as it was written, up to the limit") {
    const std::string content("a\r\n\0\x1A\xFF", 6);
    write_files({{at("héros"), content}, {at("empty"), ""}});
    CHECK(read_file(at("héros"), 6) == Bytes(content.begin(), content.end()));
    CHECK(read_file(at("empty"), 6).empty());
    CHECK(peek_file(at("héros"), 2) == "a\r");
    CHECK(peek_file(at("absent"), 2).empty());
    CHECK_THROWS_AS(read_file(at("héros"), 5), Failure);
    CHECK_THROWS_AS(read_file(at("absent"), 5), Failure);
}

TEST_CASE_FIXTURE(Scratch, "no file is replaced unless all can be written") {
    write_files({{at("a"), "old"}});
    CHECK_THROWS_AS(write_files({{at("a"), "new"}, {at("absent/b"), "new"}}), Failure);
    CHECK(peek_file(at("a"), 9) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 1);
}

TEST_CASE_FIXTURE(Scratch, "folders are listed in order, without hidden files") {
    make_folders(at("b/c"));
    make_folders(at(".git"));
    write_files({{at("z"), ""}, {at("b/c/d"), ""}, {at("a"), ""}, {at(".git/x"), ""}, {at("b/.y"), ""}});
    CHECK(list_folder(folder) == std::vector{at("a"), at("b"), at("z")});
}

TEST_CASE_FIXTURE(Scratch, "a file has one identity, whether or not it exists") {
    make_folders(at("b"));
    write_files({{at("a"), ""}});
    CHECK(file_identity(at("b/../a")) == file_identity(at("a")));
    CHECK(file_identity(at("b/../new")) == file_identity(at("./new")));
    CHECK(file_identity(at("a")) != file_identity(at("new")));
}
