//! Times 20,000 droplets against a level, beside one ray a droplet a step, and compares where the two land them.
//!
//! The level is `levels/room.glb` under `GRISTLE_TEST_DATA`, or else the yard.

mod timing;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use glam::Vec3;
use gristle_assets::{builtin, read_level};
use gristle_core::{Cast, Effects, Error, Particles, Scenery, Space, Spawn, StepRate};
use gristle_physics::Terrain;

use timing::{median, seconds};

const DROPLETS: u64 = 20_000;
const DT: f32 = 1.0 / 60.0;

/// The same droplet thrown every way: in a steady spray, alone with a mark where it lands, and alone with no collision.
fn effects() -> Result<Arc<Effects>, Error> {
    let drop = r#""life": [2.2, 2.2], "speed": [1, 7.5], "jitter": [0.5, 0.3, 0.5], "g": 9.8, "drag": 0.7"#;
    let text = format!(
        r#"{{"effects": {{"spray": [{{{drop}, "n": [700, 700], "every": {DT}, "stain": 3}}],
            "lands": [{{{drop}, "impact": "mark"}}], "flies": [{{{drop}}}], "mark": [{{"life": [9, 9]}}]}}}}"#
    );
    Effects::from_json(&text, Space::World, |_| Ok(None))
}

fn thrown(effects: &Arc<Effects>, effect: &str, seed: u64, life: f32) -> Result<Particles> {
    let (mut particles, mut spawn) =
        (Particles::new(effects, StepRate::default(), 0), Spawn::new(effect, [0.0, 1.3, 0.0]));
    (spawn.seed, spawn.life) = (Some(seed), life);
    particles.emit(spawn)?;
    Ok(particles)
}

fn main() -> Result<()> {
    let room = std::env::var_os("GRISTLE_TEST_DATA").map(|data| read_level(&Path::new(&data).join("levels/room.glb")));
    let (terrain, effects) = (Terrain::new(room.transpose()?.unwrap_or_else(builtin::yard))?, effects()?);

    let mut spray = thrown(&effects, "spray", 1, 1e6)?;
    (0..240).for_each(|_| spray.step(None, Some(&terrain)));
    let rounds: Vec<[f64; 3]> = (0..120)
        .map(|_| {
            // Each is timed in its second step, which finds the cache as a step leaves it, and has room for its births.
            let mut free = spray.clone();
            free.step(None, None);
            let moving = seconds(|| free.step(None, None));
            spray.step(None, Some(&terrain));
            let colliding = seconds(|| spray.step(None, Some(&terrain)));
            let casts: Vec<Cast> = spray
                .iter()
                .map(|drop| Cast::ray(Vec3::from(drop.position) - Vec3::from(drop.velocity) * DT, drop.position))
                .collect();
            let mut hits = vec![None; casts.len()];
            [moving, colliding, seconds(|| terrain.cast(&casts, black_box(&mut hits)))]
        })
        .collect();
    let [moving, colliding, rays] = [0, 1, 2].map(|column| median(rounds.iter().map(|round| round[column])) * 1e3);
    println!("{} droplets: a step takes {colliding:.2} ms, or {moving:.2} ms with no level", spray.len());
    println!("One ray each takes {rays:.2} ms, so collision costs {:.3} of that", (colliding - moving) / rays);

    let (mut landed, mut close) = (0, 0);
    for seed in 0..DROPLETS {
        let Some(truth) = landing_by_rays(thrown(&effects, "flies", seed, 0.0)?, &terrain) else { continue };
        let mut drop = thrown(&effects, "lands", seed, 0.0)?;
        while drop.iter().any(|particle| particle.life < 3.0) {
            drop.step(None, Some(&terrain));
        }
        landed += 1;
        close += u32::from(drop.iter().any(|mark| truth.distance(mark.position.into()) <= 0.02));
    }
    println!(
        "{:.2}% of {landed} land within 2 cm of where those rays put them",
        f64::from(close) / f64::from(landed) * 100.0
    );
    Ok(())
}

fn landing_by_rays(mut drop: Particles, terrain: &Terrain) -> Option<Vec3> {
    loop {
        let from = drop.iter().next()?.position;
        drop.step(None, None);
        let cast = Cast::ray(from, drop.iter().next()?.position);
        if let Some(hit) = terrain.first_hit(&cast) {
            return Some(cast.point(hit.share).into());
        }
    }
}
