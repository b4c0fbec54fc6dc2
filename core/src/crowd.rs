//! Counts the things that are on one spot, in a time that does not grow with how many were turned away.

use glam::{IVec3, Vec3};

/// Balls, in a hashed grid. It is scratch space: each use starts with [`Self::clear`].
#[derive(Clone, Default)]
pub struct Crowd {
    /// The width of a cell, in metres.
    cell: f32,
    /// For each bucket, its newest ball.
    buckets: Vec<Option<u32>>,
    balls: Vec<Ball>,
}

#[derive(Clone)]
struct Ball {
    centre: Vec3,
    radius: f32,
    cell: IVec3,
    /// The ball before it in its bucket.
    next: Option<u32>,
}

impl Crowd {
    /// Empties it, and makes room for balls of these radii.
    pub fn clear(&mut self, radii: impl Iterator<Item = f32>) {
        let (count, largest) = radii.fold((0usize, f32::MIN_POSITIVE), |(count, most), r| (count + 1, r.max(most)));
        // Whatever overlaps a ball is then in one of the eight cells that are nearest to it.
        self.cell = 4.0 * largest;
        self.buckets.clear();
        self.buckets.resize((2 * count).next_power_of_two(), None);
        self.balls.clear();
    }

    /// Adds a ball.
    pub fn add(&mut self, centre: Vec3, radius: f32) {
        let cell = (centre / self.cell).floor().as_ivec3();
        let bucket = self.bucket(cell);
        let next = self.buckets[bucket].replace(self.balls.len() as u32);
        self.balls.push(Ball { centre, radius, cell, next });
    }

    /// Adds a ball if it overlaps fewer than `most` others, and says whether it did.
    pub fn admit(&mut self, centre: Vec3, radius: f32, most: usize) -> bool {
        let first = (centre / self.cell - 0.5).floor().as_ivec3();
        let cells = (0..8).map(|corner| first.wrapping_add(IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2)));
        let overlaps =
            |ball: &&Ball| ball.centre.distance_squared(centre) < (ball.radius + radius) * (ball.radius + radius);
        let has_room = cells.flat_map(|cell| self.balls_in(cell)).filter(overlaps).take(most).count() < most;
        if has_room {
            self.add(centre, radius);
        }
        has_room
    }

    fn balls_in(&self, cell: IVec3) -> impl Iterator<Item = &Ball> {
        let ball = |index: Option<u32>| index.map(|index| &self.balls[index as usize]);
        std::iter::successors(ball(self.buckets[self.bucket(cell)]), move |last| ball(last.next))
            .filter(move |ball| ball.cell == cell)
    }

    fn bucket(&self, cell: IVec3) -> usize {
        /// Large odd numbers, which scatter neighbouring cells.
        const SCATTER: IVec3 = IVec3::new(73_856_093, 19_349_663, 83_492_791);
        let scattered = cell.wrapping_mul(SCATTER);
        (scattered.x ^ scattered.y ^ scattered.z) as usize & (self.buckets.len() - 1)
    }
}
