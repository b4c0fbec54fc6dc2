//! Times a particle's step and its way into staging memory, on one thread, beside a plain copy of the same bytes.

mod fountain;
mod timing;

use std::hint::black_box;
use std::sync::Arc;

use gristle_core::staging::layout::ParticleRecord;
use gristle_core::staging::{Arena, Camera, ParticlePlan, Viewport};
use gristle_core::{View, Workers};

use fountain::fountain;
use timing::{median, seconds};

struct TwoThreads;

impl Workers for TwoThreads {
    fn run(&self, _: usize, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            scope.spawn(work);
            work();
        });
    }
}

fn main() {
    let lens = gristle::camera::Camera { eye: [0.0, 2.0, 20.0], ..Default::default() };
    let [view_from_world, clip_from_view] =
        [lens.view_from_world(), lens.clip_from_view(16.0 / 9.0, Default::default())];
    let view = View::new(view_from_world.to_cols_array_2d(), clip_from_view.to_cols_array_2d());
    let camera = Camera::new(&view, Viewport { rect: [0, 0, 1920, 1080], flipped: false }).expect("a plain camera");
    println!("Nanoseconds a particle:\n| Particles | Step | Staging | Both | Plain copy | Step on two threads |");
    for live in [1_000, 100_000, 1_000_000] {
        let mut particles = fountain(live);
        let mut plan = ParticlePlan::default();
        let bytes = particles.len() * size_of::<ParticleRecord>() * 2;
        let (mut staging, source) = (vec![1u8; bytes], vec![2u8; bytes]);
        let rounds: Vec<[f64; 3]> = (0..(20_000_000 / live).min(2000))
            .map(|_| {
                // A run of steps, so that the first one's cold cache is not all that is measured.
                let step = seconds(|| (0..4).for_each(|_| particles.step(None, None))) / 4.0;
                let (frame, used) = (particles.frame(0.5), particles.len() * size_of::<ParticleRecord>());
                let times = [
                    step,
                    seconds(|| plan.fill(&frame, &view, &camera, &mut Arena::new(black_box(&mut staging)))),
                    seconds(|| black_box(&mut staging)[..used].copy_from_slice(&source[..used])),
                ];
                times.map(|time| time * 1e9 / particles.len() as f64)
            })
            .collect();
        let [step, stage, copy] = [0, 1, 2].map(|column| median(rounds.iter().map(|round| round[column])));
        particles.set_workers(Some(Arc::new(TwoThreads)));
        let shared = median((0..60).map(|_| seconds(|| particles.step(None, None)) * 1e9 / particles.len() as f64));
        println!("| {live} | {step:.1} | {stage:.1} | {:.1} | {copy:.1} | {shared:.1} |", step + stage);
    }
}
