#!/bin/sh
# find_package(hitmask), with both generators, and with spaces in every path.
. "$(dirname "$0")/common.sh"
require make ninja

install_to "$work/my tools"
for generator in Ninja 'Unix Makefiles'; do
    new_game "$work/game for $generator"
    run cmake -S . -B out -G "$generator" -DCMAKE_PREFIX_PATH="$work/my tools"
    follows_edits out/game out/files/level_hit.hmk cmake --build out --parallel 8
done

echo 'hitmask_add_assets(game art/hero.png)' >>CMakeLists.txt
refused 'two inputs' cmake out

# A C++ project, and one set from several images.
mkdir "$work/c++"
cd "$work/c++"
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES CXX)
find_package(hitmask REQUIRED)
add_executable(game main.cpp)
hitmask_add_assets(game "$art/heart.png" "$art/beam.png" NAME items)
END
printf '#include "items_hit.h"\nint main() { return hmk_frame_count(&items_hit) != 2; }\n' >main.cpp
run cmake -S . -B out -G Ninja -DCMAKE_PREFIX_PATH="$work/my tools"
run cmake --build out
run out/game

sed -i 's/hitmask REQUIRED/hitmask 2 REQUIRED/' CMakeLists.txt
refused 'requested version "2"' cmake out
