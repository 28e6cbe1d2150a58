#include "tilescope/ui/theme.h"

/* The series grow out of Okabe and Ito's palette for colour-blind eyes. Each reads as text on the
 * theme's panels, and they differ in lightness as well as in hue. model/race/lane_colours.c lists
 * the pairs that are still too alike to race together. */
const Theme theme_dark = {
    .background = RGB(0x0f1218),
    .panel = RGB(0x171c25),
    .control = RGB(0x212836),
    .control_hovered = RGB(0x2c3546),
    .control_pressed = RGB(0x1b212c),
    .line = RGB(0x2c3546),
    .popup = RGB(0x191f2a),
    .popup_edge = RGB(0x3d4960),
    .shadow = 0x60000000U,
    .text = RGB(0xe9edf4),
    .text_dim = RGB(0x9aa6b8),
    .warning = RGB(0xffb86b),
    .focus = RGB(0x8ab4ff),
    .well = RGB(0x0a0c11),
    .tile = RGB(0x33405a),
    .tile_home = RGB(0xe9edf4),
    .map_cloud = RGB(0x4d5b76),
    .map_waiting = RGB(0xd0d8e4),
    .ink_dark = RGB(0x0f1218),
    .ink_light = RGB(0xf4f6fa),
    .series = {RGB(0x1da4e2), RGB(0xf5a623), RGB(0xdab68c), RGB(0xdbaeff), RGB(0x869dff),
               RGB(0x8beeff), RGB(0xff6f50), RGB(0xd473b6), RGB(0xb0e66c), RGB(0x2fd6a3),
               RGB(0xf2e43d), RGB(0xa3b7ad)},
    .bands = {RGB(0x5b7eff), RGB(0x9af6ff), RGB(0x01b77c), RGB(0xfff200), RGB(0xf3521d),
              RGB(0xffc0cb), RGB(0xac61d5), RGB(0xbef395), RGB(0xd49120), RGB(0xb7c5ff),
              RGB(0xe856a6), RGB(0x34e9c5)},
};

const Theme theme_light = {
    .background = RGB(0xe8ecf2),
    .panel = RGB(0xffffff),
    .control = RGB(0xeef1f6),
    .control_hovered = RGB(0xe0e5ee),
    .control_pressed = RGB(0xd3dae6),
    .line = RGB(0xd5dbe5),
    .popup = RGB(0xffffff),
    .popup_edge = RGB(0xb4bdcc),
    .shadow = 0x24101828U,
    .text = RGB(0x151a23),
    .text_dim = RGB(0x505c70),
    .warning = RGB(0x9c4a00),
    .focus = RGB(0x1d5fd6),
    .well = RGB(0xccd4e1),
    .tile = RGB(0x67748e),
    .tile_home = RGB(0xffffff),
    .map_cloud = RGB(0xa9b3c4),
    .map_waiting = RGB(0x4a5568),
    .ink_dark = RGB(0x151a23),
    .ink_light = RGB(0xffffff),
    .series = {RGB(0x0b6eca), RGB(0xa34e11), RGB(0x5b3d02), RGB(0x6c35a2), RGB(0x3d17ab),
               RGB(0x08436b), RGB(0x960019), RGB(0xca267f), RGB(0x4d7602), RGB(0x166d57),
               RGB(0x8f6600), RGB(0x3d4a47)},
    .bands = {RGB(0x1e24c6), RGB(0x21bef9), RGB(0x076f4a), RGB(0xc39c0e), RGB(0xbc320d),
              RGB(0xf38ec8), RGB(0x641d97), RGB(0x87cf45), RGB(0x723e00), RGB(0x9596fc),
              RGB(0x9f156a), RGB(0x17bda2)},
};

Colour theme_ink_on(const Theme *theme, Colour fill) {
    return colour_contrast(fill, theme->ink_dark) >= colour_contrast(fill, theme->ink_light)
               ? theme->ink_dark
               : theme->ink_light;
}

const Spacing *spacing_for(Rect window) {
    static const Spacing roomy = {.margin = 16,
                                  .gap = 12,
                                  .padding = 20,
                                  .control_gap = 8,
                                  .control_height = 34,
                                  .top_bar = 56,
                                  .bottom_bar = 72,
                                  .panel_radius = 10,
                                  .control_radius = 8};
    static const Spacing tight = {.margin = 8,
                                  .gap = 8,
                                  .padding = 12,
                                  .control_gap = 6,
                                  .control_height = 30,
                                  .top_bar = 46,
                                  .bottom_bar = 58,
                                  .panel_radius = 8,
                                  .control_radius = 7,
                                  .is_tight = true};
    return window.w >= 1160 && window.h >= 740 ? &roomy : &tight;
}
