//! Blood on bodies.

use gristle::scene::Quality;
use gristle_core::{BodyId, StainKind};
use gristle_render::Pass;

use super::*;
use crate::pictures::*;

const BODY: BodyId = BodyId(0);

#[test]
fn a_corpse_is_bloodied_by_what_flows_under_it_and_can_be_wiped() {
    let events = json!([{"kill": {}}, {"t": 14, "pour": {"at": [0.4, 0.1, -0.3], "litres": 6}}, {"t": 60, "wipe": {"radius": 5}}]);
    let mut play =
        staged(json!({"seconds": 61, "settings": {"blood": "light"}, "bodies": [{}], "events": events}), 14.0);
    let before = play.gore.bloodied(BODY);
    play.run_to(24.0).unwrap();
    let after = play.gore.bloodied(BODY);
    assert!(after > before + 0.03 && (0.25..0.85).contains(&after), "{before} and {after}");
    play.run_to(60.1).unwrap();
    let litres = play.gore.litres();
    assert!(play.gore.bloodied(BODY) < 0.02 && litres.on_level + litres.on_bodies < 1e-4, "{litres:?}");
}

#[test]
fn a_cut_and_a_heavy_wound_gush_down_the_legs_at_once_and_a_light_one_does_not() {
    let on_legs = |event: Value| {
        let mut play = staged(json!({"bodies": [{}], "events": [event]}), 0.1);
        let all = play.gore.bloodied(BODY);
        play.gore.wipe([0.0, 0.2, 0.0], 0.6).unwrap();
        all - play.gore.bloodied(BODY)
    };
    let shot = |damage: u32| json!({"hit": {"part": "torso", "weapon": "shotgun", "damage": damage}});
    let [cut, heavy, light] = [json!({"lose": {"part": "armL"}}), shot(45), shot(20)].map(on_legs);
    assert!(cut > 0.01 && heavy > 0.01 && light == 0.0, "{cut}, {heavy} and {light}");
}

#[test]
fn a_severed_arm_is_bloody_beside_its_cut_from_near_and_far_though_it_is_bent() {
    let events = json!([
        {"t": 0.2, "hit": {"part": "torso", "weapon": "pistol", "dir": [1, 0, 0]}},
        {"t": 0.7, "lose": {"part": "armL"}},
    ]);
    let bodies = json!([{"at": [2.85, 0.51, -3.4], "yaw": -1.57}]);
    let mut play =
        staged(json!({"level": "ward", "settings": {"reactions": "on"}, "bodies": bodies, "events": events}), 1.0);
    let arm = play.world.figures().find(|figure| figure.piece.is_some()).unwrap();
    let [upper, lower] = [0, 1].map(|index| arm.capsules().nth(index).unwrap().2);
    let [down, on] = [upper, lower].map(|capsule| (Vec3::from(capsule.b) - Vec3::from(capsule.a)).normalize());
    assert!(down.dot(on) < 0.3, "the elbow is not bent");
    let ball = (Vec3::from(upper.centre()).lerp(upper.b.into(), 0.5), 0.09);
    (play.camera.eye, play.camera.target) = ([0.3, 2.0, -1.4], ball.0.into());
    let [near, far] = [0.08, 0.3].map(|fov| {
        play.camera.fov = fov;
        let mut pixels = Vec::new();
        painting(&play, Quality::FAST, |painter| {
            let [with, without] = with_and_without(painter, &play, Pass::Skin);
            pixels = changed(&with, &without, 40);
        });
        let (centre, scale) = project(&play, ball.0);
        let is_on_arm = |&&[x, y]: &&[u32; 2]| centre.distance([x as f32, y as f32].into()) < ball.1 * scale;
        pixels.iter().filter(is_on_arm).count() as f32 / (scale * scale)
    });
    assert!(near > 0.01 && far > 0.75 * near, "{near} and {far} square metres");
}

#[test]
fn a_walker_takes_blood_out_of_a_pool_and_leaves_it_in_prints() {
    let events = json!([{"pour": {"at": [0, 0.1, 1.2], "litres": 1.5}}, {"t": 5, "walk": {"to": [0, 0, 5]}}]);
    let play = staged(json!({"seconds": 10, "bodies": [{}], "events": events}), 10.0);
    assert!(stains(&play, StainKind::Footprint) >= 3 && (0.005..0.08).contains(&play.gore.bloodied(BODY)));
    assert!((play.gore.litres().shed - 1.5).abs() < 1e-3 && play.gore.litres().on_bodies > 0.0);
}

#[test]
fn a_neighbour_s_spray_lands_in_the_neighbour_s_colour() {
    let scratch = Scratch::new();
    let green = scratch.write("green.json", r#"{"color": "green"}"#);
    let bodies = json!([{"at": [0, 0, 1], "profile": green}, {}]);
    let events = json!([{"hit": {"body": "0", "weapon": "sniper", "damage": 40}}, {"t": 0.1, "remove": {"body": "0"}}]);
    let play = staged(
        json!({"camera": {"eye": [0, 1.2, 0.6], "target": [0, 1.2, 0]}, "bodies": bodies, "events": events}),
        0.3,
    );
    painting(&play, Quality::FAST, |painter| {
        let [with, without] = with_and_without(painter, &play, Pass::Skin);
        let drops = changed(&with, &without, 20);
        let green = drops.iter().filter(|&&[x, y]| with[(x, y)][1] > with[(x, y)][0]).count();
        assert!(drops.len() > 20 && green * 3 > drops.len(), "{green} of {}", drops.len());
    });
}

#[test]
fn blood_runs_down_by_the_way_that_a_body_is_posed_now() {
    // It is turned onto its side, where the way down from its chest is across it.
    let bloodied = |is_turned: bool| {
        let scenario = json!({"settings": {"stains": "off"}, "bodies": [{}], "events": [{"hit": {"weapon": "pistol", "at": [0.0, 1.3, 0.12]}}]});
        let mut play = staged(scenario, 0.3);
        let turn =
            glam::Affine3A::from_translation(Vec3::Y) * glam::Affine3A::from_rotation_z(f32::from(is_turned) * 1.57);
        let bones = play.world.figures().next().unwrap().bones.iter();
        let bones: Vec<_> =
            bones.map(|bone| (turn * glam::Affine3A::from_cols_array_2d(bone)).to_cols_array_2d()).collect();
        play.world.drive_pose(BODY, &bones).unwrap();
        play.run_to(4.0).unwrap();
        let [eye, target] = [1.3, 0.0].map(|z| turn.transform_point3(Vec3::new(0.0, 1.1, z)).into());
        play.camera = play.camera.moved_to(Some(eye), Some(target)).unwrap();
        let mut counts = [0; 2];
        painting(&play, Quality::FAST, |painter| {
            let pixels = touched(painter, &play, Pass::Skin);
            counts = [Vec3::new(0.0, 0.97, 0.1), Vec3::new(-0.13, 1.3, 0.09)].map(|place| {
                let ball = [(turn.transform_point3(place), 0.06)];
                pixels.iter().filter(|&&pixel| within(&play, pixel, &ball)).count()
            });
        });
        counts
    };
    let [upright, turned] = [false, true].map(bloodied);
    assert!(upright[0] > 10 && turned[0] == 0 && turned[1] > upright[1] + 10, "{upright:?} and {turned:?}");
}

#[test]
fn a_pour_drenches_the_man_under_it() {
    let events = json!([{"pour": {"at": [0, 2.5, 0], "litres": 2, "seconds": 2}}]);
    let play = staged(json!({"bodies": [{}], "events": events}), 3.0);
    assert!(
        play.gore.bloodied(BODY) > 0.12 && (play.gore.litres().shed - 2.0).abs() < 0.002,
        "{}",
        play.gore.bloodied(BODY)
    );
}

#[test]
fn a_grub_is_bloodied_too_and_wiped_feet_leave_no_prints() {
    let events = json!([{"pour": {"at": [0, 0.1, 0.5], "litres": 3}}, {"t": 4, "walk": {"to": [0, 0, 6]}}]);
    assert!(staged(json!({"bodies": [{"model": "grub"}], "events": events}), 4.0).gore.bloodied(BODY) > 0.0);
    let mut play = staged(json!({"bodies": [{}], "events": events}), 5.5);
    play.gore.wipe([0.0; 3], 50.0).unwrap();
    play.run_to(8.0).unwrap();
    assert_eq!(stains(&play, StainKind::Footprint), 0);
}

#[test]
fn gibs_mark_what_they_touch() {
    let bloodied = |x: f32| {
        let events = json!([{"gibs": {"at": [x, 2.2, 0], "count": 8, "speed": 0.2, "kind": "meat"}}]);
        staged(json!({"settings": {"stains": "off"}, "bodies": [{}], "events": events}), 2.0).gore.bloodied(BODY)
    };
    assert!(bloodied(0.1) > 0.002 && bloodied(3.0) == 0.0);
}

#[test]
fn a_swung_blade_casts_off_a_line_of_drops() {
    let mut play = staged(json!({}), 0.0);
    for step in 0..10 {
        let [from, to] = [step, step + 1].map(|step| [0.1 * step as f32, 0.5, 0.0]);
        play.gore.cast_off(from, to, None).unwrap();
        play.step().unwrap();
    }
    let drops: Vec<_> = play.frame(1.0).live_particles().collect();
    assert!(drops.len() > 15 && drops.iter().all(|drop| drop.position[2].abs() < 0.03 && drop.velocity[0] > 4.0));
    play.run_to(1.0).unwrap();
    assert!(stains(&play, StainKind::Splat) > 10 && play.gore.cast_off([0.0; 3], [f32::NAN; 3], None).is_err());
}
