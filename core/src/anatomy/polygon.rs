//! Fills an outline with triangles that are cheap to shade.
//!
//! A device shades pixels in blocks, and shades a block once for each triangle in it. So the cost goes by the length of the edges,
//! and a fan of slivers costs several times as much as a few large triangles with small ones round them.

use glam::DVec2;

/// The triangles of a simple polygon, as indices of its corners.
pub(super) fn triangulate(outline: &[DVec2]) -> Vec<[usize; 3]> {
    let next = outline.iter().cycle().skip(1);
    let winding = outline.iter().zip(next).map(|(from, to)| from.perp_dot(*to)).sum::<f64>().signum();
    let mut ring: Vec<usize> = (0..outline.len()).collect();
    let mut triangles = Vec::new();
    while pare(outline, winding, &mut ring, &mut triangles) {}
    let left: Vec<f64> = ring.iter().flat_map(|&corner| outline[corner].to_array()).collect();
    let last = earcutr::earcut(&left, &[], 2).unwrap_or_default();
    triangles.extend(last.as_chunks().0.iter().map(|corners: &[usize; 3]| corners.map(|corner| ring[corner])));
    triangles
}

/// Goes once round a ring, and cuts off every other corner that can go. Returns whether it is worth going round again.
fn pare(outline: &[DVec2], winding: f64, ring: &mut Vec<usize>, triangles: &mut Vec<[usize; 3]>) -> bool {
    /// A round must take one corner in this many, which bounds the number of rounds.
    const LEAST_YIELD: usize = 16;
    let count = ring.len();
    if count <= 4 {
        return false;
    }
    let turn = |[a, b, c]: [usize; 3]| (outline[b] - outline[a]).perp_dot(outline[c] - outline[a]) * winding;
    let ear = |place: usize| [count - 1, 0, 1].map(|step| ring[(place + step) % count]);
    // Only a corner that turns inwards can lie in an ear.
    let dents: Vec<usize> = (0..count).map(ear).filter(|&ear| turn(ear) <= 0.0).map(|[_, corner, _]| corner).collect();
    let mut kept = vec![ring[0]];
    for place in 1..count {
        let [a, b, c] = ear(place);
        let is_inside = |&dent: &usize| {
            dent != a
                && dent != c
                && [[a, b, dent], [b, c, dent], [c, a, dent]].into_iter().all(|side| turn(side) >= 0.0)
        };
        if kept.last() == Some(&a) && turn([a, b, c]) > 0.0 && !dents.iter().any(is_inside) {
            triangles.push([a, b, c]);
        } else {
            kept.push(b);
        }
    }
    *ring = kept;
    (count - ring.len()) * LEAST_YIELD >= count
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    fn outline(count: u32, radius: impl Fn(f64) -> f64) -> Vec<DVec2> {
        let angles = (0..count).map(|corner| f64::from(corner) * TAU / f64::from(count));
        angles.map(|angle| DVec2::new(1.6 * libm::cos(angle), libm::sin(angle)) * radius(angle)).collect()
    }

    /// Triangles that overlap or stray outside would cover more than the outline does.
    #[test]
    fn the_triangles_cover_the_outline_once() {
        for count in [3, 4, 5, 6, 7, 64, 301] {
            for (lobes, depth) in [(1.0, 0.0), (2.0, 0.8), (5.0, 0.6), (97.0, 0.3)] {
                let mut points = outline(count, |angle| 1.0 + depth * libm::sin(angle * lobes));
                for _ in 0..2 {
                    points.reverse();
                    let whole: f64 =
                        points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum();
                    let area = |[a, b, c]: [usize; 3]| (points[b] - points[a]).perp_dot(points[c] - points[a]).abs();
                    let covered: f64 = triangulate(&points).into_iter().map(area).sum();
                    assert!(
                        (covered - whole.abs()).abs() < 1e-9,
                        "{count} corners, {lobes} lobes: {covered} of {whole}"
                    );
                }
            }
        }
    }

    /// Each round of paring adds one more length of the outline, where a fan would add a width for each corner.
    #[test]
    fn the_edges_of_a_fine_outline_are_short() {
        let points = outline(256, |_| 1.0);
        let length = |[a, b]: [usize; 2]| points[a].distance(points[b]);
        let round: f64 = (0..256).map(|corner| length([corner, (corner + 1) % 256])).sum();
        let edges: f64 =
            triangulate(&points).into_iter().flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]).map(length).sum();
        assert!(edges < 15.0 * round, "{} times the outline", edges / round);
    }
}
