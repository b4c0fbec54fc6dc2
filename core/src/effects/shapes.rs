//! The built-in pictures, drawn from formulas.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4};
use serde::Deserialize;

use crate::math::ramp;
use crate::rolls::Key;

/// A built-in picture. Those with a direction point right.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    /// What an emitter with no picture draws.
    #[serde(skip)]
    Square,
    Puff,
    Puff2,
    Glow,
    Halo,
    Spark,
    Streak,
    Ring,
    Star,
    Bolt,
    Bolt2,
    Bubble,
    Mist,
    Drop,
    Clot,
    Jet,
    Steam,
    Char,
}

use Shape::*;

impl Shape {
    pub const ALL: [Self; 18] = [
        Square, Puff, Puff2, Glow, Halo, Spark, Streak, Ring, Star, Bolt, Bolt2, Bubble, Mist, Drop, Clot, Jet, Steam,
        Char,
    ];

    /// How many different pictures it has. Each particle takes one.
    pub fn variants(self) -> u32 {
        match self {
            Puff | Puff2 | Mist | Clot => 4,
            Steam | Char => 2,
            _ => 1,
        }
    }

    /// Whether it is a drop of liquid: its red is then how much light comes through, and its green a glint.
    pub fn is_wet(self) -> bool {
        matches!(self, Drop | Clot | Jet)
    }

    /// Linear colour and opacity at `p`, which runs from -1 to 1 with y up.
    pub fn sample(self, variant: u32, p: Vec2) -> Vec4 {
        let key = Key(self as u64).with(variant);
        let r = p.length();
        let white = |alpha: f32| Vec3::ONE.extend(alpha.clamp(0.0, 1.0));
        let window = smooth(1.0, 0.7, r);
        match self {
            Square => Vec4::ONE,
            Puff => cloud(key, p, 2.2, 0.75),
            Puff2 => cloud(key, p, 3.4, 1.15),
            Mist => {
                white(bell(r, 0.5) * window * smooth(0.3, 0.75, clouds(key, p * 3.0)) * (0.5 + noise(key, p * 22.0)))
            }
            Steam => {
                let curled = p + Vec2::new(noise(key, p * 1.7) - 0.5, noise(key, p * 1.7 + 9.0) - 0.5) * 0.9;
                white(bell(r, 0.6) * window * smooth(0.25, 0.8, clouds(key, curled * Vec2::new(3.2, 1.4))))
            }
            Char => {
                let outline = 0.3 + 0.4 * noise(key, p.normalize_or_zero() * 1.6 + 7.0) + 0.25 * noise(key, p * 7.0);
                Vec3::splat(0.5 + 0.5 * noise(key, p * 5.0)).extend(smooth(
                    outline,
                    outline - 0.08,
                    (p * Vec2::new(1.0, 1.4)).length(),
                ))
            }
            Glow => white(bell(r, 0.42) * window),
            Halo => white((bell(r, 0.14) + 0.45 * bell(r, 0.55) + 0.2 * bell(r - 0.66, 0.1)) * window),
            Spark => white((bell(r, 0.22) * 1.3 + 0.25 * bell(r, 0.5)) * window),
            Streak => {
                let along = ramp(-1.0, 0.8, p.x);
                white(bell(p.y, 0.02 + 0.06 * along) * along * along * smooth(1.0, 0.8, p.x) * 1.4)
            }
            Ring => white((bell(r - 0.84, 0.05) + 0.3 * bell(r - 0.74, 0.16)) * smooth(1.0, 0.92, r)),
            Star => {
                let rays = |q: Vec2| {
                    bell(q.y, 0.07 * (1.02 - q.x.abs()).max(0.01)).max(bell(q.x, 0.07 * (1.02 - q.y.abs()).max(0.01)))
                };
                let diagonal = Vec2::new(p.x + p.y, p.x - p.y) * 1.3;
                white((rays(p) + 0.6 * rays(diagonal) * smooth(0.6, 0.1, r) + bell(r, 0.22)) * smooth(1.0, 0.4, r))
            }
            Bolt => white(bolt(key, p, 0.8)),
            Bolt2 => white(bolt(key, p, 0.9).max(0.6 * bolt(key.with(1u32), p, 1.0))),
            Bubble => white(
                (0.12 + 0.7 * smooth(0.55, 0.9, r) + bell(p.distance(Vec2::new(-0.35, 0.4)), 0.16))
                    * smooth(0.95, 0.88, r),
            ),
            Drop => {
                let head = 0.42;
                let taper = ramp(-0.97, head, p.x);
                let half = if p.x > head {
                    ((0.55f32 * 0.55 - (p.x - head) * (p.x - head)).max(0.0)).sqrt() / 0.55
                } else {
                    taper * taper * (3.0 - 2.0 * taper)
                };
                liquid(p.y / (half * 0.92).max(1e-3), p.distance(Vec2::new(0.55, 0.35)))
            }
            Clot => {
                let outline = 0.5 + 0.5 * noise(key, p.normalize_or_zero() * 1.4 + 7.0);
                liquid(r / outline.min(0.95), p.distance(Vec2::new(-0.15, 0.25)) * 1.5)
            }
            Jet => liquid(p.y / ((1.0 - p.x * p.x).max(1e-6).sqrt() * 0.9), 1.0),
        }
    }
}

/// A body of liquid whose surface is at `across` = 1 or -1. Thin edges pass more light than the middle.
fn liquid(across: f32, from_glint: f32) -> Vec4 {
    let thickness = (1.0 - across * across).max(0.0).sqrt();
    Vec4::new(1.0 - 0.55 * thickness, bell(from_glint, 0.11), 0.0, smooth(1.0, 0.85, across.abs()))
}

/// A billow of smoke, lighter on top.
fn cloud(key: Key, p: Vec2, frequency: f32, roughness: f32) -> Vec4 {
    let density = |p: Vec2| 0.8 - p.length() + (clouds(key, p * frequency) - 0.5) * roughness;
    let shade = 0.75 + (density(p) - density(p + Vec2::new(-0.05, 0.12))) * 1.1;
    Vec3::splat(shade.clamp(0.35, 1.0)).extend(smooth(0.0, 0.65, density(p)) * smooth(1.0, 0.75, p.length()))
}

/// A jagged line from the middle of the left edge to the middle of the right.
fn bolt(key: Key, p: Vec2, wander: f32) -> f32 {
    let zigzag = |corners: f32| {
        let x = (p.x + 1.0) * corners;
        let height = |corner: f32| key.with(corners as u32).with(corner.max(0.0) as u32).rolls().signed();
        crate::math::mix(height(x.floor()), height(x.floor() + 1.0), x - x.floor())
    };
    let off = p.y - (zigzag(3.0) * 0.6 + zigzag(8.0) * 0.4) * wander * libm::cosf(p.x * TAU / 4.0).max(0.0).sqrt();
    (bell(off, 0.035) + 0.1 * bell(off, 0.2)) * smooth(1.0, 0.85, p.y.abs()) * smooth(1.0, 0.94, p.x.abs())
}

fn bell(x: f32, width: f32) -> f32 {
    libm::expf(-(x / width) * (x / width))
}

fn smooth(from: f32, to: f32, x: f32) -> f32 {
    let t = ramp(from, to, x);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from 0 to 1.
fn noise(key: Key, p: Vec2) -> f32 {
    let cell = p.floor();
    let at = |dx: i32, dy: i32| {
        (key.with((cell.x as i32 + dx) as u32).with((cell.y as i32 + dy) as u32).0 >> 40) as f32 / (1 << 24) as f32
    };
    let t = (p - cell).map(|t| smooth(0.0, 1.0, t));
    crate::math::mix(crate::math::mix(at(0, 0), at(1, 0), t.x), crate::math::mix(at(0, 1), at(1, 1), t.x), t.y)
}

fn clouds(key: Key, p: Vec2) -> f32 {
    let turned = Vec2::new(0.8, 0.6).rotate(p);
    noise(key, p) * 0.55 + noise(key, turned * 2.1 + 5.0) * 0.3 + noise(key, p * 4.7 + 9.0) * 0.15
}
