//! Brush strokes drawn on a flat view of a part, which raise or sink whatever surface lies under them.

use super::{arc, bell};
use glam::{Vec2, vec2};

struct Stroke {
    /// Centres and heights.
    dabs: Vec<(Vec2, f32)>,
    radii: Vec2,
    bounds: [Vec2; 2],
}

#[derive(Default)]
pub struct Relief {
    strokes: Vec<Stroke>,
}

impl Relief {
    /// An oval mound, or a dent if `height` is negative.
    pub fn dab(&mut self, [x, y]: [i32; 2], [width, length]: [i32; 2], height: f32) {
        self.push(vec![(vec2(x as f32, y as f32), height)], vec2(width as f32, length as f32));
    }

    /// A ridge or groove through three points that fades towards its ends.
    pub fn stroke(&mut self, points: [[i32; 2]; 3], radius: i32, height: f32) {
        let points = points.map(|[x, y]| super::at(x, y, 0));
        let length = points[0].distance(points[1]) + points[1].distance(points[2]);
        let count = (4.0 * length / radius as f32).ceil();
        // The integral of the bell along a line through its centre is 32/35 of its radius.
        let share = length / count / (radius as f32 * 32.0 / 35.0);
        let dab = |i: i32| {
            let t = (i as f32 + 0.5) / count;
            (arc(points, t).truncate(), height * share * (0.3 + 2.8 * t * (1.0 - t)))
        };
        self.push((0..count as i32).map(dab).collect(), Vec2::splat(radius as f32));
    }

    fn push(&mut self, dabs: Vec<(Vec2, f32)>, radii: Vec2) {
        let grow = |[min, max]: [Vec2; 2], &(p, _): &(Vec2, f32)| [min.min(p - radii), max.max(p + radii)];
        let bounds = dabs.iter().fold([Vec2::MAX, Vec2::MIN], grow);
        self.strokes.push(Stroke { dabs, radii, bounds });
    }

    pub fn height(&self, p: Vec2) -> f32 {
        let mut height = 0.0;
        for stroke in self.strokes.iter().filter(|s| p.cmpgt(s.bounds[0]).all() && p.cmplt(s.bounds[1]).all()) {
            height +=
                stroke.dabs.iter().map(|&(c, h)| h * bell(((p - c) / stroke.radii).length_squared())).sum::<f32>();
        }
        height
    }

    /// The height with every stroke repeated across x = 0, so that the two halves meet without a crease.
    pub fn mirrored_height(&self, p: Vec2) -> f32 {
        self.height(p) + self.height(vec2(-p.x, p.y))
    }
}
