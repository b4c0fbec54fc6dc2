//! What the cosmetic side asks of the level.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{BodyId, Transform};

/// The stable name of a mesh, a chunk of ground or a prop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SurfaceId(pub u32);

/// What a pixel shows, as the value that a host writes into its receiver image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receiver(u32);

impl Receiver {
    /// Anything fixed. It takes the stains of the level.
    pub const LEVEL: Self = Self(0);
    /// Something that takes no blood at all.
    pub const CLEAN: Self = Self(u32::MAX);
    pub(crate) const BODY_BIT: u32 = 1 << 31;

    /// A moving surface. It takes only the stains that landed on it.
    pub fn prop(surface: SurfaceId) -> Self {
        Self(surface.0.wrapping_add(1) & !Self::BODY_BIT)
    }

    /// A body or a piece of it. It takes only that body's marks.
    pub fn body(body: BodyId) -> Self {
        Self(body.0 | Self::BODY_BIT)
    }

    /// The number to write.
    pub fn bits(self) -> u32 {
        self.0
    }
}

/// A ray, or a sphere swept along one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    /// Where it starts.
    pub from: [f32; 3],
    /// Where it ends.
    pub to: [f32; 3],
    /// The sphere's radius, or 0 for a ray.
    pub radius: f32,
}

impl Cast {
    /// A ray between two points.
    pub fn ray(from: impl Into<[f32; 3]>, to: impl Into<[f32; 3]>) -> Self {
        Self { from: from.into(), to: to.into(), radius: 0.0 }
    }

    /// Where the ray's tip, or the sphere's centre, is after `share` of the way.
    pub fn point(&self, share: f32) -> [f32; 3] {
        Vec3::from(self.from).lerp(self.to.into(), share).into()
    }
}

/// The first thing that a [`Cast`] met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfaceHit {
    /// How far along the cast, from 0 to 1.
    pub share: f32,
    /// The surface's unit normal, on the side that was struck.
    pub normal: [f32; 3],
    /// What was struck.
    pub surface: SurfaceId,
}

impl SurfaceHit {
    /// A hit `share` of the way along a cast.
    pub fn new(share: f32, normal: impl Into<[f32; 3]>, surface: SurfaceId) -> Self {
        Self { share, normal: normal.into(), surface }
    }
}

/// Where a surface is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// It never moves.
    Fixed,
    /// It moves, and this takes its own space to the world.
    Moving(Transform),
    /// It no longer exists.
    Gone,
}

/// How a surface takes blood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Porosity {
    /// It takes none, so blood spreads over it.
    #[default]
    Hard,
    /// It soaks up 5 mm, slowly.
    Soil,
    /// It soaks up 4 mm.
    Carpet,
    /// It soaks up 12 mm, at once.
    Snow,
}

/// A ball of space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    /// Its centre.
    pub centre: [f32; 3],
    /// Its radius.
    pub radius: f32,
}

impl Region {
    pub(crate) fn is_sane(&self) -> bool {
        Vec3::from(self.centre).is_finite() && self.radius >= 0.0
    }

    pub(crate) fn contains(&self, point: Vec3) -> bool {
        point.distance(self.centre.into()) < self.radius
    }
}

/// The level, as far as blood needs to know it. Answers must be the same whenever a step is replayed.
pub trait Scenery {
    /// Writes what each cast meets first into the same place of `hits`, which has the same length.
    /// A sphere that starts in contact with a surface and moves away from it does not meet it.
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]);

    /// The most casts that one step may ask for. Gibs and guts go first; droplets that miss out wait a step.
    fn budget(&self) -> usize {
        usize::MAX
    }

    /// Where a surface is. Stains move with it, and go when it goes.
    fn placement(&self, _surface: SurfaceId) -> Placement {
        Placement::Fixed
    }

    /// Whether a point is inside a liquid, where blood leaves no stain.
    fn in_liquid(&self, _point: [f32; 3]) -> bool {
        false
    }

    /// How a surface takes blood at a point.
    fn porosity(&self, _surface: SurfaceId, _point: [f32; 3]) -> Porosity {
        Porosity::Hard
    }

    /// Where fixed surfaces were destroyed in the last step. Stains there go, and what lay there wakes.
    fn changes(&self) -> &[Region] {
        &[]
    }

    /// Where fixed surfaces were taken away in the last step, among others that remain. Only the blood that now lies on
    /// nothing goes, and what lay there wakes. It takes a few casts for each stain there, which no budget holds.
    fn removals(&self) -> &[Region] {
        &[]
    }
}

/// Stands in for a host that has no scenery: the ground is level with the nearest body's feet.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FlatGround {
    pub feet: Vec<Vec3>,
}

impl FlatGround {
    /// Takes the feet of this step's bodies. With none, the ground stays where it was.
    pub fn follow(&mut self, feet: impl Iterator<Item = Vec3>) {
        let mut feet = feet.peekable();
        if feet.peek().is_some() {
            self.feet.clear();
            self.feet.extend(feet);
        }
    }
}

impl Scenery for FlatGround {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (cast, hit) in casts.iter().zip(hits) {
            let distance = |feet: &Vec3| (*feet - Vec3::from(cast.to)).with_y(0.0).length_squared();
            let nearest = self.feet.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let ground = nearest.map_or(0.0, |feet| feet.y) + cast.radius;
            let (start, end) = (cast.from[1] - ground, cast.to[1] - ground);
            *hit = (end <= 0.0 && end < start).then(|| SurfaceHit {
                share: (start / (start - end)).max(0.0),
                normal: Vec3::Y.into(),
                surface: SurfaceId::default(),
            });
        }
    }
}

/// One step's use of the scenery, held to its budget.
pub(crate) struct Probe<'a> {
    pub scenery: &'a dyn Scenery,
    /// How many of its hits could not be, and were taken for misses.
    pub bad_answers: u64,
    left: usize,
}

impl<'a> Probe<'a> {
    pub fn new(scenery: &'a dyn Scenery) -> Self {
        Self { scenery, bad_answers: 0, left: scenery.budget() }
    }

    /// For work between steps, which no budget holds.
    pub fn unlimited(scenery: &'a dyn Scenery) -> Self {
        Self { left: usize::MAX, ..Self::new(scenery) }
    }

    /// Answers as many of `casts` as the budget allows, from the first on, and returns those answers.
    pub fn cast<'h>(&mut self, casts: &[Cast], hits: &'h mut [Option<SurfaceHit>]) -> &'h [Option<SurfaceHit>] {
        let allowed = casts.len().min(self.left);
        self.left -= allowed;
        let hits = &mut hits[..allowed];
        hits.fill(None);
        self.scenery.cast(&casts[..allowed], hits);
        for hit in hits.iter_mut().filter(|hit| hit.is_some()) {
            *hit = hit
                .filter(|hit| (0.0..=1.0).contains(&hit.share))
                .and_then(|hit| Some(SurfaceHit { normal: Vec3::from(hit.normal).try_normalize()?.into(), ..hit }));
            self.bad_answers += u64::from(hit.is_none());
        }
        hits
    }

    /// The answer to one cast, or `None` if the budget is spent.
    pub fn one(&mut self, cast: Cast) -> Option<Option<SurfaceHit>> {
        self.cast(&[cast], &mut [None]).first().copied()
    }
}
