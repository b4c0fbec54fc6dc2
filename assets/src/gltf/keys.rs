//! An animation's keys, as straight lines.

use gltf::animation::Interpolation;

/// The straight lines that stand for a second of a spline, and the most for one span of it.
const LINES_A_SECOND: f32 = 30.0;
const MOST_LINES: usize = 8;

/// Times and values to join by straight lines. A stepped key comes twice, to hold it, and a spline is sampled.
pub(super) fn straight_keys<const N: usize>(
    times: Vec<f32>,
    values: Vec<[f32; N]>,
    interpolation: Interpolation,
) -> (Vec<f32>, Vec<[f32; N]>) {
    match interpolation {
        Interpolation::Linear => (times, values),
        Interpolation::Step => {
            let mut held: Vec<[f32; N]> = values.into_iter().flat_map(|value| [value; 2]).collect();
            held.pop();
            (times.into_iter().flat_map(|time| [time; 2]).skip(1).collect(), held)
        }
        // Whoever validates the clip reports that the counts differ.
        Interpolation::CubicSpline if values.len() != 3 * times.len() => (times, Vec::new()),
        Interpolation::CubicSpline => {
            let keys = values.as_chunks::<3>().0;
            let spans = times.array_windows().zip(keys.array_windows()).flat_map(|(&[start, end], &[from, to])| {
                let lines = (((end - start) * LINES_A_SECOND).round() as usize).clamp(1, MOST_LINES);
                (0..lines)
                    .map(move |line| line as f32 / lines as f32)
                    .map(move |share| (start + (end - start) * share, hermite(from, to, end - start, share)))
            });
            spans.chain(times.last().zip(keys.last()).map(|(&time, key)| (time, key[1]))).unzip()
        }
    }
}

/// A point between two keys, each of which is its tangent in, its value and its tangent out.
fn hermite<const N: usize>(from: [[f32; N]; 3], to: [[f32; N]; 3], seconds: f32, share: f32) -> [f32; N] {
    let rest = 1.0 - share;
    let eased = share * share * (3.0 - 2.0 * share);
    std::array::from_fn(|at| {
        let bulge = seconds * share * rest * (rest * from[2][at] - share * to[0][at]);
        from[1][at] + (to[1][at] - from[1][at]) * eased + bulge
    })
}
