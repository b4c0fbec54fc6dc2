//! Each spawn key, and the 2D stage.

use gristle_core::Coordinates;

use crate::*;

#[test]
fn a_spawn_s_dir_and_tint_serve_layers_that_give_none() {
    let spawn = r##""dir": [0, 0, 5], "tint": "#00ff00""##;
    let plain = one(r#""spread": 0, "speed": [2, 2]"#, spawn, 0);
    assert_eq!((plain.velocity, plain.color), ([0.0, 0.0, 2.0], [0.0, 1.0, 0.0, 1.0]));
    let own = one(r#""spread": 0, "speed": [2, 2], "dir": [1, 0, 0], "tint": 255"#, spawn, 0);
    assert_eq!((own.velocity, own.color), ([2.0, 0.0, 0.0], [0.0, 0.0, 1.0, 1.0]));
}

#[test]
fn scale_multiplies_every_length_and_no_time() {
    let keys = r#""speed": [1, 2], "jitter": [1, 1, 1], "box": [0, 0, 0, 1, 1, 1], "g": 3, "pull": 2, "drag": 0.5, "spin": 2, "size": [1, 2]"#;
    let (plain, large) = (one(keys, "", 45), one(keys, r#""scale": 3"#, 45));
    near(large.position, plain.position.map(|length| length * 3.0));
    near([large.size, large.rotation, large.life], [plain.size * 3.0, plain.rotation, plain.life]);
}

#[test]
fn the_floor_stops_a_fall_with_no_friction_and_is_not_scaled() {
    let particle = one(r#""dir": [1, 0, 0], "spread": 0, "speed": [1, 1], "g": 50"#, r#""floor": -1, "scale": 2"#, 60);
    near(particle.position, [2.0, -1.0, 0.0]);
    near(particle.velocity, [2.0, 0.0, 0.0]);
}

#[test]
fn fly_sets_the_life_and_spaces_bursts_evenly_within_steps() {
    let all = play(r#""life": [9, 9], "every": 0.004"#, r#""to": [10, 0, 0], "fly": 100, "life": 50"#, 60);
    assert_eq!(all.len(), 25);
    all.iter().enumerate().for_each(|(index, p)| near(p.position, [0.4 * index as f32, 0.0, 0.0]));
}

#[test]
fn land_fires_once_at_the_end_nests_and_inherits_no_look() {
    let spawn = r#""to": [4, 0, 0], "fly": 8, "tint": 255, "scale": 3, "land": [{"effect": "dot", "life": 0.25, "land": [{"effect": "dot"}]}]"#;
    assert!(play(r#""lasts": true"#, spawn, 29).iter().all(|p| p.life < 1.0));
    let landed = play(r#""lasts": true"#, spawn, 120);
    assert!(landed.iter().all(|p| (p.position, p.size, p.color) == ([4.0, 0.0, 0.0], 1.0, [1.0; 4])));
    near(landed.iter().map(|p| p.age).collect::<Vec<_>>().try_into().unwrap(), [1.5, 1.25]);
}

#[test]
fn a_beam_runs_from_the_point() {
    assert_eq!(
        one(r#""beam": true, "jitter": [5, 5, 5]"#, r#""at": [1, 1, 1], "to": [2, 0, 0]"#, 5).position,
        [1.0; 3]
    );
}

#[test]
fn from_follows_a_thing_and_ends_with_it() {
    let mut particles = viewer(&file(r#""lasts": true, "follow": true"#), Space::World);
    particles.emit(spawn(r#""from": 7"#)).unwrap();
    for step in 1..=600 {
        particles.track(|from| Some(Coordinates::from([from as f32, step as f32 / 100.0, 0.0])));
        particles.step(None, None);
    }
    near(sorted(&particles)[0].position, [7.0, 6.0, 0.0]);
    particles.track(|_| None);
    assert!(run(&mut particles, 1).is_empty());
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let throw = |seed| {
        let mut particles = viewer(&file(r#""life": [1, 2], "speed": [1, 2]"#), Space::World);
        let mut spawn = spawn("");
        spawn.seed = seed;
        particles.emit(spawn).unwrap();
        sorted(&particles)
    };
    assert_eq!(throw(Some(5)), throw(Some(5)));
    assert_ne!(throw(Some(5)), throw(Some(6)));
    assert_ne!(throw(None), throw(None));
}

#[test]
fn a_moved_emitter_leaves_an_even_trail_and_a_teleported_one_none() {
    for (teleports, expected) in [(false, [0.0, 0.3, 0.6, 0.9]), (true, [0.0, 1.0, 1.0, 1.0])] {
        let mut particles = viewer(&file(r#""life": [9, 9], "every": 0.005"#), Space::World);
        let id = particles.emit(spawn(r#""life": 1"#)).unwrap();
        let entry = particles.entry(id).unwrap();
        if teleports {
            entry.teleport([1.0, 0.0, 0.0])
        } else {
            entry.spawn.at = [1.0, 0.0, 0.0].into()
        }
        near(run(&mut particles, 1).iter().map(|p| p.position[0]).collect::<Vec<_>>().try_into().unwrap(), expected);
    }
}

#[test]
fn on_a_stage_y_is_down() {
    let particle = play_in(
        stage(),
        &file(r#""life": [2, 2], "dir": [0, -1], "spread": 0, "speed": [60, 60], "g": 30"#),
        r#""at": [5, 100]"#,
        60,
    )[0];
    near(particle.velocity, [0.0, -30.0, 0.0]);
    near(particle.position, [5.0, 100.0 - 60.0 + 15.25, 0.0]);
}

#[test]
fn a_stage_projects_places_heights_and_floors_but_not_motion() {
    let isometric = Space::Stage(Stage { axes: [[2.0, 1.0], [-2.0, 1.0]], up: [0.0, -3.0] });
    let text = file(r#""life": [9, 9], "g": 100"#);
    let spawn = r#""at": [10, 4, 5], "floor": 1"#;
    near(play_in(isometric, &text, spawn, 0)[0].position, [12.0, 14.0 - 15.0, 0.0]);
    near(play_in(isometric, &text, spawn, 300)[0].position, [12.0, 14.0 - 3.0, 0.0]);
}
