#!/bin/sh
# add_subdirectory and FetchContent, with a compiler that is already there. Neither may need C++.
. "$(dirname "$0")/common.sh"
require git make
export CXX=false

is_a_quiet_subproject() {
    builds_once cmake --build out --parallel 4
    plays out/game out/files/level_hit.hmk "hero 1x8, enemy 2x16, level 1x64, hit 1, miss 0"
    [ ! -e out/hitmask_host ] || fail "the compiler was built again"
    grep -qx 'CMAKE_BUILD_TYPE:STRING=' out/CMakeCache.txt || fail "the build type was changed"
    run cmake --install out --prefix "$work/installed"
    [ ! -e "$work/installed" ] || fail "hitmask was installed with the game"
}

new_game "$work/with a subdirectory"
run cmake -S . -B out -DHITMASK_FOLDER="$checkout" -DHITMASK_EXECUTABLE="$built/hitmask"
is_a_quiet_subproject

mkdir "$work/repository"
cd "$work/repository"
for part in CMakeLists.txt LICENSE include runtime src; do cp -R "$checkout/$part" .; done
run git init
run git add .
run git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m test
run git tag --no-sign v1

install_to "$work/prefix"
new_game "$work/with FetchContent"
run env PATH="$work/prefix/bin:$PATH" cmake -S . -B out -DHITMASK_URL="file://$work/repository"
is_a_quiet_subproject
