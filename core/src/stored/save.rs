//! Saves: records that every later release reads.
//!
//! A save's body is its version, then its records in postcard, deflated. Postcard has no field names, so a record that has
//! been released never changes: a new version gets new records, and a conversion from the old. An enum is stored as its
//! index in a list that is only ever added to.

use std::sync::Arc;

use bytemuck::Pod;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};

use super::Kind;
use crate::anatomy::affine;
use crate::error::ensure;
use crate::{
    BodyId, BodyState, BoneMatrix, Catalog, Error, Figure, Ledger, Model, PieceId, Profile, Segment, SegmentSet,
};

const VERSION: u32 = 1;
/// The most bytes that a save may inflate to.
const MOST_BYTES: usize = 256 << 20;

pub fn seal_save(kind: Kind, catalog: &Catalog, records: &impl Serialize) -> Result<Vec<u8>, Error> {
    let plain = postcard::to_allocvec(&(&catalog.level, records)).map_err(|cause| kind.error(cause))?;
    kind.wrap_versioned(&miniz_oxide::deflate::compress_to_vec(&plain, 6))
}

impl Kind {
    /// Wraps `value` behind the version of saves.
    pub fn wrap_versioned(self, value: &impl Serialize) -> Result<Vec<u8>, Error> {
        self.wrap(&(VERSION, value))
    }

    /// What [`Self::wrap_versioned`] wrapped, if this release reads its version.
    pub fn unwrap_versioned<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Error> {
        let (version, rest): (u32, _) = self.take(self.unwrap(bytes)?)?;
        ensure(
            version == VERSION,
            self.name,
            &format!("is of version {version}, and this release reads 1: use a newer Gristle"),
        )?;
        Ok(self.take(rest)?.0)
    }
}

pub fn open_save<T: DeserializeOwned>(kind: Kind, catalog: &Catalog, bytes: &[u8]) -> Result<T, Error> {
    let packed: Vec<u8> = kind.unwrap_versioned(bytes)?;
    let plain = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, MOST_BYTES);
    let plain = plain.map_err(|_| kind.error("is damaged, or is over the limit of 256 MB"))?;
    let (level, records): (String, _) = kind.take(&plain)?;
    kind.check_level(&level, &catalog.level)?;
    Ok(kind.take(records)?.0)
}

pub fn ledger_json(ledger: &Ledger) -> String {
    ledger.to_json()
}

fn is_sane<T: Pod>(values: &[T]) -> bool {
    bytemuck::cast_slice::<T, f32>(values).iter().all(|number| number.abs() <= 1e9)
}

/// For `#[serde(deserialize_with)]`: floats that are finite, and within a billion of 0.
pub fn sane<'de, D: Deserializer<'de>, T: Pod + Deserialize<'de>>(reader: D) -> Result<T, D::Error> {
    Some(T::deserialize(reader)?).filter(|value| is_sane(&[*value])).ok_or_else(|| D::Error::custom("out of range"))
}

/// The same for a list.
pub fn sane_list<'de, D: Deserializer<'de>, T: Pod + Deserialize<'de>>(reader: D) -> Result<Vec<T>, D::Error> {
    Some(Vec::deserialize(reader)?).filter(|list| is_sane(list)).ok_or_else(|| D::Error::custom("out of range"))
}

const STATES: [BodyState; 5] =
    [BodyState::Standing, BodyState::Crawling, BodyState::Dying, BodyState::Dead, BodyState::Gone];

/// A body or a piece.
#[derive(Serialize, Deserialize)]
pub struct SavedFigure {
    body: u32,
    piece: Option<u32>,
    model: String,
    profile: String,
    /// A bit for each of [`Segment::ALL`].
    segments: u16,
    state: u8,
    #[serde(deserialize_with = "sane")]
    health: f32,
    #[serde(deserialize_with = "sane")]
    presence: f32,
    /// Empty for a body that has no pose.
    #[serde(deserialize_with = "sane_list")]
    bones: Vec<BoneMatrix>,
}

impl SavedFigure {
    pub fn new(figure: &Figure, catalog: &Catalog) -> Result<Self, Error> {
        Ok(Self {
            body: figure.body.0,
            piece: figure.piece.map(|piece| piece.0),
            model: catalog.models.name_of(figure.model)?.into(),
            profile: catalog.profiles.name_of(figure.profile)?.into(),
            segments: u64::from(figure.segments) as u16,
            state: STATES.iter().position(|state| *state == figure.state).unwrap_or(0) as u8,
            health: if figure.health > 0.0 { figure.health.min(1e9) } else { 0.0 },
            presence: figure.presence,
            bones: figure.bones.to_vec(),
        })
    }

    /// Lends `with` the figure, once it has been found to fit the catalog's model.
    pub fn open<T>(&self, catalog: &Catalog, with: impl FnOnce(Figure) -> Result<T, Error>) -> Result<T, Error> {
        let (model, profile): (Arc<Model>, Arc<Profile>) =
            (catalog.models.get(&self.model)?.clone(), catalog.profiles.get(&self.profile)?.clone());
        profile.validate()?;
        let place = format_args!("model {:?}", self.model);
        ensure(
            self.bones.is_empty() || self.bones.len() == model.bone_count(),
            place,
            "has other bones than when it was saved",
        )?;
        let is_usable = |bone| {
            affine(bone).inverse().is_finite() && affine(bone).matrix3.abs().to_cols_array().iter().all(|n| *n < 1e3)
        };
        ensure(self.bones.iter().all(is_usable), place, "has a saved pose that cannot be inverted")?;
        let mut figure = Figure::new(BodyId(self.body), &model, &profile, &self.bones);
        let segments: SegmentSet =
            Segment::ALL.into_iter().filter(|&segment| self.segments >> segment as u16 & 1 == 1).collect();
        (figure.piece, figure.segments) = (self.piece.map(PieceId), segments & model.segments());
        (figure.health, figure.presence) = (self.health.clamp(0.0, profile.health), self.presence.clamp(0.0, 1.0));
        figure.state = *STATES
            .get(usize::from(self.state))
            .ok_or_else(|| Error::invalid("save", "has an unknown state of body"))?;
        with(figure)
    }
}
