//! A long, seeded run of everything that a game does. `GRISTLE_SOAK_MINUTES=60` makes it an hour.

use std::hash::{DefaultHasher, Hash, Hasher};

use glam::Vec3;
use gristle::scenario::Action;
use gristle_core::{Amount, BodyId, Cast, Segment};
use gristle_physics::{Blow, BodyDesc};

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

/// Steps of a lull. Buffers are reviewed every 30 seconds, and it has to hold one whole such period with nothing in it.
const LULL_STEPS: u64 = 70 * 60;

/// The bytes of heap that were held in each quarter of a soak.
#[derive(Debug, Default)]
struct Held {
    most: [isize; 4],
    mean: [isize; 4],
    /// After the lull that ends it. The fight's own needs swing too widely to show a growth of a few per cent.
    at_rest: [isize; 4],
}

/// Returns the hashes at the end, and the heap that was held.
fn soak(steps: u64) -> ([u64; 2], Held) {
    let scenario = json!({"level": "yard", "settings": {"max_gibs": 48, "max_stains": 1024, "max_pieces": 16}, "bodies": [{}, {"model": "grub", "at": [1, 0, 1]}, {"profile": "zombie", "at": [2, 0, 0]}]});
    let start = heap::held();
    let mut play = staged(scenario, 0.0);
    let mut held = Held::default();
    let mut hashes = [0; 2];
    let (mut bodies, weapons): (_, Vec<_>) = (play.bodies.clone(), play.script.rules.weapons().cloned().collect());
    let mut buried = Vec::new();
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
                bodies.push(spawn_on_the_ground(&mut play, desc.at(place)));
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
        let quarter = (step * 4 / steps) as usize;
        if step % 60 == 0 {
            buried = check(&play, step, &buried);
            let bytes = heap::held() - start;
            held.most[quarter] = bytes.max(held.most[quarter]);
            held.mean[quarter] += bytes / (steps / 4 / 60) as isize;
        }
        if (step + 1).is_multiple_of(steps / 4) {
            hashes = [play.world.hash(), play.gore.hash()];
            held.at_rest[quarter] = lull(&mut play, &mut bodies) - start;
        }
    }
    (hashes, held)
}

fn spawn_on_the_ground(play: &mut Play, desc: BodyDesc) -> BodyId {
    let place = Vec3::from(desc.at);
    let down = Cast::ray(place + Vec3::Y, place - Vec3::Y * 99.0);
    let ground = play.world.terrain().first_hit(&down).unwrap();
    play.world.spawn(&desc.at(down.point(ground.share))).unwrap()
}

/// Clears the bodies and the blood away, waits, and returns the heap that is still held. Then new bodies come.
fn lull(play: &mut Play, bodies: &mut Vec<BodyId>) -> isize {
    let settings = play.gore.settings().clone();
    let mut clean = settings.clone();
    clean.blood = Amount::Off;
    clean.particles = true;
    play.gore.set_settings(&clean).unwrap();
    bodies.drain(..).for_each(|body| play.world.remove(body).unwrap());
    (0..LULL_STEPS).for_each(|_| play.simulation.step());
    let held = heap::held();
    play.gore.set_settings(&settings).unwrap();
    bodies.extend(play.script.bodies.clone().into_iter().map(|(_, desc)| spawn_on_the_ground(play, desc)));
    held
}

type FigureId = (BodyId, Option<gristle_core::PieceId>);

/// Everything is finite, and nothing lies under the ground. A figure may be on its way out of a crater's side, so those
/// that are under it are returned, and fail only if they were `buried` a second ago too.
fn check(play: &Play, step: u64, buried: &[FigureId]) -> Vec<FigureId> {
    let (frame, terrain) = (play.frame(1.0), play.world.terrain());
    assert!(frame.live_particles().all(|drop| Vec3::from(drop.position).is_finite()), "a particle at step {step}");
    let is_under = |point: Vec3| {
        assert!(point.is_finite(), "in step {step}");
        let below = terrain.first_hit(&Cast::ray(point + Vec3::Y * 0.25, point - Vec3::Y * 500.0));
        below.is_none() && point.with_y(0.0).abs().max_element() <= 15.0
    };
    let mut offal = frame.gibs().map(|gib| gib.transform.position).chain(frame.guts().flat_map(|gut| gut.points()));
    assert_eq!(offal.find(|&point| is_under(point.into())), None, "a gib or a gut in step {step}");
    let under =
        play.world.figures().filter(|figure| figure.capsules().take(1).any(|(_, _, c)| is_under(c.centre().into())));
    let under: Vec<FigureId> = under.map(|figure| (figure.body, figure.piece)).collect();
    assert_eq!(under.iter().find(|figure| buried.contains(figure)), None, "in step {step}");
    under
}

#[test]
fn a_soak_keeps_its_memory_flat_and_ends_the_same_twice() {
    let minutes: u64 = std::env::var("GRISTLE_SOAK_MINUTES").map_or(2, |minutes| minutes.parse().unwrap());
    let (hashes, held) = soak(minutes * 3600);
    println!("{minutes} minutes: {held:?}");
    assert!(held.at_rest.iter().all(|&bytes| bytes <= held.at_rest[0] * 103 / 100), "{held:?}");
    assert!(held.most[3] < held.most[0].max(held.most[1]) * 5 / 4, "{held:?}");
    assert_eq!(hashes, soak(minutes * 3600).0);
}
