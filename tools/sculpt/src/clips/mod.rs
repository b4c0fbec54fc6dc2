//! Looping animations. Each is a function from a phase in 0..1 to a pose.

pub mod crawl;
mod idle;
pub mod pose;
pub mod walk;

use crate::skeleton::Side;
use pose::Pose;
use std::f32::consts::TAU;

pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    /// Evenly spaced; the last repeats the first.
    pub keys: Vec<Pose>,
}

impl Clip {
    fn sample(name: &'static str, seconds: f32, steps: usize, pose: fn(f32) -> Pose) -> Self {
        let mut keys: Vec<_> = (0..=steps).map(|step| pose((step % steps) as f32 / steps as f32)).collect();
        // One sign for each rotation, so that blending neighbours takes the short way.
        for rotation in keys.iter_mut().flat_map(|key| &mut key.rotations) {
            *rotation = rotation.normalize() * rotation.w.signum();
        }
        Self { name, seconds, keys }
    }

    pub fn time(&self, key: usize) -> f32 {
        self.seconds * (key as f32 / (self.keys.len() - 1) as f32)
    }
}

pub fn all() -> [Clip; 3] {
    [
        Clip::sample("Idle", 4.0, 40, idle::pose),
        Clip::sample("Walk", walk::SECONDS, 50, walk::pose),
        Clip::sample("Crawl", crawl::SECONDS, 48, crawl::pose),
    ]
}

/// A cosine with a period of 1 that is highest at `peak`.
fn wave(phase: f32, peak: f32) -> f32 {
    libm::cosf(TAU * (phase - peak))
}

/// The right limbs do what the left did half a cycle earlier.
fn limb_phase(side: Side, phase: f32) -> f32 {
    if side == Side::Left { phase } else { (phase + 0.5).fract() }
}
