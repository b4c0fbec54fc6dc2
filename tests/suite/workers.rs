//! A host's threads change no result.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use gristle_core::{Effects, Error, Particles, Space, Spawn, StepRate, Workers};

use crate::*;

/// Calls the work on some threads, which may be none, and counts how often it is asked.
struct Pool {
    threads: usize,
    asked: AtomicUsize,
}

impl Workers for Pool {
    fn run(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        self.asked.fetch_add(1, Ordering::Relaxed);
        std::thread::scope(|scope| (0..threads.min(self.threads)).for_each(|_| _ = scope.spawn(work)));
    }
}

/// Checks that `outcome` is the same with an idle pool and a busy one as with none, and that it uses them.
fn assert_unchanged<T: PartialEq>(outcome: impl Fn(Option<Arc<dyn Workers>>) -> T) {
    let alone = outcome(None);
    for threads in [0, 5] {
        let pool = Arc::new(Pool { threads, asked: AtomicUsize::new(0) });
        assert!(outcome(Some(pool.clone())) == alone, "{threads} threads change it");
        assert!(pool.asked.load(Ordering::Relaxed) > 10);
    }
}

#[test]
fn stains_bake_alike_on_any_threads_and_a_rollback_keeps_the_threads() {
    let hit = |round| json!({"t": f64::from(round) * 0.1, "hit": {"weapon": "shotgun", "part": "torso", "damage": 5}});
    let scenario = json!({"level": "yard", "bodies": [{}], "events": Vec::from_iter((0..24).map(hit))}).to_string();
    assert_unchanged(|workers| {
        let mut play = play_with(&scenario, &["max_stains=16", "max_blood_mb=1", "blood=absurd"], 0.0);
        play.gore.set_workers(workers);
        play.go_to(&play.moment().unwrap()).unwrap();
        play.run_to(3.0).unwrap();
        (play.effects_hash(), play.save(&play.script.catalog()).unwrap())
    });
}

#[test]
fn particles_move_and_die_alike_on_any_threads() {
    let emitter = json!({"n": [900, 900], "every": 0.02, "life": [0.2, 1], "dir": [0, 1, 0], "spread": 1, "speed": [1, 8], "g": 9.8, "pull": 2});
    let text = json!({"cap": 100_000, "effects": {"fountain": [emitter]}}).to_string();
    let effects = Effects::from_json(&text, Space::World, |_| Ok::<_, Error>(None)).unwrap();
    assert_unchanged(|workers| {
        let mut particles = Particles::new(&effects, StepRate::default(), 0);
        particles.set_workers(workers);
        let mut spawn = Spawn::new("fountain", [0.0; 3]);
        (spawn.life, spawn.seed) = (9.0, Some(1));
        particles.emit(spawn).unwrap();
        (0..90).for_each(|_| particles.step(None, None));
        particles.iter().map(|particle| (particle.position, particle.velocity)).collect::<Vec<_>>()
    });
}
