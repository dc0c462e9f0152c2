// How the table of options is written. Each family of options adds its rows from a file of its own.
#pragma once

#include "hitmask/settings/settings.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

class Table {
public:
    using Text = std::string_view;

    Group group = Group::input; // of the rows that follow
    std::vector<Setting> settings;

    // A row that parses its own value.
    Setting &add(Text name, Text value_name, Text help, Setting::Apply apply);

    // The four plain kinds, which hand their parsed value to `set`.
    Setting &boolean(Text name, Text help, void (*set)(Options &, bool));
    Setting &integer(Text name, Text help, int least, int most, void (*set)(Options &, int));
    Setting &path(Text name, Text value_name, Text help, std::string &(*place)(Options &));
    // `set` gets the position of the choice, so they stand in the order of their enum.
    Setting &choice(Text name, Text value_name, Text help, const std::vector<std::string> &choices,
                    void (*set)(Options &, int));
};

// The position of `text` among `names`. Otherwise a usage failure says that it is no `what`.
std::size_t index_in(const std::vector<std::string> &names, std::string_view text, const std::string &what);

void add_frame_options(Table &table);
void add_transparency_options(Table &table);
void add_layer_options(Table &table);
void add_style_options(Table &table);
void add_encoding_options(Table &table);

} // namespace hitmask
