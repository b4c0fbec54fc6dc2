//! A host's conventions, each against the plain picture.

use ash::vk;
use glam::Vec3;
use gristle::scenario::Action;
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{DepthDirection, Fog, Lamp, StainDesc, StainKind, UpAxis};
use gristle_render::{Formats, Pass};
use image::{RgbaImage, imageops};

use crate::host::{Guest, HDR, PASSES, Sight};
use crate::likeness::ROUGH_OUTLIER;
use crate::pictures::*;
use crate::*;

/// Something of every pass, from close by.
pub const EVERYTHING: &str = r#"{"level": "yard", "camera": {"eye": [0.9, 1.3, 2.1], "target": [0, 0.7, 0]}, "bodies": [{}], "events": [
    {"stain": {"kind": "pool", "at": [0, 0, 0], "radius": 0.7}}, {"gibs": {"at": [0.75, 0.3, -0.2], "count": 5, "speed": 0.3}},
    {"tear": {}}, {"hit": {"weapon": "blade", "at": [0.08, 1.33, 0.12]}}, {"t": 2, "lens": {"at": [-0.6, 0.4], "radius": 0.3}},
    {"t": 2.9, "hit": {"weapon": "pistol", "dir": [-1, 0, 0], "at": [0.16, 1.2, 0]}}]}"#;

const PLAIN: Quality = Quality { depth: DepthDirection::Forward, ..Quality::FAST };

/// The same on a flat floor.
pub fn on_the_floor(seconds: f32) -> Play {
    play(&EVERYTHING.replace("yard", "flat"), seconds)
}

fn crop(picture: &RgbaImage, [x, y]: [i32; 2]) -> RgbaImage {
    imageops::crop_imm(picture, x as u32, y as u32, SIZE[0], SIZE[1]).to_image()
}

#[test]
fn every_camera_convention_gives_the_plain_picture() {
    let (mut play, usual, reversed) = (on_the_floor(3.0), Sight::default(), DepthDirection::Reversed);
    validated(|context| {
        let mut guest = Guest::plain(context);
        let mut picture = |sight: Sight, play: &Play| guest.picture(&sight, &play.frame(1.0), &play.lens);
        let plain = picture(usual, &play);
        for pass in PASSES {
            let others: Vec<Pass> = PASSES.into_iter().filter(|&other| other != pass).collect();
            assert!(
                changed(&picture(Sight { passes: &others, ..usual }, &play), &plain, 40).len() > 12,
                "{pass:?} could go missing unseen"
            );
        }
        for (name, sight) in [
            ("reversed", Sight { depth: reversed, ..usual }),
            ("infinite", Sight { infinite: true, ..usual }),
            ("reversed-infinite", Sight { depth: reversed, infinite: true, ..usual }),
            ("left-handed", Sight { left_handed: true, ..usual }),
            ("flipped-viewport", Sight { flips_viewport: true, ..usual }),
            ("z-up", Sight { up: UpAxis::Z, ..usual }),
            ("centimetres", Sight { metres_per_unit: 0.01, ..usual }),
            (
                "all-at-once",
                Sight {
                    depth: reversed,
                    infinite: true,
                    left_handed: true,
                    flips_viewport: true,
                    up: UpAxis::Z,
                    metres_per_unit: 0.01,
                    ..usual
                },
            ),
        ] {
            assert_alike(name, &picture(sight, &play), &plain, 0.1, 12);
        }

        let views = [([37, 11], SIZE), ([361, 18], SIZE)];
        for flips_viewport in [false, true] {
            let both = picture(Sight { size: [700, 203], views: &views, flips_viewport, ..usual }, &play);
            views.iter().for_each(|(corner, _)| assert_alike("viewport", &crop(&both, *corner), &plain, 0.1, 12));
            let is_inside = |x: u32, y: u32| {
                views.iter().any(|([left, top], _)| {
                    x.wrapping_sub(*left as u32) < SIZE[0] && y.wrapping_sub(*top as u32) < SIZE[1]
                })
            };
            assert!(both.enumerate_pixels().all(|(x, y, pixel)| is_inside(x, y) || pixel.0 == [0; 4]));
        }

        // Jitter by whole pixels moves everything but the lens, and by a part of one changes only edges.
        let world = Sight { passes: &PASSES[..6], ..usual };
        let [still, moved, nudged] = [[0.0, 0.0], [2.0, 1.0], [0.3, -0.2]]
            .map(|jitter| picture(Sight { jitter: jitter.into(), ..world }, &play));
        let inner = |picture: &RgbaImage, x, y| imageops::crop_imm(picture, x, y, SIZE[0] - 2, SIZE[1] - 1).to_image();
        assert_alike("jitter", &inner(&moved, 2, 1), &inner(&still, 0, 0), 0.1, 12);
        assert_roughly_alike("part-jitter", &shrunk(&nudged), &shrunk(&still), 1.5, 0);

        // From far off and through a long lens, perspective is all but orthographic.
        let flat = Sight { orthographic: true, ..world };
        let orthographic = picture(flat, &play);
        assert_alike(
            "orthographic-reversed",
            &picture(Sight { depth: reversed, ..flat }, &play),
            &orthographic,
            0.1,
            12,
        );
        let distant = picture(Sight { zoom: 60.0, depth: reversed, ..world }, &play);
        assert_roughly_alike("orthographic", &shrunk(&orthographic), &shrunk(&distant), 1.5, 6);

        // Single precision is good to a millimetre there, which is a tenth of a pixel.
        let far = Vec3::new(10_000.0, 0.0, -10_000.0);
        play.shift_origin(-far).unwrap();
        assert_alike("far", &shrunk(&picture(Sight { origin: far, ..usual }, &play)), &shrunk(&plain), 0.5, 0);
        play.shift_origin(far).unwrap();
        assert_alike("shifted-back", &shrunk(&picture(usual, &play)), &shrunk(&plain), 0.5, 0);
    });
}

/// A quarter as large each way, which evens out edges.
fn shrunk(picture: &RgbaImage) -> RgbaImage {
    imageops::thumbnail(picture, SIZE[0] / 4, SIZE[1] / 4)
}

#[test]
fn every_format_gives_the_plain_picture() {
    use vk::Format as F;
    let play = on_the_floor(3.0);
    let picture = |formats, context: &_| {
        Guest::new(context, &gristle::gpu::Context::host(context), formats).picture(
            &Sight::default(),
            &play.frame(1.0),
            &play.lens,
        )
    };
    let plain = validated(|context| picture(Formats::new(HDR, Some(F::D32_SFLOAT)), context));
    // Each is on a new device, and has the most mean difference, out of 255, that the guide states.
    for (name, color, depth, samples, mean) in [
        ("srgb-d16", F::R8G8B8A8_SRGB, F::D16_UNORM, 1, 1.0),
        ("packed-stencil", F::B10G11R11_UFLOAT_PACK32, F::D32_SFLOAT_S8_UINT, 1, 2.0),
        ("gamma", F::B8G8R8A8_UNORM, F::D32_SFLOAT, 1, 3.0),
        ("four-samples-no-receivers", HDR, F::D32_SFLOAT, 4, 1.0),
    ] {
        let mut formats = Formats::new(color, Some(depth));
        (formats.gamma_encoded, formats.samples) = (name == "gamma", vk::SampleCountFlags::from_raw(samples));
        let found = validated(|context| picture(formats, context));
        if formats.gamma_encoded {
            // Blending in gamma space shifts every soft edge.
            assert_roughly_alike(name, &found, &plain, mean, 40)
        } else if samples == 1 {
            assert_alike(name, &found, &plain, mean, 40)
        } else {
            assert_roughly_alike(name, &shrunk(&found), &shrunk(&plain), mean, 4)
        }
    }
}

#[test]
fn frames_in_flight_and_resizes_change_nothing() {
    let mut play = on_the_floor(0.0);
    validated(|context| {
        let (mut patient, mut eager, mut expected) =
            (Guest::plain(context), Guest::plain(context), std::collections::VecDeque::new());
        let sizes = [[1, 1], [0, 0], [97, 61], [0, 40], [211, 3], SIZE, [333, 187], [64, 65]];
        for frame in 0..32 {
            // The load grows until staging memory and the store of stains have to.
            (0..frame * 20).for_each(|index| {
                play.gore
                    .stain(StainDesc::new(
                        StainKind::Footprint,
                        [(index % 25) as f32 * 0.1 - 1.2, 0.0, frame as f32 * -0.08],
                        Vec3::Y,
                        0.01,
                    ))
                    .unwrap()
            });
            play.act(Action::Set(vec![("max_stains".into(), "20000".into())])).unwrap();
            play.run_to(frame as f32 * 0.1).unwrap();
            let sight = Sight { size: sizes[frame % 8], ..Sight::default() };
            expected.push_back(patient.picture(&sight, &play.frame(1.0), &play.lens));
            eager.submit(&sight, &play.frame(1.0), &play.lens).unwrap();
            while eager.in_flight() > if frame < 31 { frame / 8 } else { 0 } {
                assert!(eager.finish_oldest().0 == expected.pop_front().unwrap(), "by frame {frame}");
            }
        }
        assert!(play.frame(1.0).counts().stains() > 8192 && expected.is_empty());
    });
}

#[test]
fn nothing_glows_outside_a_spot_light_in_fog() {
    let play = on_the_floor(3.0);
    let beam = [Lamp::point([0.75, 2.0, -0.2], [6.0; 3], 10.0).spot(Vec3::NEG_Y, [0.12, 0.16])];
    let mut sight = Sight::default();
    (sight.light.sun, sight.light.sky, sight.light.ground) = ([0.0; 3], [0.0; 3], [0.0; 3]);
    (sight.light.lamps, sight.light.fog) = (&beam, Some(Fog::new([0.01; 3], 0.1)));
    validated(|context| {
        let picture = Guest::plain(context).picture(&sight, &play.frame(1.0), &play.lens);
        let lit: Vec<_> =
            (0..20).map(|tenth| (Vec3::new(0.75, tenth as f32 * 0.1, -0.2), 0.55 - 0.02 * tenth as f32)).collect();
        let bright = |inside: bool| {
            picture
                .enumerate_pixels()
                .filter(|&(x, y, pixel)| {
                    pixel.0[..3].iter().any(|&level| level > 22) && within(&play, [x, y], &lit) == inside
                })
                .count()
        };
        assert!(bright(true) > 300 && bright(false) == 0, "{} in the beam, {} outside", bright(true), bright(false));
    });
}

#[test]
fn four_samples_match_but_for_edges() {
    let play = play(EVERYTHING, 3.0);
    validated(|context| {
        let four = Quality { samples: vk::SampleCountFlags::TYPE_4, ..PLAIN };
        let plain = shrunk(&draw(context, &play, PLAIN, &Shot::of(&play)));
        let mut painter = Painter::new(context, &play, SIZE, four).unwrap();
        let mut small = |shot: &Shot| shrunk(&painter.picture(&play, shot).unwrap());
        assert_roughly_alike("four-samples", &small(&Shot::of(&play)), &plain, 1.5, 0);
        // That tolerance must still notice any one solid pass going missing.
        for pass in [Pass::Stains, Pass::Skin, Pass::Guts, Pass::Gibs, Pass::Lens] {
            assert!(!changed(&small(&Shot::of(&play).without(pass)), &plain, ROUGH_OUTLIER).is_empty(), "{pass:?}");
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
fn with_four_samples_capsules_leave_no_pale_rim_round_a_corpse_in_its_pool() {
    let text = r#"{"level": "flat", "bodies": [{}], "camera": {"eye": [1.2, 1.6, 1.6], "target": [0, 0, 0]},
        "events": [{"kill": {}}, {"stain": {"kind": "pool", "at": [0, 0, 0], "radius": 2.5}}]}"#;
    let play = play(text, 6.0);
    validated(|context| {
        let four = Quality { samples: vk::SampleCountFlags::TYPE_4, ..PLAIN };
        let [told, masked] = [four, Quality { shares_receivers: false, ..four }]
            .map(|quality| draw(context, &play, quality, &Shot::of(&play)));
        let paler =
            masked.pixels().zip(told.pixels()).filter(|(masked, told)| masked[1] > told[1].saturating_add(20)).count();
        assert!(paler < 40, "{paler} pixels of the floor show");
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
            with_and_without(&mut Painter::new(context, &play, SIZE, quality).unwrap(), &play, Pass::Stains);
        // Any one pixel may be a highlight.
        let [blood, ground] = [&stained, &bare].map(|picture| {
            let mut middle = Vec::from_iter(
                (0..81).map(|at| picture.get_pixel(SIZE[0] / 2 - 16 + at % 9 * 4, SIZE[1] / 2 - 8 + at / 9 * 2).0),
            );
            middle.sort_by_key(|pixel| pixel[1]);
            middle[40]
        });
        assert!(blood[0] < ground[0] && blood[1] < ground[1] / 2, "{blood:?} on {ground:?}");
    });
}
