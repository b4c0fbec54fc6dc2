//! The random keys, against their distributions by the Kolmogorov-Smirnov test.

use std::f32::consts::{PI, TAU};

use crate::*;

fn sample(space: Space, keys: &str, steps: u32) -> Vec<Particle> {
    play_in(space, &file(&format!(r#""n": [20000, 20000], {keys}"#)), "", steps)
}

/// Fails unless the values could have come from `share_below`, at a significance of 0.001.
#[track_caller]
fn follows(values: impl Iterator<Item = f32>, share_below: impl Fn(f32) -> f32) {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    let count = values.len() as f32;
    let gap = values
        .iter()
        .enumerate()
        .map(|(index, &value)| (share_below(value) - (index as f32 + 0.5) / count).abs())
        .fold(0.0, f32::max);
    assert!(count > 1000.0 && gap < 1.95 / count.sqrt(), "the largest gap is {gap} in {count} values");
}

fn uniform(low: f32, high: f32) -> impl Fn(f32) -> f32 {
    move |value| (value - low) / (high - low)
}

#[test]
fn life_size_speed_and_skip_are_uniform_and_independent() {
    let all = sample(Space::World, r#""life": [1, 3], "size": [2, 6], "speed": [5, 7], "skip": 0.5"#, 0);
    follows(all.iter().map(|p| p.life), uniform(1.0, 3.0));
    follows(all.iter().map(|p| p.age), uniform(0.0, 0.5));
    follows(all.iter().filter(|p| p.life < 1.5).map(|p| p.size), uniform(2.0, 6.0));
    follows(all.iter().filter(|p| p.size > 5.0).map(speed), uniform(5.0, 7.0));
}

#[test]
fn a_count_is_uniform_and_then_rounded() {
    let mut particles = viewer(&file(r#""n": [0, 2], "every": 0.05, "life": [0.04, 0.04]"#), Space::World);
    particles.emit(spawn(r#""life": 1000"#)).unwrap();
    let mut seen = [0u32; 3];
    (0..4000).for_each(|_| seen[run(&mut particles, 3).len()] += 1);
    assert!(seen.iter().zip([1000, 2000, 1000]).all(|(seen, expected)| seen.abs_diff(expected) < 110), "{seen:?}");
}

#[test]
fn spread_is_uniform_over_the_solid_angle_in_3d() {
    for (spread, least) in [(r#", "spread": 1"#, libm::cosf(1.0)), ("", -1.0)] {
        let all = sample(Space::World, &format!(r#""life": [1, 1], "speed": [1, 1], "dir": [0, 0, 1]{spread}"#), 0);
        follows(all.iter().map(|p| p.velocity[2]), uniform(least, 1.0));
        follows(all.iter().map(|p| libm::atan2f(p.velocity[1], p.velocity[0])), uniform(-PI, PI));
    }
}

#[test]
fn spread_is_uniform_in_angle_in_2d() {
    for (spread, most) in [(r#", "spread": 0.8"#, 0.8), ("", PI)] {
        let all = sample(stage(), &format!(r#""life": [1, 1], "speed": [1, 1], "dir": [0, -1]{spread}"#), 0);
        follows(all.iter().map(|p| libm::atan2f(p.velocity[0], -p.velocity[1])), uniform(-most, most));
    }
}

#[test]
fn variance_is_uniform_across_and_up_by_separate_angles() {
    let all = sample(Space::World, r#""life": [1, 1], "speed": [1, 1], "dir": [0, 0, 1], "variance": [1.2, 0.1]"#, 0);
    follows(all.iter().map(|p| libm::atan2f(p.velocity[0], p.velocity[2])), uniform(-1.2, 1.2));
    follows(all.iter().map(|p| libm::asinf(p.velocity[1])), uniform(-0.1, 0.1));
}

#[test]
fn jitter_is_triangular_a_box_is_uniform_and_they_add() {
    let all = sample(Space::World, r#""life": [1, 1], "jitter": [2, 0, 0], "box": [10, -1, 4, 10, 3, 5]"#, 0);
    let triangular = |x: f32| if x < 0.0 { (1.0 + x) * (1.0 + x) / 2.0 } else { 1.0 - (1.0 - x) * (1.0 - x) / 2.0 };
    follows(all.iter().map(|p| (p.position[0] - 10.0) / 2.0), triangular);
    follows(all.iter().map(|p| p.position[1]), uniform(-1.0, 3.0));
    follows(all.iter().map(|p| p.position[2]), uniform(4.0, 5.0));
}

#[test]
fn spin_is_a_uniform_rate_either_way_from_a_uniform_angle() {
    let [before, after] =
        [0, 30].map(|steps| sample(Space::World, r#""life": [1, 1], "spin": 3, "jitter": [9, 9, 9]"#, steps));
    follows(before.iter().map(|p| p.rotation), uniform(0.0, TAU));
    follows(before.iter().zip(&after).map(|(a, b)| (b.rotation - a.rotation) / 0.5), uniform(-3.0, 3.0));
}
