//! How flowing and baked blood is drawn.

use gristle::scene::{Painter, Quality};
use gristle_render::Pass;
use image::RgbaImage;

use super::*;
use crate::pictures::*;

fn picture(painter: &mut Painter, play: &Play) -> RgbaImage {
    painter.picture(play, &only(play, &[Pass::Stains])).unwrap()
}

#[test]
fn every_kind_of_stain_looks_the_same_once_it_is_baked() {
    let camera = json!({"eye": [0, 1.1, 0.5], "target": [0, 0, 0]});
    painting(&staged(json!({}), 0.0), Quality::FAST, |painter| {
        for (kind, radius) in
            [("splat", 0.08), ("pool", 0.3), ("drips", 0.07), ("smear", 0.1), ("run", 0.01), ("footprint", 0.08)]
        {
            let stain = json!({"stain": {"kind": kind, "radius": radius, "length": 0.6, "dir": [0.5, -1, 0.2]}});
            // A second pushes it out.
            let more = json!({"t": 5, "stain": {"kind": "pool", "at": [9, 0, 0]}});
            let settings = json!({"flow": "off", "max_stains": 1});
            let mut play = staged(json!({"camera": camera, "settings": settings, "events": [stain, more]}), 5.0);
            let bare = painter.picture(&play, &only(&play, &[])).unwrap();
            let before = picture(painter, &play);
            play.run_to(5.05).unwrap();
            let [drawn, popped] = [&bare, &picture(painter, &play)].map(|other| changed(&before, other, 48).len());
            assert!(
                play.gore.blood_memory() > 0 && drawn > 40 && popped * 4 < drawn,
                "{popped} of {drawn} pixels of a {kind}"
            );
        }
    });
}

#[test]
fn a_new_renderer_and_a_save_draw_what_an_old_one_does() {
    let events = json!([{"pour": {"at": [0, 1.2, 0], "litres": 2, "seconds": 2}}]);
    let scenario =
        json!({"camera": {"eye": [0, 1.4, 1], "target": [0, 0, 0]}, "settings": {"max_stains": 4}, "events": events});
    let mut play = staged(scenario, 1.0);
    validated(|context| {
        let mut old = Painter::new(context, &play, [320, 180], Quality::FAST).unwrap();
        for seconds in [1.0, 2.0, 3.0, 6.0] {
            play.run_to(seconds).unwrap();
            picture(&mut old, &play);
        }
        let expected = picture(&mut old, &play);
        assert!(touched(&mut old, &play, Pass::Stains).len() > 5000);
        let catalog = play.script.catalog();
        let save = play.save(&catalog).unwrap();
        play.load(&save, &catalog).unwrap();
        let mut new = Painter::new(context, &play, [320, 180], Quality::FAST).unwrap();
        for painter in [&mut old, &mut new] {
            // A save rounds depths, which can move the edge of a glint by a pixel.
            assert!(changed(&picture(painter, &play), &expected, 12).len() < 6);
        }
    });
}

#[test]
fn a_pool_is_drawn_up_to_a_sheet_wall_and_not_beyond() {
    let normal = Vec3::new(0.9, 0.0, 0.3).normalize();
    let level = cast::level_of([cast::face(Vec3::ZERO, Vec3::Y), cast::face(Vec3::ZERO, normal)]);
    let events = json!([{"pour": {"at": [0.1, 0.1, 0], "litres": 1}}]);
    let mut play = cast::staged_on(level, json!({"events": events}), 8.0);
    painting(&staged(json!({}), 0.0), Quality::FAST, |painter| {
        // The painter's level has no wall, so whatever is beyond it would show.
        play.camera = play.camera.moved_to(Some([0.0, 1.0, 0.01]), Some([0.0; 3])).unwrap();
        let pixels = changed(&picture(painter, &play), &painter.picture(&play, &only(&play, &[])).unwrap(), 2);
        let count = |aside: f32, radius: f32| {
            let balls: Vec<_> =
                (-60..60).map(|step| (normal * aside + normal.cross(Vec3::Y) * step as f32 * 0.01, radius)).collect();
            pixels.iter().filter(|&&pixel| within(&play, pixel, &balls)).count()
        };
        assert!(
            count(0.008, 0.006) > 80 && count(-0.037, 0.02) == 0,
            "{} and {}",
            count(0.008, 0.006),
            count(-0.037, 0.02)
        );
    });
}

#[test]
fn a_pool_mirrors_a_man_at_a_grazing_angle_and_dries_from_its_edge() {
    let scenario = |reflections: &str, eye: [f32; 3], seconds: f32| {
        let events = json!([{"pour": {"at": [0, 0.1, 1], "litres": 2}}]);
        let camera = json!({"eye": eye, "target": [0, 0, 1]});
        staged(
            json!({"seconds": 60, "camera": camera, "settings": {"reflections": reflections}, "bodies": [{}], "events": events}),
            seconds,
        )
    };
    let [low, high] = [[0.0, 0.4, 3.0], [0.0, 2.0, 1.3]];
    painting(&scenario("on", low, 0.0), Quality::FAST, |painter| {
        let mut man_in_pool = |reflections: &str, eye: [f32; 3]| {
            let play = scenario(reflections, eye, 7.0);
            let [with, without] = [&[Pass::Bodies, Pass::Stains][..], &[Pass::Stains]]
                .map(|passes| painter.picture(&play, &only(&play, passes)).unwrap());
            let pool = project(&play, Vec3::new(0.0, 0.0, 0.7)).0.y;
            changed(&with, &without, 8).into_iter().filter(|&[_, y]| y as f32 > pool).count()
        };
        assert!(man_in_pool("on", low) > 30 && man_in_pool("off", low) == 0 && man_in_pool("on", high) == 0);

        let [wet, drying] = [20.0, 32.0].map(|seconds| scenario("on", high, seconds));
        let both = [&wet, &drying].map(|play| picture(painter, play));
        let mut dried = changed(&both[0], &both[1], 6);
        // A highlight moves with the least change of depth.
        dried.retain(|&[x, y]| both.iter().map(|one| one.get_pixel(x, y)).all(|pixel| pixel[0] / 2 > pixel[1]));
        let in_middle = dried.iter().filter(|&&pixel| within(&wet, pixel, &[(Vec3::Z, 0.35)])).count();
        assert!(dried.len() > 100 && in_middle * 10 < dried.len(), "{in_middle} of {}", dried.len());
    });
}
