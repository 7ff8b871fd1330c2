#include "table/art/sets.hpp"

#include "base/translate.hpp"

namespace pegs::draw {

const std::vector<Set>& sets() {
    static const std::vector<Set> all{
        {.id = "wood",
         .name = tr_later("Wood"),
         .backdrop = "textures/walnut.svg",
         .material = {{0xF0CD94}, {0xDCA966}, {0x8A5527}, {0xFFF0CE}, {0xA66A2C}},
         .felts = {{{0x1F5A55}, {0x35527A}}},
         .chequer = {{0xFFF7E3}, {{{0xD9E5BC}, {0xC8E0DF}, {0xCFDBEE}}}, ink, {0x2C7A6F}, {0xD8C49C}},
         .climb = Climb::ladder,
         .slide = Slide::serpent,
         .trim = Trim::plain},
        {.id = "jungle",
         .name = tr_later("Jungle"),
         .backdrop = "textures/jungle.svg",
         .material = {{0xD5E98E}, {0xA6CE62}, {0x4C7A24}, {0xF6FFD2}, {0x5E9230}},
         .felts = {{{0x14606B}, {0x6B4226}}},
         .chequer = {{0xFDFADC}, {{{0xB6E492}, {0xA4E2C2}, {0xFBD9A0}}}, ink, {0x24702C}, {0x9CC473}},
         .climb = Climb::vine,
         .slide = Slide::serpent,
         .trim = Trim::flowers},
        {.id = "space",
         .name = tr_later("Space"),
         .backdrop = "textures/stars.svg",
         .material = {{0xE4EAF8}, {0xB4C0E2}, {0x55619A}, {0xFFFFFF}, transparent},
         .felts = {{{0x3B2A78}, {0x1B3F7C}}},
         .chequer = {{0x161C48}, {{{0x22457E}, {0x37357F}, {0x57307C}}}, {0xF4F2FF}, {0x8FE3FF}, {0x0B0E2A}},
         .climb = Climb::rocket,
         .slide = Slide::comet,
         .trim = Trim::planets},
    };
    return all;
}

int place_of_set(std::string_view id) {
    return place_of(sets(), id, &Set::id) % count_of(sets());
}

} // namespace pegs::draw
