//! A host's conventions, each against the plain picture.

use ash::vk;
use gristle::camera::Camera;
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::DepthDirection;
use gristle_render::Pass;
use image::{RgbaImage, imageops};

use crate::pictures::*;
use crate::*;

/// Something of every pass, from close by.
pub const EVERYTHING: &str = r#"{"level": "yard", "camera": {"eye": [0.9, 1.3, 2.1], "target": [0, 0.7, 0]}, "bodies": [{}], "events": [
    {"stain": {"kind": "pool", "at": [0, 0, 0], "radius": 0.7}}, {"gibs": {"at": [0.75, 0.3, -0.2], "count": 5, "speed": 0.3}},
    {"tear": {}}, {"hit": {"weapon": "blade", "at": [0.08, 1.33, 0.12]}}, {"t": 2, "lens": {"at": [-0.6, -0.4], "radius": 0.3}},
    {"t": 2.9, "hit": {"weapon": "pistol", "dir": [-1, 0, 0], "at": [0.16, 1.2, 0]}}]}"#;

const PLAIN: Quality = Quality { depth: DepthDirection::Forward, ..Quality::FAST };

#[test]
fn reversed_depth_matches() {
    let play = play(EVERYTHING, 3.0);
    validated(|context| {
        let [plain, reversed] = [PLAIN, Quality::FAST].map(|quality| draw(context, &play, quality, &Shot::of(&play)));
        assert_alike("reversed", &reversed, &plain, 0.05, 8);
    });
}

#[test]
fn four_samples_match_but_for_edges() {
    let play = play(EVERYTHING, 3.0);
    validated(|context| {
        let four = Quality { samples: vk::SampleCountFlags::TYPE_4, ..PLAIN };
        // Halving both pictures twice evens out what anti-aliasing is meant to change.
        let small =
            |quality, shot: &Shot| imageops::thumbnail(&draw(context, &play, quality, shot), SIZE[0] / 4, SIZE[1] / 4);
        let plain = small(PLAIN, &Shot::of(&play));
        assert_alike("four-samples", &small(four, &Shot::of(&play)), &plain, 1.5, 0);
        // That tolerance must still notice any one solid pass going missing.
        for pass in [Pass::Stains, Pass::Skin, Pass::Guts, Pass::Gibs, Pass::Lens] {
            assert!(!changed(&small(four, &Shot::of(&play).without(pass)), &plain, 40).is_empty(), "{pass:?}");
        }
    });
}

#[test]
fn two_views_in_one_frame_each_match() {
    let play = play(EVERYTHING, 3.0);
    let cameras = [play.camera, Camera { eye: [-1.4, 1.6, 1.3], ..play.camera }];
    validated(|context| {
        let area = |index: u32| vk::Rect2D {
            offset: vk::Offset2D { x: (index * SIZE[0]) as i32, y: 0 },
            extent: vk::Extent2D { width: SIZE[0], height: SIZE[1] },
        };
        let shot = Shot {
            views: (0..).zip(cameras).map(|(index, camera)| (camera, Some(area(index)))).collect(),
            ..Shot::of(&play)
        };
        let both = Painter::new(context, &play, [SIZE[0] * 2, SIZE[1]], PLAIN).unwrap().picture(&play, &shot).unwrap();
        for (index, camera) in (0..).zip(cameras) {
            let alone = draw(context, &play, PLAIN, &Shot { views: vec![(camera, None)], ..Shot::of(&play) });
            let half: RgbaImage = imageops::crop_imm(&both, index * SIZE[0], 0, SIZE[0], SIZE[1]).to_image();
            assert_alike("two-views", &half, &alone, 0.05, 8);
        }
    });
}

#[test]
fn capsules_stand_in_for_receivers() {
    let play = play(EVERYTHING, 3.0);
    validated(|context| {
        let [plain, without] = [PLAIN, Quality { shares_receivers: false, ..PLAIN }]
            .map(|quality| draw(context, &play, quality, &Shot::of(&play)));
        assert_alike("no-receivers", &without, &plain, 0.3, 60);
    });
}

#[test]
fn with_no_shadow_map_blood_is_still_dark_in_shadow() {
    let text = r#"{"level": "yard", "camera": {"eye": [3.4, 2, -1.6], "target": [3.4, 0, -2.6]},
        "events": [{"stain": {"kind": "pool", "at": [3.4, 0, -2.6], "radius": 0.3}}]}"#;
    let play = play(text, 3.0);
    validated(|context| {
        let quality = Quality { shares_shadows: false, ..PLAIN };
        let [stained, bare] =
            [Shot::of(&play), Shot::of(&play).without(Pass::Stains)].map(|shot| draw(context, &play, quality, &shot));
        let [blood, ground] = [&stained, &bare].map(|picture| picture.get_pixel(SIZE[0] / 2, SIZE[1] / 2).0);
        assert!(blood[0] < ground[0] && blood[1] < ground[1] / 2, "{blood:?} on {ground:?}");
    });
}

#[test]
fn one_renderer_follows_a_scene_through_time_and_resizes() {
    let mut play = play(EVERYTHING, 0.0);
    validated(|context| {
        let mut painter = Painter::new(context, &play, [1, 1], PLAIN).unwrap();
        for (seconds, size) in [(0.5, [1, 1]), (1.0, [97, 61]), (2.5, [411, 203]), (3.0, SIZE)] {
            play.run_to(seconds).unwrap();
            painter.resize(size).unwrap();
            painter.paint(&play, &Shot::of(&play)).unwrap();
        }
        assert_eq!(
            changed(
                &painter.picture(&play, &Shot::of(&play)).unwrap(),
                &draw(context, &play, PLAIN, &Shot::of(&play)),
                0
            )
            .len(),
            0
        );
    });
}
