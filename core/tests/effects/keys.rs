//! Each emitter key, against a value worked out from its definition. Those that only change how a particle is
//! drawn are tested on pixels, in the viewer's suite.

use gristle_core::{Sheet, SheetClip, SheetFrame};

use crate::*;

const RIGHT: &str = r#""dir": [2, 0, 0], "spread": 0, "speed": [3, 3]"#;

#[test]
fn the_defaults_are_one_still_white_square() {
    let particle = play(r#""life": [1, 1]"#, "", 30)[0];
    assert_eq!((particle.position, particle.velocity), ([0.0; 3], [0.0; 3]));
    assert_eq!((particle.size, particle.extent, particle.color, particle.rotation), (1.0, [1.0; 2], [1.0; 4], 0.0));
}

#[test]
fn a_particle_dies_when_its_age_reaches_its_life() {
    let count = |steps| play(r#""n": [7, 7], "life": [1, 1]"#, "", steps).len();
    assert_eq!([count(0), count(59), count(60)], [7, 7, 0]);
}

#[test]
fn bursts_are_due_after_and_every_while_the_effect_lasts() {
    let ages = |spawn, steps| {
        play(r#""life": [9, 9], "after": 0.1, "every": 0.2"#, spawn, steps).iter().map(|p| p.age).collect::<Vec<_>>()
    };
    assert!(ages(r#""life": 0.7"#, 5).is_empty());
    // Due at 0.1, 0.3 and 0.5. That at 0.7 is not below the life.
    near(ages(r#""life": 0.7"#, 60).try_into().unwrap(), [0.9, 0.7, 0.5]);
    near(ages("", 60).try_into().unwrap(), [0.9]);
}

#[test]
fn several_bursts_in_one_step_are_each_aged_by_their_lateness() {
    let all = play(&format!(r#""life": [9, 9], "every": 0.005, {RIGHT}"#), r#""life": 1"#, 1);
    let ages = [DT, DT - 0.005, DT - 0.01, DT - 0.015];
    near(std::array::from_fn(|index| all[index].age), ages);
    near(std::array::from_fn(|index| all[index].position[0]), ages.map(|age| age * 3.0));
}

#[test]
fn lasts_dies_with_the_effect_and_never_shows_on_a_single_burst() {
    let count = |spawn, steps| play(r#""lasts": true"#, spawn, steps).len();
    assert_eq!([count(r#""life": 0.5"#, 29), count(r#""life": 0.5"#, 30), count("", 0)], [1, 0, 0]);
}

#[test]
fn skip_adds_age_without_moving() {
    let all = play(&format!(r#""n": [200, 200], "life": [9, 9], "skip": 0.5, {RIGHT}"#), "", 0);
    assert!(all.iter().all(|p| p.position == [0.0; 3] && p.age < 0.5));
    assert!(all[0].age > 0.48 && all[199].age < 0.02);
}

#[test]
fn dir_need_not_be_of_unit_length_and_does_not_steer_without_a_spread() {
    near(one(RIGHT, "", 30).position, [1.5, 0.0, 0.0]);
    let all = play(r#""n": [100, 100], "life": [1, 1], "dir": [1, 0, 0], "speed": [1, 1]"#, "", 0);
    assert!((35..65).contains(&all.iter().filter(|p| p.velocity[0] < 0.0).count()));
}

#[test]
fn gravity_is_added_before_the_move() {
    let particle = one(r#""g": 10"#, "", 60);
    near(particle.velocity, [0.0, -10.0, 0.0]);
    near(particle.position, [0.0, -10.0 * DT * DT * (60.0 * 61.0 / 2.0), 0.0]);
}

#[test]
fn drag_takes_its_share_each_step_and_never_reverses() {
    near([speed(&one(&format!(r#"{RIGHT}, "drag": 6"#), "", 3))], [3.0 * 0.9 * 0.9 * 0.9]);
    near(one(&format!(r#"{RIGHT}, "drag": 100"#), "", 1).velocity, [0.0; 3]);
}

#[test]
fn pull_has_no_falloff_and_comes_after_drag() {
    for distance in [1, 50] {
        let keys = format!(r#""box": [{distance}, 0, 0, {distance}, 0, 0], "pull": 6, "drag": 30"#);
        near(one(&keys, "", 2).velocity, [-0.1 * 0.5 - 0.1, 0.0, 0.0]);
    }
}

#[test]
fn pace_slows_the_move_and_leaves_the_velocity() {
    let particle = one(&format!(r#"{RIGHT}, "pace": [[0.2, 0.5], [0.4, 0]]"#), "", 60);
    near([particle.position[0], particle.velocity[0]], [3.0 * (0.2 + 0.2 * 0.5), 3.0]);
}

#[test]
fn size_grows_over_life_even_through_zero() {
    near([one(r#""size": [2, 2], "grow": 5"#, "", 30).size], [4.0]);
    near([one(r#""grow": -3"#, "", 60).size], [-1.0]);
    near([30, 90].map(|steps| one(r#""grows": [[0, 0], [0.5, 4], [1, 2]]"#, "", steps).size), [2.0, 3.0]);
}

#[test]
fn tints_mix_in_srgb() {
    near(one(r##""tint": 16711680, "tint1": "#0000ff""##, "", 30).color, [0.75, 0.0, 0.25, 1.0]);
    near(one(r##""tints": [[0.5, "#ff0000"], [1, "#00ff00"]]"##, "", 90).color, [0.5, 0.5, 0.0, 1.0]);
    near(one(r##""tints": [[0.5, "#ff0000"], [1, "#00ff00"]]"##, "", 10).color, [1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn opacity_holds_and_then_fades() {
    let opacity = |keys, steps| one(keys, "", steps).color[3];
    near([opacity(r#""a0": 0.8, "a1": 0"#, 30)], [0.6]);
    near([60, 105].map(|steps| opacity(r#""a0": 0.8, "a1": 0.2, "fade": 0.5"#, steps)), [0.8, 0.5]);
    near([opacity(r#""alphas": [[0, 0], [0.25, 1], [1, 0]]"#, 75)], [0.5]);
}

#[test]
fn follow_keeps_a_particle_about_the_moving_point() {
    for (follow, expected) in [(true, [3.0 * DT, 2.0, 0.0]), (false, [3.0 * DT, 0.0, 0.0])] {
        let mut particles = viewer(&file(&format!(r#""life": [1, 1], "follow": {follow}, {RIGHT}"#)), Space::World);
        let id = particles.emit(spawn("")).unwrap();
        particles.entry(id).unwrap().spawn.at = [0.0, 2.0, 0.0].into();
        near(run(&mut particles, 1)[0].position, expected);
    }
}

#[test]
fn bounce_multiplies_the_whole_speed_at_the_floor() {
    let keys = r#""dir": [3, -4, 0], "spread": 0, "speed": [5, 5], "bounce": 0.5"#;
    near(one(keys, r#""floor": -0.1"#, 2).velocity, [1.5, 2.0, 0.0]);
}

#[test]
fn inherit_takes_a_share_of_the_effect_s_velocity() {
    near(one(r#""inherit": 0.25"#, r#""to": [0, 0, 80], "fly": 8"#, 0).velocity, [0.0, 0.0, 2.0]);
}

#[test]
fn outward_is_away_from_the_point() {
    near(one(r#""box": [3, 4, 0, 3, 4, 0], "outward": [10, 10]"#, "", 0).velocity, [6.0, 8.0, 0.0]);
}

#[test]
fn a_carried_effect_goes_with_its_particle_and_stops_with_it() {
    let text = format!(
        r#"{{"effects": {{"e": [{{"life": [0.5, 0.5], {RIGHT}, "carry": "trail"}}], "trail": [{{"life": [9, 9], "every": 0.125}}]}}}}"#
    );
    let trail: Vec<f32> = play_in(Space::World, &text, "", 120).iter().map(|p| p.position[0]).collect();
    near(trail.try_into().unwrap(), [0.0, 0.375, 0.75, 1.125]);
}

#[test]
fn expire_and_impact_throw_their_effects_where_the_particle_ends() {
    near(one(&format!(r#"{RIGHT}, "expire": "dot""#), "", 130).position, [6.0, 0.0, 0.0]);
    let landed = one(r#""g": 10, "impact": "dot""#, r#""floor": -1"#, 40);
    near([landed.position[1], landed.life], [-1.0, 10.0]);
}

#[test]
fn aim_takes_the_ricochet_or_the_normal() {
    let surface = r#""dir": [3, -4, 0], "normal": [0, 1, 0]"#;
    near(one(r#""aim": "ricochet", "spread": 0, "speed": [5, 5]"#, surface, 0).velocity, [3.0, 4.0, 0.0]);
    near(one(r#""aim": "normal", "variance": [0, 0], "speed": [5, 5]"#, surface, 0).velocity, [0.0, 5.0, 0.0]);
}

#[test]
fn a_light_reaches_the_frame_in_the_particle_s_colour() {
    let keys = r##""life": [1, 1], "tint": "#ff8000", "a0": 0.5, "a1": 0.5, "light": {"intensity": 8, "distance": 5, "decay": 1}"##;
    let mut particles = viewer(&file(keys), Space::World);
    particles.emit(spawn(r#""at": [1, 2, 3]"#)).unwrap();
    let lights: Vec<_> = particles.frame(1.0).lights().collect();
    assert_eq!(
        lights.iter().map(|l| (l.position, l.intensity, l.distance, l.decay)).collect::<Vec<_>>(),
        [([1.0, 2.0, 3.0], 4.0, 5.0, 1.0)]
    );
    near(lights[0].color, [1.0, 0.21586, 0.0]);
}

#[test]
fn nested_effects_add_their_offsets_and_scale_them() {
    let text = r#"{"effects": {"e": [{"effect": "a/b c", "at": [1, 0, 0]}], "a/b c": [{"effect": "dot", "at": [0, 2, 0]}, {"effect": "dot"}], "dot": [{"life": [1, 1]}]}}"#;
    let places: Vec<_> = play_in(Space::World, text, r#""scale": 2"#, 0).iter().map(|p| p.position).collect();
    assert_eq!(places, [[2.0, 0.0, 0.0], [2.0, 4.0, 0.0]]);
}

#[test]
fn past_the_cap_new_particles_are_dropped_and_counted() {
    let mut particles =
        viewer(r#"{"cap": 10, "effects": {"e": [{"n": [4, 4], "every": 0.1, "life": [9, 9]}]}}"#, Space::World);
    particles.emit(spawn(r#""life": 0.5"#)).unwrap();
    near([run(&mut particles, 60)[9].age], [0.8]);
    assert_eq!((particles.len(), particles.dropped()), (10, 10));
}

/// The width of the frame that shows, from a sheet whose frame n is 10 (n + 1) pixels wide and lasts 0.1 (n + 1) s.
fn frame_width(keys: &str, steps: u32) -> f32 {
    let mut sheet = Sheet::default();
    sheet.frames =
        (1..=3).map(|n| SheetFrame::new([10 * n, 5], vec![[255; 4]; 50 * n as usize], 0.1 * n as f32)).collect();
    sheet.clips.insert("back".into(), SheetClip { frames: vec![2, 0], loops: false });
    let text = format!(r#"{{"ppm": 5, "effects": {{"e": [{{"life": [3, 3], "size": [2, 2], "sheet": "s"{keys}}}]}}}}"#);
    let effects = Effects::from_json(&text, Space::World, |_| Ok::<_, Error>(Some(sheet.clone()))).unwrap();
    let mut particles = Particles::new(&effects, StepRate::default(), 0);
    particles.emit(spawn("")).unwrap();
    let [width, height] = run(&mut particles, steps)[0].extent;
    assert_eq!(height, 2.0);
    width * 5.0 / 2.0
}

#[test]
fn a_clip_plays_evenly_over_life_or_at_the_sheet_s_times() {
    assert_eq!([30, 90, 150].map(|steps| frame_width("", steps)), [10.0, 20.0, 30.0]);
    assert_eq!([30, 150].map(|steps| frame_width(r#", "clip": "back""#, steps)), [30.0, 10.0]);
    assert_eq!([5, 6, 18, 36].map(|steps| frame_width(r#", "play": true"#, steps)), [10.0, 20.0, 30.0, 10.0]);
    assert_eq!([17, 18, 170].map(|steps| frame_width(r#", "clip": "back", "play": true"#, steps)), [30.0, 10.0, 10.0]);
}

#[test]
fn a_particle_that_follows_ends_where_it_is_drawn() {
    let ended = play(r#""life": [0.5, 0.5], "follow": true, "expire": "dot""#, r#""to": [10, 0, 0], "fly": 10"#, 40);
    near(ended[0].position, [5.0, 0.0, 0.0]);
}

#[test]
fn a_particle_that_expires_within_its_first_step_still_throws_its_effect() {
    assert_eq!(play(r#""life": [0.001, 0.001], "after": 0.005, "expire": "dot""#, "", 5).len(), 1);
}

#[test]
fn effects_that_are_done_make_room_for_new_ones() {
    let text = r#"{"cap": 300, "effects": {"e": [{"n": [50, 50], "every": 0.05, "life": [0.04, 0.04], "expire": "pop"}],
        "pop": [{"life": [0.1, 0.1]}, {"n": [0, 0], "life": [60, 60]}]}}"#;
    let [early, late] = [60, 600].map(|steps| play_in(Space::World, text, r#""life": 99"#, steps).len());
    assert_eq!([early, late], [150, 150]);
}
