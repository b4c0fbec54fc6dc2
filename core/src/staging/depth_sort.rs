//! Orders things from the furthest to the nearest, with a radix sort of two passes.

/// A key is the exponent of a distance and the top of its mantissa, which tell two apart to one part in 30,000.
const DROPPED_BITS: u32 = 8;
const MOST_KEY: i32 = (1 << 20) - 1;
/// The least distance that is told from any less. The most is 4 billion times as far.
const NEAREST: f32 = 1.0 / 1024.0;

#[derive(Default)]
pub(super) struct DepthSort {
    keys: Vec<i32>,
    /// For each pass, where the next thing with each digit goes.
    starts: [Vec<u32>; 2],
    /// After the first pass: each thing's index, over its high digit.
    halfway: Vec<u32>,
    order: Vec<u32>,
}

impl DepthSort {
    pub fn clear(&mut self) {
        self.keys.clear();
    }

    #[inline(always)]
    pub fn extend(&mut self, distances: &[f32]) {
        let nearest = NEAREST.to_bits() as i32;
        let key =
            |distance: &f32| (MOST_KEY - (((distance.to_bits() as i32).max(nearest) - nearest) >> DROPPED_BITS)).max(0);
        self.keys.extend(distances.iter().map(key));
    }

    /// The numbers of the things, which count from `first` as they were added. Those at one distance keep that order.
    pub fn sorted(&mut self, first: u32) -> &[u32] {
        let Self { keys, starts: [low_starts, high_starts], halfway, order } = self;
        // Only the bits in which the keys differ are sorted on, so the things of one scene fall among few digits, and evenly.
        let (least, most) = keys.iter().fold((MOST_KEY, 0), |(least, most), &key| (least.min(key), most.max(key)));
        let bits = i32::BITS - (most - least).max(0).leading_zeros();
        let high_bits = (bits / 2).min((keys.len() as u32).leading_zeros());
        let low_bits = bits - high_bits;
        let digits = |key: i32| [(key - least) as usize & ((1 << low_bits) - 1), (key - least) as usize >> low_bits];
        let [low_starts, high_starts] = [(low_starts, low_bits), (high_starts, high_bits)].map(|(starts, bits)| {
            starts.clear();
            starts.reserve(1 << (MOST_KEY.count_ones() / 2));
            starts.resize(1 << bits, 0);
            &mut starts[..]
        });
        for [low, high] in keys.iter().copied().map(digits) {
            low_starts[low] += 1;
            high_starts[high] += 1;
        }
        for counts in [&mut *low_starts, high_starts] {
            counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        }
        let next_place = |start: &mut u32| std::mem::replace(start, *start + 1) as usize;
        halfway.resize(keys.len(), 0);
        order.resize(keys.len(), 0);
        let (halfway, order) = (&mut halfway[..], &mut order[..]);
        for (index, [low, high]) in (0..).zip(keys.iter().copied().map(digits)) {
            halfway[next_place(&mut low_starts[low])] = index << high_bits | high as u32;
        }
        for &both in halfway.iter() {
            order[next_place(&mut high_starts[both as usize & ((1 << high_bits) - 1)])] = first + (both >> high_bits);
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
        sort.extend(&distances);
        assert_eq!(sort.sorted(10), [16, 18, 12, 13, 10, 15, 14, 11, 17]);
    }

    /// From 4,194,304 things on, an index leaves no room for half of a key.
    #[test]
    fn any_number_of_things_over_any_range_is_in_the_order_of_a_stable_sort() {
        let mut sort = DepthSort::default();
        for (count, spread) in [(0, 1.0), (1, 1.0), (9, 0.0), (500, 1e-4), (500, 3.0), (4_200_000, 1e6)] {
            let distances =
                Vec::from_iter((0..count).map(|index: u32| 2.0 + spread * (index % 997 * 389 % 997) as f32));
            sort.clear();
            sort.extend(&distances);
            let mut expected = Vec::from_iter(0..count);
            expected.sort_by_key(|&index| sort.keys[index as usize]);
            assert!(sort.sorted(0) == expected, "{count} over {spread}");
        }
    }
}
