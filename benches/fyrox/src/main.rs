//! Times one thread's step of the same steady fountain in Gristle and in Fyrox, in turn, in one run.
//!
//! Both have gravity, a spin, and a size and a colour that change over a life of 2 to 4 seconds. Gristle also has
//! drag, which Fyrox lacks. Fyrox works out size and colour in its step, and Gristle when it fills staging memory,
//! so that is timed too.

use std::hint::black_box;

use fyrox_impl::core::algebra::Vector3;
use fyrox_impl::core::color::Color;
use fyrox_impl::core::color_gradient::{ColorGradient, GradientPoint};
use fyrox_impl::scene::base::BaseBuilder;
use fyrox_impl::scene::node::Node;
use fyrox_impl::scene::particle_system::ParticleSystemBuilder;
use fyrox_impl::scene::particle_system::emitter::base::BaseEmitterBuilder;
use fyrox_impl::scene::particle_system::emitter::sphere::SphereEmitterBuilder;

#[path = "../../fountain.rs"]
mod fountain;
#[path = "../../timing.rs"]
mod timing;

use fountain::{MEAN_LIFE, WARM_UP_STEPS, fountain};
use timing::{median, seconds};

const DT: f32 = 1.0 / 60.0;

fn fyrox(live: u32) -> Node {
    let mut colors = ColorGradient::new();
    colors.add_point(GradientPoint::new(0.0, Color::from_rgba(255, 224, 128, 255)));
    colors.add_point(GradientPoint::new(1.0, Color::from_rgba(255, 32, 0, 0)));
    let emitter = BaseEmitterBuilder::new()
        .with_spawn_rate((live as f32 / MEAN_LIFE) as u32)
        .with_lifetime_range(2.0..4.0)
        .with_size_range(0.05..0.1)
        .with_size_modifier_range(0.02..0.04)
        .with_rotation_speed_range(-1.0..1.0);
    ParticleSystemBuilder::new(BaseBuilder::new())
        .with_emitters(vec![SphereEmitterBuilder::new(emitter).with_radius(0.1).build()])
        .with_acceleration(Vector3::new(0.0, -9.8, 0.0))
        .with_color_over_lifetime_gradient(colors)
        .build_node()
}

/// Seconds a step, and the number of live particles. Fyrox's step is private, so it is the difference between two
/// replays from the start.
fn time_fyrox(live: u32, steps: u32) -> (f64, usize) {
    let replay = |steps: u32| {
        let mut node = fyrox(live);
        let system = node.as_particle_system_mut();
        let time = seconds(|| system.rewind(DT, (steps as f32 - 0.5) * DT));
        // This counts the few dead slots that wait to be reused too, which flatters Fyrox a little.
        (time, system.particles().len())
    };
    let ((warm, _), (whole, count)) = (replay(WARM_UP_STEPS), replay(WARM_UP_STEPS + steps));
    ((whole - warm) / f64::from(steps), count)
}

fn main() {
    println!(
        "| Particles | Fyrox, ns each | Gristle's step, ns each | Times as fast | With size and colour | Times as fast |"
    );
    for live in [1_000, 100_000, 1_000_000] {
        let steps = (60_000_000 / live).clamp(240, 6000);
        let mut ours = fountain(live);
        let rounds: Vec<[f64; 3]> = (0..3)
            .map(|_| {
                let (theirs, their_count) = time_fyrox(live, steps);
                let step = seconds(|| (0..steps).for_each(|_| ours.step(None, None))) / f64::from(steps);
                let whole = seconds(|| {
                    for _ in 0..steps {
                        ours.step(None, None);
                        gristle_core::staging::for_each_look(&ours.frame(0.5), |looks| _ = black_box(looks));
                    }
                }) / f64::from(steps);
                [theirs / their_count as f64, step / ours.len() as f64, whole / ours.len() as f64]
            })
            .collect();
        let [theirs, step, whole] = [0, 1, 2].map(|column| median(rounds.iter().map(|round| round[column] * 1e9)));
        println!("| {live} | {theirs:.1} | {step:.1} | {:.1} | {whole:.1} | {:.1} |", theirs / step, theirs / whole);
    }
}
