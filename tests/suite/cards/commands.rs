//! The commands that each kind of device is given.

use gristle::scene::{Painter, Quality, Shot};
use gristle_core::DepthDirection;
use gristle_render::Pass;

use super::*;
use crate::pictures::{SIZE, assert_alike, draw};

#[test]
fn a_card_is_given_few_commands_for_the_same_picture() {
    let play = every_pass(1.0);
    let forward = Quality { depth: DepthDirection::Forward, ..Quality::FAST };
    for quality in [Quality { shadow_size: 512, ..Quality::BEST }, forward] {
        let [(by_tile, many), (at_once, few)] = [Disguise::default(), Disguise::CARD].map(|disguise| {
            on(disguise, |context| {
                let mut painter = Painter::new(context, &play, SIZE, quality).unwrap();
                let drawn = painter.paint(&play, &Shot::of(&play)).unwrap().timings;
                assert!(Pass::GORE.iter().all(|pass| drawn.iter().any(|timing| timing.pass == *pass)), "{drawn:?}");
                let commands = [count(["vkCmdClearAttachments"]), count(["vkCmdCopyImage", "vkCmdResolveImage"])];
                (painter.picture(&play, &Shot::of(&play)).unwrap(), commands)
            })
        });
        assert_alike("as-a-card", &at_once, &by_tile, 0.0, 0);
        assert!(many[0] > 50 && many[1] > 3, "{many:?}");
        // One for the mirror and one for the lens.
        assert!(few[0] == 0 && few[1] <= 2, "{few:?}");
    }
}

#[test]
fn a_software_device_with_short_texel_buffers_draws_the_same() {
    let play = every_pass(1.0);
    let [long, short] = [false, true].map(|has_few_texels| {
        let disguise = Disguise { has_few_texels, ..Disguise::default() };
        on(disguise, |context| draw(context, &play, Quality::FAST, &Shot::of(&play)))
    });
    assert_alike("short-texel-buffers", &short, &long, 0.0, 0);
}

#[test]
fn vulkan_1_2_draws_the_same_with_three_extensions() {
    let play = every_pass(1.0);
    let [newer, older] = [false, true].map(|is_1_2| {
        on(Disguise { is_1_2, ..Disguise::default() }, |context| draw(context, &play, Quality::FAST, &Shot::of(&play)))
    });
    assert_alike("vulkan-1.2", &older, &newer, 0.0, 0);

    let lacks = Some(ash::ext::extended_dynamic_state::NAME);
    let message = disguised(Disguise { is_1_2: true, lacks, ..Disguise::default() }).err().unwrap().to_string();
    assert!(message.contains("is unfit: the device lacks VK_EXT_extended_dynamic_state."), "{message}");
    disguised(Disguise { lacks, ..Disguise::default() }).unwrap().finish().unwrap();
}

#[test]
fn the_first_cut_slice_and_pour_create_nothing_on_the_device_but_staging_memory() {
    let events = json!([
        {"t": 0.1, "lose": {"part": "armL"}},
        {"t": 0.2, "slice": {"at": [0, 1.1, 0], "normal": [0, 1, 0]}},
        {"t": 0.7, "lens": {"at": [0, 0], "radius": 0.2}},
        {"t": 0.2, "pour": {"at": [0.5, 0.1, 0], "litres": 0.2, "seconds": 0.2}},
    ]);
    let mut play = staged(json!({"settings": {"max_particles": 500}, "bodies": [{}], "events": events}), 0.05);
    on(Disguise { draws_nothing: true, ..Disguise::CARD }, |context| {
        let mut painter = Painter::new(context, &play, [64, 36], Quality { shadow_size: 64, ..Quality::FAST }).unwrap();
        let mut paint =
            |play: &Play| painter.paint(play, &crate::pictures::only(play, Pass::INTERIOR_AND_GORE)).unwrap().timings;
        assert!((0..3).all(|_| paint(&play).is_empty()));
        count(["vkCreateBuffer", "vkCreateImage"]);
        play.run_to(0.8).unwrap();
        let drawn = Vec::from_iter(paint(&play).iter().map(|timing| timing.pass));
        let wanted = [Pass::Stains, Pass::Interior, Pass::Particles, Pass::Lens];
        assert!(wanted.iter().all(|pass| drawn.contains(pass)), "{drawn:?}");
        // One staging buffer grows, and the next call needs one of its own.
        assert_eq!([count(["vkCreateBuffer"]), count(["vkCreateImage"])], [2, 0]);
    });
}
