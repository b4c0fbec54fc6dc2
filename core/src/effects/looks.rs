//! Size, colour and opacity over life, eight particles at a time.

use wide::{f32x8, i32x8};

use super::layer::{Look, Opacity, Tint};
use super::pool::{Ages, Trim};

/// How eight particles look at the moment that is drawn.
#[derive(Clone, Copy)]
pub struct Looks {
    pub(crate) age: f32x8,
    pub(crate) size: f32x8,
    /// sRGB, and opacity.
    pub(crate) color: [f32x8; 4],
}

/// Values at shares of a life, joined by straight lines.
#[derive(Clone, Debug)]
pub(super) struct Stops<const N: usize> {
    first: [f32x8; N],
    /// What is added over the whole life.
    steady: [f32x8; N],
    ramps: Vec<Ramp<N>>,
}

/// From one stop to the next: `change` is added, times a line that is held from 0 to 1.
#[derive(Clone, Copy, Debug)]
struct Ramp<const N: usize> {
    end: f32,
    slope: f32,
    change: [f32; N],
}

impl<const N: usize> Stops<N> {
    /// `stops` are in order, and there is at least one.
    pub fn new(stops: &[(f32, [f32; N])]) -> Self {
        let first = stops[0].1.map(f32x8::splat);
        if let &[(0.0, from), (1.0, to)] = stops {
            return Self {
                first,
                steady: std::array::from_fn(|index| f32x8::splat(to[index] - from[index])),
                ramps: Vec::new(),
            };
        }
        let ramps = stops.array_windows().map(|&[(start, from), (end, to)]| Ramp {
            end,
            // Two stops at one share are a jump.
            slope: 1.0 / (end - start).max(1e-20),
            change: std::array::from_fn(|index| to[index] - from[index]),
        });
        Self { first, steady: [f32x8::ZERO; N], ramps: ramps.filter(|ramp| ramp.change != [0.0; N]).collect() }
    }

    pub fn last(&self) -> [f32; N] {
        self.at(f32x8::ONE).map(|values| values.as_array()[0])
    }

    #[inline(always)]
    fn at(&self, share: f32x8) -> [f32x8; N] {
        let mut values = self.first;
        values.iter_mut().zip(&self.steady).for_each(|(value, change)| *value += share * *change);
        for ramp in &self.ramps {
            let along = unit((share - ramp.end) * ramp.slope + 1.0);
            values.iter_mut().zip(ramp.change).for_each(|(value, change)| *value += along * change);
        }
        values
    }
}

#[inline(always)]
fn unit(value: f32x8) -> f32x8 {
    value.fast_max(f32x8::ZERO).fast_min(f32x8::ONE)
}

impl Look {
    /// How a block of particles looked `lag` seconds before the end of the last step.
    #[inline(always)]
    pub(super) fn of(&self, &Ages { age, life }: &Ages, trim: &Trim, lag: f32) -> Looks {
        let age = (age - lag).fast_max(f32x8::ZERO);
        let share = age / life;
        let born = |shift: i32| ((trim.tint >> shift) & i32x8::splat(255)).round_float() * (1.0 / 255.0);
        let towards = |from: f32x8, to: f32| from + (to - from) * share;
        let [red, green, blue] = match &self.tint {
            Tint::Towards(None) => [born(0), born(8), born(16)],
            Tint::Towards(Some(end)) => [towards(born(0), end.x), towards(born(8), end.y), towards(born(16), end.z)],
            Tint::Stops(stops) => stops.at(share),
        };
        let opacity = match self.opacity {
            Opacity::Fade { from, to, seconds } => {
                let (left, seconds) = (life - age, life.fast_min(f32x8::splat(seconds)));
                left.simd_lt(seconds).select(left / seconds * (from - to) + to, f32x8::splat(from))
            }
            Opacity::Stops(ref stops) => stops.at(share)[0],
        };
        Looks { age, size: trim.size * self.growth.at(share)[0], color: [red, green, blue, unit(opacity)] }
    }
}
