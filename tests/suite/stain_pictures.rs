//! Where stains show, and where they do not.

use glam::{Quat, Vec2, Vec3};
use gristle::scene::{Quality, Shot};
use gristle_render::Pass;
use image::RgbaImage;

use crate::cast::*;
use crate::pictures::*;
use crate::*;

fn from_above(height: f32, settings: Value, events: Vec<Value>, seconds: f32) -> Play {
    staged(
        json!({"settings": settings, "camera": {"eye": [0, height, 0.001], "target": [0, 0, 0]}, "events": events}),
        seconds,
    )
}

fn pool(at: [f32; 3], radius: f32) -> Value {
    json!({"stain": {"kind": "pool", "at": at, "radius": radius}})
}

fn colour_at(picture: &RgbaImage, play: &Play, point: [f32; 3]) -> [u8; 4] {
    let at = project(play, point.into()).0;
    picture.get_pixel(at.x as u32, at.y as u32).0
}

#[test]
fn twenty_overlapping_stains_have_no_edge_inside() {
    let each = |index: u32| {
        let at = (Quat::from_rotation_y(index as f32 * 2.4) * Vec3::X * 0.06 * (index as f32).sqrt()).to_array();
        if index.is_multiple_of(2) { pool(at, 0.45) } else { json!({"stain": {"at": at, "radius": 0.12}}) }
    };
    let play = from_above(2.0, json!({"gloss": 0, "flow": "off"}), (0..20).map(each).collect(), 3.0);
    painting(&play, Quality::FAST, |painter| {
        let [with, without] = with_and_without(painter, &play, Pass::Stains);
        assert_eq!(play.frame(1.0).counts().stains(), 20);
        let inside: Vec<_> = changed(&with, &without, 40)
            .into_iter()
            .filter(|&pixel| within(&play, pixel, &[(Vec3::ZERO, 0.3)]))
            .collect();
        let steepest = inside
            .iter()
            .flat_map(|&[x, y]| [(x + 1, y), (x, y + 1)].map(|(u, v)| gap(with.get_pixel(x, y), with.get_pixel(u, v))))
            .max();
        assert!(inside.len() > 4000 && steepest <= Some(4), "{steepest:?} over {} pixels", inside.len());
    });
}

#[test]
fn a_body_that_walks_through_a_pool_keeps_every_pixel() {
    let events = json!([pool([0.0; 3], 1.5), {"t": 2, "walk": {"to": [2, 0, 0]}}]);
    let mut play = staged(
        json!({"camera": {"eye": [0, 0.7, 2], "target": [0, 0.2, 0]}, "bodies": [{"at": [-1, 0, 0]}], "events": events}),
        0.0,
    );
    validated(|context| {
        let mut painter = gristle::scene::Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        for seconds in [2.3, 2.55, 2.8, 3.05] {
            play.run_to(seconds).unwrap();
            let [level, body] =
                [&[][..], &[Pass::Bodies]].map(|passes| painter.picture(&play, &only(&play, passes)).unwrap());
            let (on_body, stained) = (changed(&body, &level, 0), touched(&mut painter, &play, Pass::Stains));
            assert!(on_body.len() > 1000 && stained.len() > 9000, "{} and {}", on_body.len(), stained.len());
            assert_eq!(on_body.iter().filter(|pixel| stained.contains(pixel)).count(), 0);
        }
    });
}

/// With no receivers, capsules keep stains off bodies. They must not keep them off the floor beside one.
fn leaves_no_hole_in_the_pool_round_its_pieces(model: &str) {
    for (part, yaw) in [("armL", 1.1), ("uplegL", 0.5), ("forearmR", 4.0)] {
        let events = json!([pool([0.0; 3], 3.0), {"t": 0.1, "lose": {"part": part}}]);
        let scenario =
            json!({"bodies": [{"model": model, "yaw": yaw}], "events": events, "settings": {"particles": "off"}});
        let mut play = staged(scenario, 4.0);
        let piece = play.world.pieces().next().unwrap().position;
        play.camera.target = piece;
        play.camera.eye = (glam::Vec3::from(piece) + glam::Vec3::new(0.1, 1.1, 0.4)).into();
        let mut stained = Vec::new();
        for shares_receivers in [true, false] {
            painting(&play, Quality { shares_receivers, ..Quality::FAST }, |painter| {
                stained.push(touched(painter, &play, Pass::Stains).len())
            });
        }
        assert!(stained[0] > 10_000 && stained[1] > stained[0] - stained[0] / 70, "{part}: {stained:?}");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_stocky_body_leaves_no_hole_in_the_pool_round_its_pieces() {
    leaves_no_hole_in_the_pool_round_its_pieces(&cast::data("models/zombie.glb"));
}

#[test]
fn the_far_side_of_a_thin_wall_and_the_floor_there_stay_clean() {
    let events = json!([{"stain": {"at": [0, 0.8, 0], "dir": [0, 0, -1], "radius": 0.4}}, pool([0.0, 0.0, 0.15], 0.8), {"stain": {"at": [1, 0, 0.05], "radius": 0.2}}]);
    let stained = |eye: [f32; 3]| {
        let play =
            staged_on(thin_wall(), json!({"camera": {"eye": eye, "target": [0, 0.4, 0]}, "events": events}), 4.0);
        let mut count = 0;
        painting(&play, Quality::FAST, |painter| count = touched(painter, &play, Pass::Stains).len());
        count
    };
    assert!(stained([0.5, 1.2, 2.5]) > 5000);
    assert_eq!([stained([0.5, 1.2, -2.5]), stained([1.8, 0.9, -0.2])], [0, 0]);
}

#[test]
fn a_splat_keeps_its_shape_on_any_ramp_and_a_pool_runs_down_one() {
    let spread = |degrees: f32, stain: &str| {
        let normal = Quat::from_rotation_x(degrees.to_radians()) * Vec3::Y;
        let events = json!([{"stain": {"kind": stain, "dir": (-normal).to_array(), "radius": 0.15}}]);
        let camera = json!({"eye": (normal * 1.5 + Vec3::Z * 0.001).to_array(), "target": [0, 0, 0]});
        let play = staged_on(
            level_of([face(Vec3::ZERO, normal)]),
            json!({"camera": camera, "events": events}),
            if stain == "pool" { 3.0 } else { 0.1 },
        );
        let mut pixels = Vec::new();
        painting(&play, Quality::FAST, |painter| pixels = touched(painter, &play, Pass::Stains));
        let middle = centroid(&pixels);
        let variance = pixels.iter().map(|&pixel| centroid(&[pixel]) - middle).map(|off| off * off).sum::<Vec2>();
        ((variance.y / variance.x).sqrt(), pixels.len() as f32, middle.y - SIZE[1] as f32 / 2.0)
    };
    let (_, flat, _) = spread(0.0, "splat");
    for degrees in [30.0, 60.0, 90.0] {
        let (stretch, area, _) = spread(degrees, "splat");
        assert!((0.8..1.25).contains(&stretch) && (area / flat - 1.0).abs() < 0.1, "{stretch} and {area} at {degrees}");
    }
    let (stretch, _, shift) = spread(20.0, "pool");
    assert!(stretch > 1.4 && shift > 10.0, "{stretch} and {shift}");
}

#[test]
fn blood_is_darker_in_shadow() {
    // The first is behind the wall.
    let [shaded, sunny] = [-4.0, 0.5].map(|z| {
        let camera = json!({"eye": [0, 2, z - 0.01], "target": [0, 0, z]});
        staged(json!({"level": "yard", "camera": camera, "events": [pool([0.0, 0.0, z], 0.5)]}), 3.0)
    });
    painting(&sunny, Quality::FAST, |painter| {
        let [shaded, sunny] = [&shaded, &sunny]
            .map(|play| colour_at(&painter.picture(play, &Shot::of(play)).unwrap(), play, play.camera.target));
        assert!(f32::from(shaded[0]) < f32::from(sunny[0]) * 0.75, "{shaded:?} and {sunny:?}");
    });
}

#[test]
fn colours_mix_and_fresh_blood_is_wet_on_dry() {
    let green = json!({"stain": {"kind": "pool", "at": [0.3, 0, 0], "radius": 0.6, "color": "green"}});
    let mixed = from_above(2.5, json!({"gloss": 0, "flow": "off"}), vec![pool([-0.3, 0.0, 0.0], 0.6), green], 3.0);
    let fresh = json!({"t": 9.8, "stain": {"at": [0.2, 0, 0], "radius": 0.12}});
    let dry = from_above(2.5, json!({"gloss": 0, "dry_time": 5}), vec![pool([0.0; 3], 0.7), fresh], 10.0);
    painting(&mixed, Quality::FAST, |painter| {
        let mut greenness = |play: &Play, x: f32| {
            let [red, green, ..] = colour_at(&painter.picture(play, &Shot::of(play)).unwrap(), play, [x, 0.0, 0.0]);
            f32::from(green) / (f32::from(red) + f32::from(green))
        };
        let [red, both, green] = [-0.55, 0.0, 0.55].map(|x| greenness(&mixed, x));
        assert!(red + 0.1 < both && both + 0.1 < green, "{red} {both} {green}");
        let [brown, wet] = [-0.2, 0.2].map(|x| greenness(&dry, x));
        assert!(wet + 0.08 < brown, "{wet} on {brown}");
    });
}

#[test]
fn nothing_flickers_under_a_slow_pan_and_culling_changes_nothing() {
    let mut play = play("trails", 9.0);
    validated(|context| {
        let mut painter = gristle::scene::Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        let redness: Vec<f32> = (0..8)
            .map(|_| {
                [&mut play.camera.eye, &mut play.camera.target].into_iter().for_each(|point| point[0] += 0.003);
                let [with, without] = with_and_without(&mut painter, &play, Pass::Stains);
                with.pixels().zip(without.pixels()).map(|(a, b)| f32::from(gap(a, b))).sum()
            })
            .collect();
        assert!(redness.array_windows().all(|[a, b]| (a / b - 1.0).abs() < 0.01), "{redness:?}");
        for eye in [play.camera.eye, [-1.0, 0.25, 0.8], [0.0, 2.0, -5.0], [7.0, 5.0, 7.0]] {
            play.camera.eye = eye;
            let culled = only(&play, &[Pass::Stains]);
            let [culled, all] =
                [culled.clone(), Shot { adjust: |view| view.inspection.keeps_all_stains = true, ..culled }]
                    .map(|shot| painter.picture(&play, &shot).unwrap());
            assert_eq!(changed(&culled, &all, 1), [[0; 2]; 0], "from {eye:?}");
        }
    });
}
