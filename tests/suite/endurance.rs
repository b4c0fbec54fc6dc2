//! A long, seeded run of everything that a game does. `GRISTLE_SOAK_MINUTES=60` makes it an hour.

use std::hash::{DefaultHasher, Hash, Hasher};

use glam::Vec3;
use gristle::scenario::Action;
use gristle_core::{Cast, Segment};
use gristle_physics::Blow;

use crate::*;

const SETTINGS: [(&str, &[&str]); 8] = [
    ("blood", &["off", "light", "heavy", "heavy", "absurd"]),
    ("color", &["red", "green"]),
    ("gibs", &["off", "on", "on"]),
    ("guts", &["off", "on", "on"]),
    ("stains", &["off", "on", "on"]),
    ("particles", &["off", "on", "on"]),
    ("max_stains", &["8", "1024"]),
    ("max_gibs", &["4", "48"]),
];

/// Returns the hashes at the end, and the most heap that was held in each quarter.
fn soak(steps: u64) -> ([u64; 2], [isize; 4]) {
    let scenario = json!({"level": "yard", "settings": {"max_gibs": 48, "max_stains": 1024, "max_pieces": 16}, "bodies": [{}, {"model": "grub", "at": [1, 0, 1]}, {"profile": "zombie", "at": [2, 0, 0]}]});
    let (start, mut play, mut held) = (heap::held(), staged(scenario, 0.0), [0; 4]);
    let (mut bodies, weapons): (_, Vec<_>) = (play.bodies.clone(), play.script.rules.weapons().cloned().collect());
    for step in 0..steps {
        let roll = |what: u8, count: usize| {
            let mut hasher = DefaultHasher::new();
            (step, what).hash(&mut hasher);
            hasher.finish() as usize % count
        };
        let signed = |what| roll(what, 2001) as f32 / 1000.0 - 1.0;
        let (body, segment, place) = (
            bodies[roll(0, bodies.len())],
            Segment::ALL[roll(1, 14)],
            Vec3::new(signed(2) * 2.5, 0.2, signed(3) * 2.0),
        );
        let (blow, desc) = (
            Blow::new(&weapons[roll(4, weapons.len())], [signed(5), signed(6), 0.3]),
            play.script.bodies[roll(7, 3)].1.clone(),
        );
        match roll(8, 1200) {
            0..30 => play.world.hit(body, segment, None, &blow).unwrap(),
            30..34 => _ = play.world.lose(body, segment).unwrap(),
            34..36 => play
                .world
                .explode(place, 1.5, 30.0 + 100.0 * signed(9).abs(), &cast::blow("explosion", [0.0; 3]).weapon)
                .unwrap(),
            36..42 => play.world.heal(body, 40.0).unwrap(),
            42..48 => play.world.walk(body, place, 1.0).unwrap(),
            48..56 => {
                let ground =
                    play.world.terrain().first_hit(&Cast::ray(place + Vec3::Y, place - Vec3::Y * 99.0)).unwrap();
                bodies.push(play.world.spawn(&desc.at(place + Vec3::Y * (1.0 - 100.0 * ground.share))).unwrap());
                if bodies.len() > 6 {
                    play.world.remove(bodies.remove(0)).unwrap();
                }
            }
            56..58 => {
                let (key, values) = SETTINGS[roll(10, SETTINGS.len())];
                play.act(Action::Set(vec![(key.into(), values[roll(11, values.len())].into())])).unwrap();
            }
            _ => {}
        }
        play.simulation.step();
        if step % 60 == 0 {
            check(&play, step);
            let quarter = &mut held[(step * 4 / steps) as usize];
            *quarter = (heap::held() - start).max(*quarter);
        }
    }
    ([play.world.hash(), play.gore.hash()], held)
}

/// Everything is finite, and nothing lies under the ground.
fn check(play: &Play, step: u64) {
    let (frame, terrain) = (play.frame(1.0), play.world.terrain());
    assert!(frame.live_particles().all(|drop| Vec3::from(drop.position).is_finite()), "a particle at step {step}");
    let bodies = play.world.figures().filter_map(|figure| {
        Some((if figure.piece.is_some() { "piece" } else { "body" }, figure.capsules().next()?.2.centre()))
    });
    let flesh = frame
        .gibs()
        .map(|gib| ("gib", gib.transform.position))
        .chain(frame.guts().flat_map(|gut| gut.points()).map(|point| ("gut", point)));
    for (what, point) in bodies.chain(flesh).map(|(what, point)| (what, Vec3::from(point))) {
        let is_over_something =
            terrain.first_hit(&Cast::ray(point + Vec3::Y * 0.25, point - Vec3::Y * 500.0)).is_some();
        assert!(
            point.is_finite() && (is_over_something || point.with_y(0.0).abs().max_element() > 15.0),
            "a {what} at {point} in step {step}"
        );
    }
}

#[test]
fn a_soak_keeps_its_memory_flat_and_ends_the_same_twice() {
    let minutes: u64 = std::env::var("GRISTLE_SOAK_MINUTES").map_or(2, |minutes| minutes.parse().unwrap());
    let [(hashes, held), (again, _)] = [(); 2].map(|()| soak(minutes * 3600));
    println!("{minutes} minutes: the most bytes held in each quarter were {held:?}");
    assert_eq!(hashes, again);
    assert!(held[3] < held[0].max(held[1]) * 5 / 4, "{held:?}");
}
