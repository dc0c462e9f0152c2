#!/bin/sh
# Every kind of input, through Make and through CMake. An edit to a file that an input only names is followed too.
. "$(dirname "$0")/common.sh"
require make ninja cc

install_to "$work/prefix"
inputs='hero.aseprite old.ase hill.tmx field.tmj world.ldtk rock.tga packed.xml gdx.atlas knight.json'

new_project() {
    mkdir "$work/$1"
    cd "$work/$1"
    cp "$art/hero.aseprite" "$art/slime.png" "$checkout"/samples/maps/* "$checkout"/samples/butano/graphics/* .
    cp hero.aseprite old.ase
    cp "$checkout/tests/fuzz/seeds/tga/alpha.tga" rock.tga
    cp "$art/gem.png" gems.png
    cp "$checkout/tests/data/grit-maps/map1.png" level.png
    echo '-gt -gB8 -m -mRtf' >level.grit
    echo '<TextureAtlas imagePath="slime.png"><SubTexture name="a" x="0" y="0" width="12" height="16"/>
          </TextureAtlas>' >packed.xml
    printf 'slime.png\nsize: 32, 16\na\nbounds: 0, 0, 14, 16\n' >gdx.atlas
    echo '{"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
           "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
           "layers": [{"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [3, 4],
                       "visible": true, "opacity": 1}]}' >field.tmj

    {
        echo '#include <stdio.h>'
        for input in $inputs gems level; do echo "#include \"${input%.*}_hit.h\""; done
        echo '#define SHOW(set) printf("%dx%d ", hmk_frame_count(&set), hmk_width(hmk_frame(&set, 0)))'
        echo 'int main(void) {'
        for input in hero old hill field packed gdx knight gems; do echo "SHOW(${input}_hit);"; done
        echo 'return hmk_width(hmk_frame(&level_hit, 0)) != 8 || hmk_frame_count(&level_hit) < 2 ||'
        echo '       hmk_frame_count(&world_hit) < 1 || hmk_frame_count(&rock_hit) != 1; }'
    } >main.c
    cat >Makefile <<END
HITMASK_IMAGES := $inputs gems.png level.png
HITMASK_FLAGS_gems := --tileset 8x8
HITMASK_FLAGS_level := --tileset grit
include $work/prefix/share/hitmask/hitmask.mk
CPPFLAGS += -MMD \$(HITMASK_CPPFLAGS)
out/game: main.o \$(HITMASK_OBJECTS)
	mkdir -p out && \$(CC) -o \$@ \$^
main.o: | \$(HITMASK_GENERATED)
END
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)
find_package(hitmask REQUIRED)
add_executable(game main.c)
hitmask_add_assets(game $inputs)
hitmask_add_assets(game gems.png OPTIONS --tileset 8x8)
hitmask_add_assets(game level.png OPTIONS --tileset grit)
END
}

# changes NAME...: builds, and checks that each of these sets is not what it was.
changes() {
    for name; do cp "$(find . -name "${name}_hit.c")" "$work/$name.before"; done
    # shellcheck disable=SC2086 # the command and its arguments
    builds_once $build
    for name; do
        if cmp -s "$(find . -name "${name}_hit.c")" "$work/$name.before"; then fail "$build left $name stale"; fi
    done
}

follows_named_files() {
    changes
    plays out/game unused "12x32 12x32 1x240 1x32 1x12 1x14 4x32 16x8 "

    cp "$art/bat.png" slime.png
    changes packed gdx
    cp blade.bmp knight.bmp
    changes knight
    cp "$art/hero.png" tiles.png
    changes hill field world
    echo '-gt -gB8 -m -mRt' >level.grit
    changes level
    echo '-gB8 -gT181029' >slime.GRIT
    changes packed gdx
}

new_project make
build='make -j8'
follows_named_files

new_project cmake
run cmake -S . -B out -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix"
build='cmake --build out'
follows_named_files
