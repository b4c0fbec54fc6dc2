//! Orders things from the furthest to the nearest, with a radix sort of two passes.

/// The bits of a key that each pass sorts on.
const DIGIT_BITS: u32 = 10;
const DIGITS: usize = 1 << DIGIT_BITS;
/// A key is the exponent of a distance and the top of its mantissa, which tell two apart to one part in 30,000.
const DROPPED_BITS: u32 = 8;
const MOST_KEY: u32 = (1 << (2 * DIGIT_BITS)) - 1;
/// The least distance that is told from any less. The most is 4 billion times as far.
const NEAREST: f32 = 1.0 / 1024.0;

#[derive(Default)]
pub(super) struct DepthSort {
    keys: Vec<u32>,
    /// After the first pass: each thing's number, and its high digit.
    halfway: Vec<(u32, u32)>,
    order: Vec<u32>,
}

impl DepthSort {
    pub fn clear(&mut self) {
        self.keys.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, distance: f32) {
        let above_nearest = (distance.to_bits() as i32).max(NEAREST.to_bits() as i32) as u32 - NEAREST.to_bits();
        self.keys.push(MOST_KEY.saturating_sub(above_nearest >> DROPPED_BITS));
    }

    /// The numbers of the things, which count from `first` as they were pushed. Those at one distance keep that order.
    pub fn sorted(&mut self, first: u32) -> &[u32] {
        let Self { keys, halfway, order } = self;
        let mut starts = [[0u32; DIGITS]; 2];
        for &key in keys.iter() {
            starts[0][key as usize % DIGITS] += 1;
            starts[1][(key >> DIGIT_BITS) as usize % DIGITS] += 1;
        }
        for counts in &mut starts {
            counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        }
        let mut next_place = |pass: usize, digit: u32| {
            let start = &mut starts[pass][digit as usize % DIGITS];
            std::mem::replace(start, *start + 1) as usize
        };
        halfway.resize(keys.len(), (0, 0));
        order.resize(keys.len(), 0);
        for (number, &key) in (first..).zip(keys.iter()) {
            halfway[next_place(0, key)] = (number, key >> DIGIT_BITS);
        }
        for &(number, digit) in halfway.iter() {
            order[next_place(1, digit)] = number;
        }
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_furthest_comes_first_and_ties_keep_their_order() {
        let distances = [3.0, -7.0, 900.0, 3.001, 0.02, 3.0, f32::INFINITY, 0.0, 40_000.0];
        let mut sort = DepthSort::default();
        distances.into_iter().for_each(|distance| sort.push(distance));
        assert_eq!(sort.sorted(10), [16, 18, 12, 13, 10, 15, 14, 11, 17]);
    }
}
