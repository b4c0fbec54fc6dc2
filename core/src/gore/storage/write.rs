//! Turns the cosmetic side into a save's records.

use super::records::*;
use crate::anatomy::SkinPoint;
use crate::gore::body::{Cause, Edge, Mark, Smirch, SmirchKind, Victim, Wound};
use crate::gore::flesh::{GibRecord, Gut};
use crate::gore::stains::Stain;
use crate::stored::{SavedFacet, SavedFigure, SavedSegment};
use crate::{Catalog, Error, Gore, Transform};

impl GoreSave {
    /// The records of all that lasts in a gore.
    pub fn of(gore: &Gore, catalog: &Catalog) -> Result<Self, Error> {
        let state = &gore.state;
        let now = state.context.now;
        let mut models = Vec::new();
        let figures = state.poses.iter().map(|posed| SavedFigure::new(&posed.figure(), catalog, &mut models));
        let figures = figures.collect::<Result<_, _>>()?;
        let victims = state.victims.iter().filter(|victim| !state.poses.of(victim.body).is_empty());
        Ok(Self {
            header: Header {
                level: Some(catalog.level.clone()),
                rate: Some(state.context.rate.into()),
                seed: Some(state.context.seed.0),
                now,
                origin: state.context.origin.into(),
            },
            models,
            figures,
            facets: SavedFacet::of(state.poses.iter().map(|posed| posed.figure())),
            mark_details: victims.clone().flat_map(details).collect(),
            authored: super::authored::SavedAuthored::of(state),
            liquid: super::liquid::SavedLiquid::of(state),
            body_blood: victims.clone().map(|each| body_blood(each, now)).collect(),
            victims: victims.map(|each| victim(each, now)).collect(),
            stains: SavedStains {
                stains: state.stains.lasting().map(|each| stain(each, now)).collect(),
                carriers: state
                    .stains
                    .carriers
                    .iter()
                    .map(|carrier| (carrier.surface.0, transform(carrier.now)))
                    .collect(),
            },
            guts: state.guts.lasting().map(|each| gut(each, now)).collect(),
            gibs: state.gibs.lasting().map(|each| gib(each, now)).collect(),
        })
    }
}

fn transform(Transform { position, rotation }: Transform) -> SavedTransform {
    SavedTransform { position, rotation }
}

pub(super) fn point(SkinPoint { rest, normal, segment, bones, weights }: SkinPoint) -> SavedPoint {
    SavedPoint { position: rest.into(), normal: normal.into(), segment: SavedSegment::new(segment), bones, weights }
}

fn victim(victim: &Victim, now: u64) -> SavedVictim {
    SavedVictim {
        body: victim.body.0,
        marks: victim.marks.list.iter().filter_map(|each| mark(each, now)).collect(),
        eyes: victim.marks.eyes,
        hit_age: now - victim.last_hit,
        death_age: victim.died.map(|died| now - died),
    }
}

fn body_blood(victim: &Victim, now: u64) -> SavedBodyBlood {
    let saved = victim.marks.list.iter().filter(|mark| cause(mark.cause).is_some());
    SavedBodyBlood {
        body: victim.body.0,
        litres_and_drained: [victim.marks.litres, victim.drained],
        marks: saved.map(|mark| (mark.color.map(|color| color.0), mark.is_stopped)).collect(),
        smirches: victim.marks.smirches.iter().map(|each| smirch(each, now)).collect(),
    }
}

fn smirch(smirch: &Smirch, now: u64) -> SavedSmirch {
    SavedSmirch {
        is_trickle: smirch.is_trickle(),
        point: point(smirch.point),
        line: smirch.line.map(Into::into),
        down_and_tide: match smirch.kind {
            SmirchKind::Trickle => [0.0; 4],
            SmirchKind::Touch { down, tide } => down.extend(tide).into(),
        },
        radius_and_seed: [smirch.radius, smirch.seed],
        color: smirch.color.0,
        age: now - smirch.born,
        wet_age: now - smirch.wetted,
    }
}

fn details(victim: &Victim) -> impl Iterator<Item = SavedMarkDetail> {
    let saved = victim.marks.list.iter().filter(|mark| cause(mark.cause).is_some());
    (0..).zip(saved).filter_map(|(index, mark)| {
        let detail = match (mark.cause, mark.wound) {
            (Cause::Cut(_, Edge::Clean), _) => SavedDetail::CleanCut,
            (Cause::Cut(_, Edge::Torn), _) => SavedDetail::TornCut,
            (_, wound) => wound.map(|Wound { shape, into, reach, .. }| SavedDetail::Cavity {
                shape: shape.into(),
                into: into.into(),
                reach,
            })?,
        };
        Some(SavedMarkDetail { body: victim.body.0, mark: index, detail })
    })
}

/// A preview's marks are left out, and the ring round a slice is made afresh.
fn cause(cause: Cause) -> Option<SavedCause> {
    Some(match cause {
        Cause::Hit => SavedCause::Hit,
        Cause::Spatter => SavedCause::Spatter,
        Cause::Cut(segment, _) => SavedCause::Cut(SavedSegment::new(segment)),
        Cause::Gash(index) => SavedCause::Gash(index),
        Cause::Old => SavedCause::Old,
        Cause::Preview | Cause::Facet(_) => return None,
    })
}

fn mark(mark: &Mark, now: u64) -> Option<SavedMark> {
    let wound = |Wound { shape, along, size, depth, .. }| SavedWound {
        shape: SavedWoundShape::nearest(shape),
        along: along.into(),
        size,
        depth,
    };
    Some(SavedMark {
        cause: cause(mark.cause)?,
        point: point(mark.point),
        down: mark.down.into(),
        radius: mark.radius,
        run: mark.run,
        seed: mark.seed,
        age: now - mark.born,
        wet_age: now - mark.wetted,
        wound: mark.wound.map(wound),
    })
}

fn stain(stain: &Stain, now: u64) -> SavedStain {
    SavedStain {
        kind: stain.kind.into(),
        centre: stain.centre.into(),
        normal: stain.normal.into(),
        along: stain.along.into(),
        radius: stain.radius,
        stretch: stain.stretch,
        depth: stain.depth,
        seed: stain.seed,
        spread_seconds: stain.spread_time,
        walls: stain.walls.map(Into::into),
        color: stain.color.0,
        age: now - stain.born,
        wet_age: now - stain.wetted,
        carrier: stain.carrier.map(|surface| surface.0),
    }
}

fn gut(gut: &Gut, now: u64) -> SavedGut {
    SavedGut {
        body: gut.body.0,
        key: gut.key.0,
        color: gut.color.0,
        age: now - gut.born,
        anchor: point(gut.anchor),
        points: gut.points[gut.root()..].iter().map(|&point| point.into()).collect(),
    }
}

fn gib(gib: &GibRecord, now: u64) -> SavedGib {
    SavedGib {
        kind: gib.look.kind.into(),
        key: gib.look.key.0,
        color: gib.look.color.0,
        palette: gib.look.palette,
        age: now - gib.look.born,
        transform: transform(gib.state.transform),
        half_size: gib.look.half_size.into(),
        velocity: gib.state.velocity,
        asleep: gib.state.asleep,
    }
}
