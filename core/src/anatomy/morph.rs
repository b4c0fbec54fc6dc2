//! Morph targets: changes of a skin's shape that are not made by its bones.

use glam::Vec3;

use crate::ModelDesc;
use crate::error::{Error, ensure, ensure_within};

/// A change of shape, such as a blink, of which a figure can have any amount.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Morph {
    /// Its name, by which a borrowed clip finds it.
    pub name: String,
    /// What its artist called it, if that is not its name. An [`Expression`](crate::Expression) finds it by this.
    pub label: Option<String>,
    /// The weight of it that the description's vertices already have. By default, 0.
    pub rest_weight: f32,
    /// The vertices that it moves.
    pub shifts: Vec<MorphShift>,
}

impl Morph {
    /// The largest weight, either way, that is followed.
    pub(crate) const MOST_WEIGHT: f32 = 10.0;
    /// The most shifts that the morphs of one model may have together.
    #[doc(hidden)]
    pub const MAX_SHIFTS: usize = 1_000_000;

    /// One that the vertices have none of.
    pub fn new(name: String, shifts: Vec<MorphShift>) -> Self {
        Self { name, label: None, rest_weight: 0.0, shifts }
    }
}

/// What a weight of 1 does to one vertex, in the description's axes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MorphShift {
    /// The vertex's index.
    pub vertex: u32,
    /// What is added to its position.
    pub position: [f32; 3],
    /// What is added to its unit normal.
    pub normal: [f32; 3],
}

impl MorphShift {
    /// A shift of both position and normal.
    pub fn new(vertex: u32, position: impl Into<[f32; 3]>, normal: impl Into<[f32; 3]>) -> Self {
        Self { vertex, position: position.into(), normal: normal.into() }
    }
}

/// The weight of one morph through a clip, as keys that are joined by straight lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MorphChannel {
    /// The morph's index.
    pub morph: usize,
    /// Each key's time in seconds, in order.
    pub times: Vec<f32>,
    /// Each key's weight.
    pub weights: Vec<f32>,
}

impl MorphChannel {
    /// It needs one weight for each time.
    pub fn new(morph: usize, times: Vec<f32>, weights: Vec<f32>) -> Self {
        Self { morph, times, weights }
    }
}

/// What a model keeps of a morph, beside the shifts in its [`FineSkin`](super::prepare::fine_skin::FineSkin).
#[derive(Clone, Copy, Debug)]
pub(crate) struct MorphExtent {
    pub rest_weight: f32,
    /// The most metres of rest space by which a weight of 1 moves any vertex.
    pub reach: f32,
}

impl ModelDesc {
    pub(super) fn validate_morphs(&self) -> Result<(), Error> {
        let shifts = self.morphs.iter().map(|morph| morph.shifts.len()).sum();
        ensure_within(shifts, Morph::MAX_SHIFTS, "model", "shifts in its morphs")?;
        for morph in &self.morphs {
            let place = format_args!("morph {:?}", morph.name);
            let is_finite =
                |shift: &MorphShift| Vec3::from(shift.position).is_finite() && Vec3::from(shift.normal).is_finite();
            let is_known = |shift: &MorphShift| (shift.vertex as usize) < self.vertices.len();
            ensure(
                morph.rest_weight.is_finite() && morph.shifts.iter().all(is_finite),
                place,
                "has a number that is not finite",
            )?;
            ensure(morph.shifts.iter().all(is_known), place, "moves a vertex that does not exist")?;
        }
        Ok(())
    }
}
