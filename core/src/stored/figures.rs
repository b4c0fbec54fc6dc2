//! Saves figures, and opens them on the models that the catalog has now.

use std::sync::Arc;

use super::records::{SavedFacet, SavedFigure, SavedModel, SavedSegment, impossible};
use super::refit::ModelFit;
use crate::anatomy::{Facet, affine};
use crate::error::ensure;
use crate::{BodyId, BodyState, BoneMatrix, Catalog, Error, Figure, PieceId, Portion, Profile};

/// The most that a saved pose may scale any skin by.
const MOST_SCALE: f32 = 1e3;

impl SavedFigure {
    /// Its record. Its model is added to `models` if it is not there.
    pub fn new(figure: &Figure, catalog: &Catalog, models: &mut Vec<SavedModel>) -> Result<Self, Error> {
        let model = catalog.models.name_of(figure.model)?;
        if models.iter().all(|known| known.name != model) {
            models.push(SavedModel::new(model, figure.model));
        }
        Ok(Self {
            body: figure.body.0,
            piece: figure.piece.map(|piece| piece.0),
            model: model.into(),
            profile: catalog.profiles.name_of(figure.profile)?.into(),
            segments: SavedSegment::list(figure.segments, figure.model),
            state: figure.state.into(),
            health: if figure.health > 0.0 { figure.health.min(1e9) } else { 0.0 },
            presence: figure.presence,
            bones: figure.bones.to_vec(),
        })
    }
}

impl SavedFacet {
    /// Those of some figures.
    pub fn of<'a>(figures: impl Iterator<Item = Figure<'a>>) -> Vec<Self> {
        let records = figures.flat_map(|figure| {
            figure.portion.facets().iter().map(move |facet| Self {
                body: figure.body.0,
                piece: figure.piece.map(|piece| piece.0),
                segment: SavedSegment::new(facet.segment),
                normal: facet.normal.into(),
                offset: facet.offset,
                is_torn: facet.is_torn,
            })
        });
        records.collect()
    }

    /// On a model that has grown by some factor.
    fn open(&self, growth: f32) -> Result<Facet, Error> {
        let normal = Some(glam::Vec3::from(self.normal)).filter(|normal| normal.is_normalized());
        let normal = normal.ok_or_else(|| impossible("a slice with no direction"))?;
        Ok(Facet { segment: self.segment.open()?, normal, offset: self.offset * growth, is_torn: self.is_torn })
    }
}

/// Opens the figures of one save.
pub struct FigureReader<'a> {
    catalog: &'a Catalog,
    models: &'a [SavedModel],
    facets: &'a [SavedFacet],
    /// By the model's name.
    fits: Vec<(String, Arc<ModelFit>)>,
    /// How many of the corpses and pieces so far have lost their pose.
    pub lost_poses: usize,
}

/// A saved figure, on its model as that is now.
pub struct OpenedFigure<'a> {
    saved: &'a SavedFigure,
    pub(crate) fit: Arc<ModelFit>,
    profile: Arc<Profile>,
    segments: crate::SegmentSet,
    portion: Portion,
    bones: Vec<BoneMatrix>,
}

impl<'a> FigureReader<'a> {
    pub fn new(catalog: &'a Catalog, models: &'a [SavedModel], facets: &'a [SavedFacet]) -> Self {
        Self { catalog, models, facets, fits: Vec::new(), lost_poses: 0 }
    }

    pub fn open<'s>(&mut self, saved: &'s SavedFigure) -> Result<OpenedFigure<'s>, Error> {
        let fit = self.fit(saved)?;
        let profile = self.catalog.profiles.get(&saved.profile)?.clone();
        profile.validate()?;
        let is_usable = |bone: &BoneMatrix| {
            affine(bone).inverse().is_finite() && bone[..3].as_flattened().iter().all(|n| n.abs() < MOST_SCALE)
        };
        let place = format_args!("model {:?}", saved.model);
        ensure(saved.bones.iter().all(is_usable), place, "has a saved pose that cannot be inverted")?;
        let segments = fit.segments(SavedSegment::open_list(&saved.segments)?);
        let bones = fit.pose(&saved.bones, segments);
        let is_loose = saved.piece.is_some() || saved.state.open() == BodyState::Dead;
        self.lost_poses += usize::from(is_loose && !bones.is_empty() && fit.loses_poses());
        let own = self.facets.iter().filter(|facet| (facet.body, facet.piece) == (saved.body, saved.piece));
        let portion =
            Portion::new(&fit.model, segments, own.map(|facet| facet.open(fit.growth)).collect::<Result<_, _>>()?);
        Ok(OpenedFigure { saved, fit, profile, segments, portion, bones })
    }

    fn fit(&mut self, figure: &SavedFigure) -> Result<Arc<ModelFit>, Error> {
        if let Some((_, fit)) = self.fits.iter().find(|(name, _)| *name == figure.model) {
            return Ok(fit.clone());
        }
        let model = self.catalog.models.get(&figure.model)?;
        let saved = self.models.iter().find(|saved| saved.name == figure.model);
        let fit = Arc::new(ModelFit::new(model, saved, figure.bones.len())?);
        self.fits.push((figure.model.clone(), fit.clone()));
        Ok(fit)
    }
}

impl OpenedFigure<'_> {
    /// A piece has no segments if its model has lost them all.
    pub fn figure(&self) -> Figure<'_> {
        Figure {
            piece: self.saved.piece.map(PieceId),
            segments: self.segments,
            portion: &self.portion,
            health: self.saved.health.clamp(0.0, self.profile.health),
            state: self.saved.state.open(),
            presence: self.saved.presence.clamp(0.0, 1.0),
            ..Figure::new(BodyId(self.saved.body), &self.fit.model, &self.profile, &self.bones)
        }
    }
}
