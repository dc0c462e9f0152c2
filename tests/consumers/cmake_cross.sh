#!/bin/sh
# Cross builds for the ARM9: from an installation, and from a checkout, which has to build the compiler for
# this machine. That compiler is built by Clang, unoptimised, and must write the same bytes as the usual one.
. "$(dirname "$0")/common.sh"
require arm-none-eabi-gcc clang++ ninja

install_to "$work/my tools"
new_game "$work/my game"
# An SDK's shell sets these, and they must not reach the compiler's build.
export CMAKE_TOOLCHAIN_FILE="$PWD/arm9.cmake" CC=arm-none-eabi-gcc CXX=arm-none-eabi-g++ CXXFLAGS=-mthumb

run cmake -S . -B installed -G Ninja -Dhitmask_DIR="$work/my tools/share/cmake/hitmask"
builds_once cmake --build installed
is_linked_for_arm installed/game

# A compiler of another version is passed over.
mkdir "$work/old"
printf '#!/bin/sh\necho hitmask 0.9.0\n' >"$work/old/hitmask"
chmod +x "$work/old/hitmask"
run cmake -S . -B vendored -G Ninja -DHITMASK_FOLDER="$checkout" -DCMAKE_PROGRAM_PATH="$work/old" \
    -DHITMASK_HOST_OPTIONS='-DCMAKE_CXX_COMPILER=clang++;-DCMAKE_BUILD_TYPE=None'
builds_once cmake --build vendored
is_linked_for_arm vendored/game
run sh "$here/same_bytes.sh" "$built/hitmask" "$PWD/vendored/hitmask_host/hitmask"
