cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

if(HITMASK_URL)
  include(FetchContent)
  FetchContent_Declare(hitmask GIT_REPOSITORY "${HITMASK_URL}" GIT_TAG v1)
  FetchContent_MakeAvailable(hitmask)
elseif(HITMASK_FOLDER)
  add_subdirectory("${HITMASK_FOLDER}" hitmask)
else()
  find_package(hitmask 1.0 REQUIRED)
endif()

add_executable(game source/collide.c)
hitmask_add_assets(game art/hero.png art/enemy.json OPTIONS --transparent alpha)
add_subdirectory(art)

if(CMAKE_CROSSCOMPILING)
  # There is no C library or start-up code here, so the link is a partial one.
  target_link_options(game PRIVATE -nostdlib -r LINKER:--undefined=hmk_open)
else()
  target_sources(game PRIVATE main.c)
endif()
