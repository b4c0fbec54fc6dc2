//! The strength of a stain at a point of its plane, as `stains/shapes.glsl` and `stains/wiped.glsl` draw it once it has
//! spread. Those files say what each number is, and a test holds the two pictures together.

use glam::{Vec2, Vec3, vec2};

use crate::gore::liquid::{cell_rolls, noise, turned};
use crate::gore::stains::{Stain, StainKind};
use crate::math::{ease, mix, nearest_on_segment};

const OUTSIDE: f32 = -1.0;

/// As in `field/strength.glsl`.
pub(super) fn strength_at(inside: f32, falloff: f32, thickness: f32) -> f32 {
    let x = inside / falloff;
    let filled = if x > 0.0 { 1.0 - libm::expf(-2.0 * x / thickness.max(1e-4)) } else { 0.0 };
    square(saturate(1.0 + x)) + thickness * filled
}

fn square(value: f32) -> f32 {
    value * value
}

fn saturate(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

impl Stain {
    /// `place` is in metres along it and across it. Nothing that it has is left smaller than a texel.
    pub(in crate::gore::stains) fn strength(&self, place: Vec2, texel: f32) -> f32 {
        let Self { kind, radius, stretch, seed, depth: load, .. } = *self;
        let p = place / radius;
        let (inside, thickness) = match kind {
            StainKind::Smear => return smear(p, stretch, load, seed, saturate(radius * 0.08 / texel * 0.5 - 0.5)),
            StainKind::Footprint => return footprint(p, load, seed),
            StainKind::Splat => splat(p, stretch, seed),
            StainKind::Pool => pool(p, radius, stretch, seed),
            StainKind::Drips => drips(p, stretch, load, seed),
            StainKind::Run => run(p, stretch, seed),
        };
        let to_wall = |wall: Vec2| (1.0 - wall.dot(place)) / wall.length_squared().max(1e-6).sqrt() - 0.003;
        let inside = (inside * radius).min(to_wall(self.walls[0])).min(to_wall(self.walls[1]));
        let falloff = match kind {
            StainKind::Drips => radius * 0.04,
            StainKind::Pool => (radius * 0.07).min(0.007),
            _ => (radius * 0.16).min(0.007),
        };
        strength_at(inside + (0.6 * texel - radius).max(0.0), falloff.max(texel * 0.8), 7.0 * load * thickness)
    }
}

// These return the radii by which `p` is inside, and the share of a full thickness that it has.

fn splat(p: Vec2, stretch: f32, seed: f32) -> (f32, f32) {
    let slant = saturate((stretch - 1.1) * 0.6);
    let x = p.x / stretch;
    let q = vec2(x, p.y / mix(1.0, 0.16, slant * ease(-0.55, 0.95, x)));
    let outward = q.normalize_or_zero();
    let lobes = noise(outward * 1.25 + seed * 91.0);
    let spines = square(square(noise(outward * (3.5 + 3.0 * (seed * 7.0).fract()) + seed * 57.0)));
    let grain = noise(p * 3.3 + seed * 29.0);
    let crown = (seed * 13.0).fract() * mix(1.0, saturate(outward.x + 0.3) * 0.5, slant);
    let reach = 0.68 + 0.32 * lobes + 0.13 * grain + 0.55 * spines * crown;
    let body = (reach - q.length()) * mix(1.0, 0.6, slant * saturate(x + 0.5));
    let rim = mix(1.0, 0.5 + 0.7 * lobes, ease(0.2, 1.0, q.length()));
    (body.max(satellites(p, stretch, slant, crown, seed)), rim * (0.88 + 0.24 * grain))
}

fn satellites(p: Vec2, stretch: f32, slant: f32, crown: f32, seed: f32) -> f32 {
    let grid = vec2(p.x / mix(1.0, 1.8, slant), p.y) / 0.62 + seed * 37.0;
    let rolls = cell_rolls(grid.floor(), seed);
    let drop =
        (0.06 + 0.17 * square(rolls.z) - (grid - grid.floor() - 0.35 - 0.3 * vec2(rolls.x, rolls.y)).length()) * 0.62;
    let chance = mix(1.0, saturate(p.x / stretch), slant) * (0.15 + 0.5 * crown);
    let in_bound = (0.9 - (p / vec2(1.3 * stretch + 0.55, 1.8)).length()) * 1.8;
    if rolls.w < chance { drop.min(in_bound) } else { OUTSIDE }
}

fn pool(p: Vec2, radius: f32, stretch: f32, seed: f32) -> (f32, f32) {
    let ground = p + vec2(stretch - 1.0, 0.0) + seed * 83.0;
    let lobes = noise(ground * 2.3);
    let creep = noise(turned(ground) * 4.6);
    let grit = noise(p * radius * 42.0 + seed * 19.0);
    let reach = 0.57 + 0.41 * lobes + 0.14 * creep + (grit - 1.0) * (0.012 / radius).min(0.1);
    let inside = reach - vec2(p.x / stretch, p.y).length();
    let at_shore = 0.1 + 0.08 * grit + 0.5 * square(lobes);
    (inside, mix(at_shore, 1.0, ease(0.0, 0.05 + 0.16 * creep, inside * radius)))
}

fn drips(p: Vec2, stretch: f32, load: f32, seed: f32) -> (f32, f32) {
    let from_start = p.x + stretch;
    let cell = (from_start / 1.9).floor();
    let rolls = cell_rolls(vec2(cell, 3.0), seed);
    let size = if rolls.w < 0.1 { 0.52 } else { 0.11 + 0.26 * square(rolls.z) };
    let q = vec2(from_start - (cell + 0.5) * 1.9, p.y) - (vec2(rolls.x, rolls.y) - 0.5) * vec2(0.8, 1.5) * (0.9 - size);
    let crown = noise(q.normalize_or_zero() * 2.6 + cell * 7.0 + seed * 50.0);
    let bead = size * (0.85 + 0.4 * square(crown)) - vec2(q.x * 0.88, q.y).length();
    let follower = if rolls.x < 0.5 { 0.05 + 0.12 * size } else { OUTSIDE };
    let follower = follower - (q + vec2(size + 0.22, (rolls.z - 0.5) * 0.4)).length();
    let has_fallen = cell >= 0.0
        && (cell + 0.5) * 1.9 < 2.0 * stretch
        && noise(vec2(cell * 0.45, seed * 40.0)) > mix(0.75, 0.18, load);
    (if has_fallen { bead.max(follower) } else { OUTSIDE }, 0.25 + 0.6 * size)
}

fn run(p: Vec2, stretch: f32, seed: f32) -> (f32, f32) {
    let from_start = p.x + stretch;
    let end = 2.0 * stretch;
    let sway = (noise(vec2(from_start * 0.07, seed * 60.0)) - 0.5) * 3.2 * saturate(from_start * 0.05);
    let from_axis = (p.y - sway).abs();
    let swell = noise(vec2(from_start * 0.22, seed * 31.0));
    let width = mix(1.5, 0.62, saturate(from_start / end).sqrt()) * (0.8 + 0.4 * swell);
    let stream = (width - from_axis).min(from_start).min(end - from_start);
    let bead = 1.25 - vec2(from_axis, (from_start - end) * if from_start < end { 0.35 } else { 0.9 }).length();
    (stream.max(bead), if bead > stream { 0.5 } else { 0.14 + 0.14 * swell })
}

// These two return a strength.

fn smear(p: Vec2, stretch: f32, load: f32, seed: f32, detail: f32) -> f32 {
    if p.y.abs() > 1.1 {
        return 0.0;
    }
    let q = vec2(p.x + stretch, p.y) + seed * 71.0;
    let swell = noise(q * vec2(0.55, 1.1));
    let ridges = noise(vec2(q.x * 0.16, q.y * 5.0 + swell * 0.9));
    let hairs = mix(0.5, noise(vec2(q.x * 0.5, q.y * 19.0 + swell * 3.0)), detail);
    let inside = 0.68 + 0.3 * swell + 0.14 * (hairs - 0.5) - p.y.abs();
    let ends = saturate((stretch - p.x.abs()) / (stretch + 1e-3).min(2.5) + (ridges - 0.6) * 0.3);
    let streaks = 3.4 * square(ridges * 0.7 + hairs * 0.4) * (0.4 + swell);
    let strength = 0.42 + load * (streaks + 1.9 * ease(0.3, 0.05, inside) * swell);
    let unbroken = ease(0.1, 0.24, noise(vec2(q.x * 0.11, seed * 13.0)) + 0.12 * ridges * load);
    strength * ease(-0.04, 0.06, inside) * ends * unbroken
}

fn footprint(p: Vec2, load: f32, seed: f32) -> f32 {
    let q = vec2(p.x, if seed < 0.5 { p.y } else { -p.y });
    let heel = 0.62 - ((q - vec2(-1.75, -0.05)) * vec2(0.8, 1.0)).length();
    let ball = 0.84 - ((q - vec2(0.95 + 0.25 * q.y, 0.0)) * vec2(1.15, 1.0)).length();
    let on_arch = nearest_on_segment(Vec3::new(-1.5, -0.25, 0.0), Vec3::new(0.6, -0.5, 0.0), q.extend(0.0));
    let arch = 0.3 - q.distance(on_arch.truncate());
    let sole = heel.max(ball).max(arch) + square((0.3 - (heel.max(ball) - arch).abs()).max(0.0)) / 1.2;
    let toe = ((0.62 - q.y) / 0.37).round().clamp(0.0, 4.0);
    let toe_radius = if toe == 0.0 { 0.27 } else { 0.17 - 0.01 * toe };
    let toes = toe_radius - ((q - vec2(2.25 - 0.04 * toe * toe, 0.68 - 0.385 * toe)) * vec2(0.8, 1.0)).length();
    let grain = noise(p * 4.5 + seed * 90.0);
    let inside = sole.max(toes) + (grain - 0.5) * 0.16 - 0.1 * (1.0 - load);
    ease(-0.05, 0.08, inside) * (0.42 + 0.3 * grain + load * (0.35 + 2.2 * load * grain))
}
