//! Particles among walls and water, and the sources that throw effects there.

use gristle_core::{Cast, Scenery, SurfaceHit, SurfaceId, Trigger};

use crate::*;

/// A floor at y = 0, a wall of no thickness at x = 1, and water below y = 0.5 where z is over 100.
pub struct Room;

impl Scenery for Room {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (cast, hit) in casts.iter().zip(hits) {
            let crossings = [(1, 0.0), (0, 1.0)].into_iter().filter_map(|(axis, at): (usize, f32)| {
                let (from, to) = (cast.from[axis] - at, cast.to[axis] - at);
                let normal = Vec3::AXES[axis] * from.signum();
                (from * to < 0.0).then(|| SurfaceHit::new(from / (from - to), normal, SurfaceId(0)))
            });
            *hit = crossings.min_by(|a, b| a.share.total_cmp(&b.share));
        }
    }

    fn in_liquid(&self, [_, y, z]: [f32; 3]) -> bool {
        z > 100.0 && y < 0.5
    }
}

fn in_room(particles: &mut Particles, steps: u32) -> Vec<Particle> {
    (0..steps).for_each(|_| particles.step(None, Some(&Room)));
    sorted(particles)
}

fn thrown(keys: &str, spawn_keys: &str, steps: u32) -> Vec<Particle> {
    let mut particles = viewer(&file(keys), Space::World);
    particles.emit(spawn(spawn_keys)).unwrap();
    in_room(&mut particles, steps)
}

#[test]
fn a_particle_bounces_off_a_wall() {
    let particle = thrown(
        r#""life": [9, 9], "dir": [4, 0, 3], "spread": 0, "speed": [5, 5], "bounce": 0.5"#,
        r#""at": [0.01, 1, 0]"#,
        20,
    )[0];
    near(particle.velocity, [-2.0, 0.0, 1.5]);
}

#[test]
fn nothing_passes_a_wall_or_the_floor_at_any_speed_and_all_comes_to_rest() {
    let all = thrown(
        r#""n": [3000, 3000], "life": [90, 90], "speed": [0, 200], "g": 9.8, "drag": 1, "bounce": 0.4"#,
        r#""at": [0, 1, 0]"#,
        1800,
    );
    assert_eq!(all.len(), 3000);
    assert!(all.iter().all(|p| p.position[0] < 1.0 && (0.0..0.01).contains(&p.position[1]) && speed(p) < 0.1));
}

#[test]
fn with_bounce_a_floor_is_bounced_off_and_a_wall_is_an_impact() {
    let all = thrown(
        r#""life": [9, 9], "dir": [1, -1, 0], "spread": 0, "speed": [2, 2], "bounce": 1, "impact": "dot""#,
        r#""at": [0, 0.5, 0]"#,
        60,
    );
    assert_eq!((all.len(), all[0].life), (1, 10.0));
    assert!(Vec3::from(all[0].position).distance(Vec3::new(1.0, 0.5, 0.0)) < 0.03, "{:?}", all[0].position);
}

#[test]
fn a_splash_is_thrown_at_the_surface_from_either_side() {
    for (gravity, height) in [(9.8, 2.0), (-1.0, 0.1)] {
        let all = thrown(
            &format!(r#""life": [9, 9], "g": {gravity}, "splash": "dot""#),
            &format!(r#""at": [0, {height}, 200]"#),
            120,
        );
        assert!(all.len() == 1 && all[0].life == 10.0 && (all[0].position[1] - 0.5).abs() < 1e-3, "{all:?}");
    }
}

fn sourced(source: &str) -> Particles {
    let effects = r#""dot": [{"life": [99, 99]}], "trail": [{"life": [99, 99], "every": 0.01}], "off": [{"life": [99, 99], "aim": "ricochet", "spread": 0, "speed": [5, 5]}]"#;
    viewer(&format!(r#"{{"effects": {{{effects}}}, "sources": {{"s": {{{source}}}}}}}"#), Space::World)
}

#[test]
fn a_detonation_answers_only_its_own_weapon() {
    let mut particles = sourced(r#""on": "detonation", "of": "pistol", "effect": "off""#);
    let strike = Trigger::Detonation {
        at: [1.0, 2.0, 3.0].into(),
        dir: [3.0, -4.0, 0.0].into(),
        normal: [-1.0, 0.0, 0.0].into(),
    };
    particles.trigger("rifle", strike, 1);
    particles.trigger("pistol", strike, 2);
    assert_eq!(particles.len(), 1);
    near(sorted(&particles)[0].velocity, [-3.0, -4.0, 0.0]);
}

#[test]
fn a_contrail_flies_the_round_s_path() {
    let mut particles = sourced(r#""on": "contrail", "effect": "trail", "speed": 100"#);
    particles.trigger("any", Trigger::Contrail { at: [0.0; 3].into(), to: [0.0, 0.0, 4.0].into() }, 1);
    near(
        run(&mut particles, 10).iter().map(|p| p.position[2]).collect::<Vec<_>>().try_into().unwrap(),
        [0.0, 1.0, 2.0, 3.0],
    );
}

#[test]
fn a_landing_needs_its_least_speed() {
    let mut particles = sourced(r#""on": "landing", "effect": "dot", "speed": 3"#);
    [2.0, 4.0]
        .into_iter()
        .for_each(|speed| particles.trigger("human", Trigger::Landing { at: [speed, 0.0, 0.0].into(), speed }, 1));
    assert_eq!(sorted(&particles).iter().map(|p| p.position[0]).collect::<Vec<_>>(), [4.0]);
}

#[test]
fn a_point_throws_at_its_period() {
    let all = run(&mut sourced(r#""on": "point", "effect": "dot", "at": [1, 2, 3], "every": 0.5, "scale": 2"#), 120);
    assert_eq!(all.iter().map(|p| (p.position, p.size)).collect::<Vec<_>>(), [([1.0, 2.0, 3.0], 2.0); 4]);
}

#[test]
fn a_liquid_source_throws_only_in_the_liquid() {
    let all =
        in_room(&mut sourced(r#""on": "liquid", "effect": "dot", "box": [-1, 0, 99, 0, 1, 101], "every": 0.01"#), 600);
    assert!((200..300).contains(&all.len()) && all.iter().all(|p| Room.in_liquid(p.position)));
}

#[test]
fn an_area_near_the_focus_stays_near_it_and_out_of_the_hash() {
    let mut particles =
        sourced(r#""on": "area", "effect": "dot", "box": [-500, 0, -500, 500, 1, 500], "every": 0.01, "near": 5"#);
    let hash = |particles: &Particles| {
        let mut hash = gristle_core::StateHash::default();
        particles.add_to(&mut hash);
        hash.finish()
    };
    let before = hash(&particles);
    assert!(run(&mut particles, 60).is_empty());
    particles.set_focus([40.0, 1.0, 0.0]);
    let all = run(&mut particles, 60);
    assert!(all.len() > 60 && all.iter().all(|p| Vec3::from(p.position).distance(Vec3::new(40.0, 1.0, 0.0)) <= 5.0));
    assert_eq!(hash(&particles), before);
}
