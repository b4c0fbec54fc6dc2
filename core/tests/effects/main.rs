//! The effects engine, through its public interface.

mod distributions;
mod errors;
mod keys;
mod ledger;
mod scenery;
mod spawns;

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{Effects, Error, Particle, Particles, Space, Spawn, Stage, StepRate, json};

const DT: f32 = 1.0 / 60.0;

fn stage() -> Space {
    Space::Stage(Stage::default())
}

fn load(text: &str, space: Space) -> Result<Arc<Effects>, Error> {
    Effects::from_json(text, space, |_| Ok(None))
}

/// A file whose effect `e` is one emitter with these keys, beside `dot`, which lasts ten seconds where it is thrown.
fn file(keys: &str) -> String {
    format!(r#"{{"effects": {{"e": [{{{keys}}}], "dot": [{{"life": [10, 10]}}]}}}}"#)
}

/// A seeded spawn of `e` with these keys.
fn spawn(keys: &str) -> Spawn {
    let mut spawn: Spawn = json::parse(&format!("{{{keys}}}")).unwrap();
    (spawn.effect, spawn.seed) = ("e".into(), spawn.seed.or(Some(1)));
    spawn
}

fn viewer(text: &str, space: Space) -> Particles {
    Particles::new(&load(text, space).unwrap(), StepRate::default(), 0)
}

fn run(particles: &mut Particles, steps: u32) -> Vec<Particle> {
    (0..steps).for_each(|_| particles.step(None, None));
    sorted(particles)
}

/// Oldest first, and then in an order that depends only on the particles.
fn sorted(particles: &Particles) -> Vec<Particle> {
    let mut all: Vec<Particle> = particles.iter().collect();
    all.sort_by(|a, b| (b.age, a.position, a.velocity).partial_cmp(&(a.age, b.position, b.velocity)).unwrap());
    all
}

fn play_in(space: Space, text: &str, spawn_keys: &str, steps: u32) -> Vec<Particle> {
    let mut particles = viewer(text, space);
    particles.emit(spawn(spawn_keys)).unwrap();
    run(&mut particles, steps)
}

fn play(keys: &str, spawn_keys: &str, steps: u32) -> Vec<Particle> {
    play_in(Space::World, &file(keys), spawn_keys, steps)
}

/// The one particle of an emitter that lives two seconds.
fn one(keys: &str, spawn_keys: &str, steps: u32) -> Particle {
    let all = play(&format!(r#""life": [2, 2], {keys}"#), spawn_keys, steps);
    assert_eq!(all.len(), 1);
    all[0]
}

fn speed(particle: &Particle) -> f32 {
    Vec3::from(particle.velocity).length()
}

#[track_caller]
fn near<const N: usize>(actual: [f32; N], expected: [f32; N]) {
    let close = actual.iter().zip(expected).all(|(a, e)| (a - e).abs() <= 2e-4 * e.abs().max(1.0));
    assert!(close, "{actual:?} is not {expected:?}");
}
