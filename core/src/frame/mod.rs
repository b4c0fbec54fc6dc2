//! What there is to draw at one moment, as read-only data.

mod draw;
mod snapshot;

use glam::Vec3;
use serde::Serialize;

pub use draw::Draw;
pub use snapshot::Snapshot;

use crate::gore::{
    BakedTile, Context, FADE_SECONDS, GUT_POINTS, GibRecord, Gut, Lodged, MovingSurface, PosedFigure, Poses, Ripple,
    Sheet, Slots, Tiling, Victim, Victims,
};
use crate::math::ramp;
use crate::{BodyId, Color, GibKind, Gore, HostSpace, Particle, ParticleLight, Particles, StainKind, Transform};

/// Everything that there is to draw at one moment. It knows no camera, so any number of views can share it.
/// It borrows what it shows: for another thread, copy it into a [`Snapshot`].
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub(crate) gore: Option<Shown<'a>>,
    particles: [Option<&'a Particles>; 2],
    /// From 0, at the step before the last, to 1, at the last.
    pub(crate) blend: f32,
    space: HostSpace,
}

/// The parts of the gore that are drawn. They belong to a [`Gore`], or to a [`Snapshot`].
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub context: &'a Context,
    pub poses: &'a Poses,
    victims: &'a Victims,
    pub stains: &'a Slots,
    pub carriers: &'a [MovingSurface],
    pub sheets: &'a Tiling<Sheet>,
    pub baked: &'a Tiling<BakedTile>,
    pub ripples: &'a [Ripple],
    stain_counts: &'a [usize; StainKind::ALL.len()],
    gibs: &'a [GibRecord],
    guts: &'a [Gut],
    pub lodged: &'a [Lodged],
    /// Without the particles'.
    dropped: Dropped,
}

impl<'a> Shown<'a> {
    /// A body's record, unless the settings hide marks on skin.
    pub fn victim(&self, body: BodyId) -> Option<&'a Victim> {
        self.victims.shown(body, self.context)
    }
}

/// How much of each thing there is. What is fading out to make room is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Particles, of blood and of authored effects.
    pub particles: usize,
    stains: [usize; StainKind::ALL.len()],
    /// Bodies with blood or wounds on them.
    pub marked_bodies: usize,
    /// Guts.
    pub guts: usize,
    /// Gibs.
    pub gibs: usize,
    /// What has been lost to the capacities so far.
    pub dropped: Dropped,
}

impl Counts {
    /// The stains of one kind.
    pub fn stains_of(&self, kind: StainKind) -> usize {
        self.stains[kind as usize]
    }

    /// The stains of every kind.
    pub fn stains(&self) -> usize {
        self.stains.iter().sum()
    }
}

/// How many things found no room, or had to give theirs up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Dropped {
    pub particles: u64,
    pub stains: u64,
    pub gibs: u64,
}

/// A gib, for a host that draws its own meshes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gib {
    /// What it is.
    pub kind: GibKind,
    /// Where it is.
    pub transform: Transform,
    /// Half the sides of the box that it fills.
    pub half_size: [f32; 3],
    /// Whether it has come to rest.
    pub asleep: bool,
}

/// A gut, for a host that draws its own meshes.
#[derive(Clone, Copy)]
pub struct GutShape<'a> {
    pub(crate) gut: &'a Gut,
    frame: Frame<'a>,
}

impl<'a> GutShape<'a> {
    /// The points that it runs through, from the belly on.
    pub fn points(&self) -> impl Iterator<Item = [f32; 3]> + use<'a> {
        self.all_points(Vec3::ZERO).into_iter().skip(self.gut.root()).map(Into::into)
    }

    /// Every point of its chain, from `origin`. Its top goes with the belly as the host draws that.
    pub(crate) fn all_points(&self, origin: Vec3) -> [Vec3; GUT_POINTS] {
        let Self { gut, frame } = self;
        let holder = frame.gore.and_then(|gore| gore.poses.holder_of(gut.body, &gut.anchor));
        let pulled = holder.filter(|posed| !posed.drawn.is_empty()).map_or(Vec3::ZERO, |posed| {
            let [before, now, drawn] =
                [&posed.previous, &posed.bones, &posed.drawn].map(|pose| gut.anchor.posed(pose).0);
            drawn - before.lerp(now, frame.blend)
        });
        std::array::from_fn(|index| {
            let share = ramp(GUT_POINTS as f32, gut.root() as f32, index as f32);
            (gut.previous[index] - origin).lerp(gut.points[index] - origin, frame.blend) + pulled * share
        })
    }

    /// Whether it is a bundle of cables, and not an intestine.
    pub fn is_cables(&self) -> bool {
        self.gut.is_cables
    }

    /// Its radius, which shrinks as it fades away.
    pub fn radius(&self) -> f32 {
        self.gut.radius() * self.frame.presence(self.gut.fading)
    }

    /// The length that has come out, unstretched.
    pub fn length(&self) -> f32 {
        self.gut.length()
    }
}

impl Gore {
    /// What to draw, `blend` of the way from the step before the last to the last.
    pub fn frame(&self, blend: f32) -> Frame<'_> {
        let state = &self.state;
        let shown = Shown {
            context: &state.context,
            poses: &state.poses,
            victims: &state.victims,
            stains: &state.stains.slots,
            carriers: &state.stains.carriers,
            sheets: &state.stains.sheets.tiles,
            baked: &state.stains.baked.tiles,
            ripples: &state.stains.sheets.ripples,
            stain_counts: &state.stains.counts,
            gibs: &state.gibs.list,
            guts: &state.guts.list,
            lodged: &state.lodged.0,
            dropped: Dropped { particles: 0, stains: state.stains.dropped, gibs: state.gibs.dropped },
        };
        Frame::new(Some(shown), [Some(&state.sprays.droplets), state.sprays.authored.as_ref()], blend)
    }
}

impl Particles {
    /// A frame of these particles alone, `blend` of the way from the step before the last to the last.
    pub fn frame(&self, blend: f32) -> Frame<'_> {
        Frame::new(None, [Some(self), None], blend)
    }
}

impl<'a> Frame<'a> {
    fn new(gore: Option<Shown<'a>>, particles: [Option<&'a Particles>; 2], blend: f32) -> Self {
        Self {
            gore,
            particles,
            space: HostSpace::default(),
            blend: if blend.is_nan() { 1.0 } else { blend.clamp(0.0, 1.0) },
        }
    }

    /// The host's world, in which joint matrices are given back. It is Gristle's own unless a snapshot says otherwise.
    pub fn space(&self) -> HostSpace {
        self.space
    }

    /// How much of each thing there is.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts { particles: self.particles().map(Particles::len).sum(), ..Counts::default() };
        counts.dropped.particles = self.particles().map(Particles::dropped).sum();
        if let Some(gore) = self.gore {
            counts.stains = *gore.stain_counts;
            counts.marked_bodies = if gore.context.settings.shows_skin() { gore.victims.marked_count() } else { 0 };
            counts.guts = gore.guts.iter().filter(|gut| gut.fading.is_none()).count();
            counts.gibs = gore.gibs.iter().filter(|gib| gib.fading.is_none()).count();
            counts.dropped = Dropped { particles: counts.dropped.particles, ..gore.dropped };
        }
        counts
    }

    /// Whether it has no blood, wound, cut or particle. A host that draws its characters itself can then leave the
    /// renderer out, unless there is blood on its lens.
    pub fn is_clean(&self) -> bool {
        let is_clean = |gore: Shown| {
            gore.gibs.is_empty()
                && gore.guts.is_empty()
                && gore.lodged.is_empty()
                && gore.sheets.iter().next().is_none()
                && gore.baked.iter().next().is_none()
                && gore.stains.iter().all(Option::is_none)
        };
        self.particles().all(Particles::is_empty)
            && self.draws().all(|draw| draw.is_whole() && !draw.is_marked())
            && self.gore.is_none_or(is_clean)
    }

    /// Every gib, oldest first.
    pub fn gibs(&self) -> impl Iterator<Item = Gib> + use<'a> {
        self.gibs_with_records(None).map(|(gib, _)| gib)
    }

    /// Every gut, oldest first.
    pub fn guts(&self) -> impl Iterator<Item = GutShape<'a>> + use<'a> {
        let frame = *self;
        self.gore.into_iter().flat_map(|gore| gore.guts).map(move |gut| GutShape { gut, frame })
    }

    /// Every live particle as of the last step, in no order, for a host that draws its own.
    pub fn live_particles(&self) -> impl Iterator<Item = Particle> + use<'a> {
        self.particles().flat_map(Particles::iter)
    }

    /// The point lights that particles carry.
    pub fn lights(&self) -> impl Iterator<Item = ParticleLight> + use<'a> {
        let blend = self.blend;
        self.particles().flat_map(move |particles| particles.lights(blend))
    }

    /// Every body and piece, in order of body, each with the gore that it is in.
    pub(crate) fn figures(&self) -> impl Iterator<Item = (Shown<'a>, &'a PosedFigure)> + use<'a> {
        self.gore.into_iter().flat_map(|gore| gore.poses.iter().map(move |posed| (gore, posed)))
    }

    pub(crate) fn gibs_with_records(
        &self,
        only: Option<GibKind>,
    ) -> impl Iterator<Item = (Gib, &'a GibRecord)> + use<'a> {
        let frame = *self;
        let all = self.gore.into_iter().flat_map(|gore| gore.gibs);
        all.filter(move |record| only.is_none_or(|kind| kind == record.look.kind)).map(move |record| {
            let transform = record.previous.lerp(record.state.transform, frame.blend);
            let half_size = (record.look.half_size * frame.presence(record.fading)).into();
            (Gib { kind: record.look.kind, transform, half_size, asleep: record.state.asleep }, record)
        })
    }

    pub(crate) fn particles(&self) -> impl DoubleEndedIterator<Item = &'a Particles> + use<'a> {
        self.particles.into_iter().flatten()
    }

    /// Seconds from the step `then` to the moment that is drawn.
    pub(crate) fn since(&self, then: u64) -> f32 {
        self.gore.map_or(0.0, |gore| (gore.context.since(then) - (1.0 - self.blend) * gore.context.dt()).max(0.0))
    }

    /// How much is left of something that began to fade at a step, from 1 to 0.
    pub(crate) fn presence(&self, fading: Option<u64>) -> f32 {
        fading.map_or(1.0, |since| ramp(FADE_SECONDS, 0.0, self.since(since)))
    }

    /// The blood and the packed palette of a gut or a gib, as they are drawn.
    pub(crate) fn shown_flesh(&self, blood: Color, palette: [u32; 4]) -> (Color, [u32; 4]) {
        self.gore.map_or((blood, palette), |gore| (gore.context.shown(blood), gore.context.shown_palette(palette)))
    }

    /// How dry blood of a colour that was wetted at a step is: 1 after its drying time.
    pub(crate) fn dryness_of(&self, color: Color, wetted: u64) -> f32 {
        self.gore.map_or(0.0, |gore| self.since(wetted) / gore.context.dry_time(color))
    }

    /// The same by the settings' drying time, for blood on the level. Its shaders allow for its colour.
    pub(crate) fn dryness(&self, wetted: u64) -> f32 {
        self.gore.map_or(0.0, |gore| self.since(wetted) / gore.context.settings.dry_time)
    }
}
