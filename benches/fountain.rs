//! The load that the particle benchmarks share.

use gristle_core::{Effects, Error, Particles, Space, Spawn, StepRate};

pub const MEAN_LIFE: f32 = 3.0;
/// Steps after which births and deaths balance.
pub const WARM_UP_STEPS: u32 = 250;

/// A steady fountain of about `live` particles, with gravity, drag, spin, and size and colour over life.
pub fn fountain(live: u32) -> Particles {
    let each_step = live as f32 / MEAN_LIFE / 60.0;
    let text = format!(
        r##"{{"cap": 2000000, "effects": {{"fountain": [{{"n": [{}, {}], "every": {}, "life": [2, 4], "jitter": [0.1, 0.1, 0.1],
            "dir": [0, 1, 0], "spread": 0.5, "speed": [4, 8], "g": 9.8, "drag": 0.4, "spin": 1,
            "size": [0.05, 0.1], "grow": 2, "tint": "#ffe080", "tint1": "#ff2000", "a1": 0}}]}}}}"##,
        each_step - 0.5,
        each_step + 0.5,
        1.0 / 60.0,
    );
    let effects = Effects::from_json(&text, Space::World, |_| Ok::<_, Error>(None)).expect("the fountain loads");
    let mut particles = Particles::new(&effects, StepRate::default(), 0);
    let mut spawn = Spawn::new("fountain", [0.0; 3]);
    (spawn.life, spawn.seed) = (1e6, Some(1));
    particles.emit(spawn).expect("the fountain starts");
    (0..WARM_UP_STEPS).for_each(|_| particles.step(None, None));
    particles
}
