//! Turns gameplay into a save's records.

use gristle_core::stored::{
    SavedFacet, SavedFigure, SavedModel, SavedReflexes, SavedSegment, SavedStrengths, ledger_json,
};
use gristle_core::{Catalog, Crater, Error, Figure, Limbs, Reactions};
use rapier3d::prelude::RigidBody;

use super::layout_hash;
use super::records::*;
use crate::World;
use crate::body::{Body, Fate};
use crate::puppet::Puppet;

/// What the records of bodies and pieces are made with.
struct Writer<'a> {
    world: &'a World,
    catalog: &'a Catalog,
    models: Vec<SavedModel>,
}

impl WorldSave {
    pub fn of(world: &World, catalog: &Catalog) -> Result<Self, Error> {
        let mut writer = Writer { world, catalog, models: Vec::new() };
        let bodies = world.bodies.iter().map(|body| writer.body(body)).collect::<Result<_, _>>()?;
        let pieces = world.pieces.iter().map(|piece| writer.flesh(piece.figure(), &piece.limbs, Some(&piece.puppet)));
        let pieces = pieces.collect::<Result<_, _>>()?;
        let crater = |&Crater { centre, radius, depth }| SavedCrater { centre, radius, depth };
        let lasting = world.afflictions.iter().map(|each| {
            Ok(SavedLasting {
                body: each.body.0,
                weapon: catalog.name_of_weapon(&each.weapon)?.into(),
                segment: SavedSegment::new(each.segment),
                at_and_direction: [each.at, each.direction].map(Into::into),
                strength: each.strength,
                steps: [each.started, each.next, each.ends],
            })
        });
        Ok(Self {
            lasting: lasting.collect::<Result<_, Error>>()?,
            header: Header {
                level: Some(catalog.level().into()),
                rate: Some(world.rate.into()),
                level_vertices: Some(world.terrain.mark()),
                level_layout: Some(layout_hash(world.terrain.level())),
                steps: world.steps,
                next_body: world.next_body,
                next_piece: world.next_piece,
                origin: world.terrain.origin(),
                gravity: Some(world.physics.gravity.into()),
            },
            craters: world.terrain.craters().iter().map(crater).collect(),
            ledger: Some(ledger_json(&world.ledger)),
            models: writer.models,
            bodies,
            pieces,
            facets: SavedFacet::of(world.figures()),
            wear: wear(world),
            reactions: SavedReactions { bodies: world.bodies.iter().filter_map(reacting).collect() },
        })
    }
}

fn reacting(body: &Body) -> Option<SavedReacting> {
    let reacting = body.reacting.as_ref();
    (reacting.is_some() || body.strengths != Reactions::default()).then(|| SavedReacting {
        body: body.id.0,
        strengths: SavedStrengths::new(&body.strengths),
        reflexes: reacting.map(|reacting| SavedReflexes::new(&reacting.reflexes)),
        is_fallen: matches!(body.fate, Fate::Fallen(_)),
        throes: reacting.and_then(|reacting| reacting.muscles.as_ref()?.throes()).unwrap_or_default(),
    })
}

fn wear(world: &World) -> Vec<SavedWear> {
    let bodies = world.bodies.iter().map(|body| (body.id, None, &body.limbs));
    let pieces = world.pieces.iter().map(|piece| (piece.body, Some(piece.id.0), &piece.limbs));
    let places = bodies.chain(pieces).flat_map(|(body, piece, limbs)| {
        limbs.worn_places().iter().map(move |wear| SavedWear {
            body: body.0,
            piece,
            segment: SavedSegment::new(wear.segment),
            along: wear.along,
            damage: wear.damage.min(1e9),
        })
    });
    places.collect()
}

impl Writer<'_> {
    fn flesh(&mut self, figure: Figure, limbs: &Limbs, puppet: Option<&Puppet>) -> Result<SavedFlesh, Error> {
        let motion = |body: &RigidBody| [body.linvel(), body.angvel()].map(Into::into);
        let handles = puppet.into_iter().flat_map(Puppet::handles);
        let strained = limbs.strains().iter().copied();
        let strain =
            |(segment, damage): (_, f32)| SavedStrain { segment: SavedSegment::new(segment), damage: damage.min(1e9) };
        Ok(SavedFlesh {
            figure: SavedFigure::new(&figure, self.catalog, &mut self.models)?,
            strains: strained.map(strain).collect(),
            motions: handles.map(|handle| motion(&self.world.physics.bodies[handle])).collect(),
        })
    }

    fn body(&mut self, body: &Body) -> Result<SavedBody, Error> {
        let (idle, phase) = body.walker.playing();
        let (goal, speed) = body.walker.goal.unwrap_or_default();
        Ok(SavedBody {
            flesh: self.flesh(body.posed_or_not(), &body.limbs, body.puppet())?,
            walker: SavedWalker {
                feet: body.walker.feet.into(),
                goal: goal.into(),
                yaw: body.walker.yaw,
                speed,
                phase,
                idle_clip: idle.and_then(|clip| body.model.clip_name(clip)).map(Into::into),
                crawls: body.walker.crawls,
            },
            driven: body.driven.is_some(),
            step: if let Fate::Dying(step) | Fate::Dead(_, step) = body.fate { step } else { 0 },
        })
    }
}
