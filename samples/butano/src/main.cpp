// Move the knight with the pad. The screen turns red while he touches the bat or the spinning blade.
#include "bn_bg_palettes.h"
#include "bn_color.h"
#include "bn_core.h"
#include "bn_keypad.h"

// From Butano
#include "bn_sprite_items_bat.h"
#include "bn_sprite_items_blade.h"
#include "bn_sprite_items_knight.h"

// From hitmask
#include "bat_hit.h"
#include "blade_hit.h"
#include "hitmask_butano.hpp"
#include "knight_hit.h"

namespace {

void steer(bn::sprite_ptr &knight) {
    constexpr bn::fixed speed = 0.75;
    const int across = int(bn::keypad::right_held()) - int(bn::keypad::left_held());
    const int down = int(bn::keypad::down_held()) - int(bn::keypad::up_held());
    knight.set_position(knight.x() + speed * across, knight.y() + speed * down);
    if (across != 0) knight.set_horizontal_flip(across < 0);
}

} // namespace

int main() {
    bn::core::init();
    bn::sprite_ptr knight = bn::sprite_items::knight.create_sprite(0, 0);
    bn::sprite_ptr bat = bn::sprite_items::bat.create_sprite(-60, -10);
    bn::sprite_ptr blade = bn::sprite_items::blade.create_sprite(70, 10);
    blade.set_scale(0.75);

    for (int time = 0;; time = (time + 1) % 1440) {
        steer(knight);
        blade.set_rotation_angle(time % 360);

        // A frame has the same number in Butano and in hitmask.
        const int frame = time / 6 % KNIGHT_HIT_NUM_FRAMES;
        knight.set_tiles(bn::sprite_items::knight.tiles_item(), frame);

        const hmk::ButanoSprite hero(knight, hmk_frame(&knight_hit, frame));
        const bool hit = hero.overlaps(hmk::ButanoSprite(bat, hmk_frame(&bat_hit, 0))) ||
                         hero.overlaps(hmk::ButanoSprite(blade, hmk_frame(&blade_hit, 0)));

        bn::bg_palettes::set_transparent_color(hit ? bn::color(28, 8, 8) : bn::color(14, 22, 30));
        bn::core::update();
    }
}
