//! Builds gameplay from a save's records, on the level and the models as they are now.

use glam::Vec3;
use gristle_core::stored::{FigureReader, LYING_SPEED, footing, impossible};
use gristle_core::{
    BodyId, BodyState, Catalog, Crater, Error, Figure, Ledger, Limbs, LoadReport, PieceDesc, Reactions, Segment, Wear,
    json,
};

use super::records::*;
use super::{SAVE, layout_hash};
use crate::body::{Body, Fate};
use crate::dynamics::Dynamics;
use crate::hulls::Hulls;
use crate::lasting::Affliction;
use crate::past::{Past, Presence};
use crate::piece::Piece;
use crate::puppet::Puppet;
use crate::reactions::Reacting;
use crate::terrain::TerrainState;
use crate::walker::Walker;
use crate::{Terrain, World, amount, place, ragdoll};

/// More steps and more bodies than any game has, and few enough that no sum of them overflows.
const MOST_STEPS: u64 = 1 << 48;
const MOST_BODIES: u32 = 1 << 31;
/// The most metres a second, or radians a second, that anything loose starts with, and that a body walks at.
const FASTEST: f32 = 200.0;
const FASTEST_WALK: f32 = 100.0;

/// A save that has been read, checked and built, but for the terrain.
pub(crate) struct Loaded {
    /// Whether the level is not quite the one that was saved.
    pub is_level_edited: bool,
    steps: u64,
    next_body: u32,
    next_piece: u32,
    terrain: TerrainState,
    ledger: Ledger,
    physics: Dynamics,
    bodies: Vec<Body>,
    pieces: Vec<Piece>,
    afflictions: Vec<Affliction>,
    report: LoadReport,
}

impl WorldSave {
    /// What is to take the place of all that `world` has.
    pub fn build(&self, world: &World, catalog: &Catalog) -> Result<Loaded, Error> {
        let header = &self.header;
        SAVE.check_header(header.level.as_deref(), header.rate, catalog, world.rate)?;
        let mut physics = crate::world::dynamics(&world.terrain, world.rate);
        physics.gravity = header.gravity.map_or(world.physics.gravity, Vec3::from);
        amount("gravity", physics.gravity.length(), 1000.0)?;
        let mut reader = FigureReader::new(catalog, &self.models, &self.facets);
        let bodies = self.bodies.iter().map(|body| body.build(&mut reader, &self.wear, &mut physics));
        let mut bodies: Vec<Body> = bodies.collect::<Result<_, _>>()?;
        for saved in &self.reactions.bodies {
            let place = bodies.binary_search_by_key(&saved.body, |body| body.id.0);
            let place = place.map_err(|_| impossible("reactions of a body that it lacks"))?;
            let seed = crate::reactions::seed_of(world.seed ^ header.steps, bodies[place].id);
            saved.resume(&mut bodies[place], &self.bodies[place].flesh, seed, &mut physics)?;
        }
        let mut hulls = Hulls::default();
        let pieces =
            self.pieces.iter().map(|piece| piece.build_piece(&mut reader, &self.wear, &mut hulls, &mut physics));
        let pieces: Vec<Piece> = pieces.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        let next_body = bodies.iter().map(|body| body.id.0.saturating_add(1)).fold(header.next_body, u32::max);
        if !bodies.is_sorted_by(|a, b| a.id < b.id) || next_body >= MOST_BODIES || header.steps >= MOST_STEPS {
            return Err(impossible("numbers of bodies or steps that cannot be"));
        }
        let crater = |&SavedCrater { centre, radius, depth }| Crater { centre, radius, depth };
        let ledger = self.ledger.as_deref().map_or_else(|| Ok(world.ledger.emptied()), json::parse);
        let mut report = LoadReport::default();
        report.pieces = self.pieces.len() - pieces.len();
        report.poses = reader.lost_poses;
        Ok(Loaded {
            is_level_edited: header.level_vertices.is_some_and(|mark| mark != world.terrain.mark())
                || header.level_layout.is_some_and(|layout| layout != layout_hash(world.terrain.level())),
            steps: header.steps,
            next_body,
            next_piece: pieces.iter().map(|piece| piece.id.0.wrapping_add(1)).fold(header.next_piece, u32::max),
            terrain: TerrainState {
                craters: self.craters.iter().map(crater).collect(),
                origin: place("origin", header.origin)?,
                seconds: world.rate.time_of(header.steps),
                movers: world.terrain.state.movers.clone(),
                ignored: world.terrain.ignored(),
                ..TerrainState::default()
            },
            ledger: ledger.map_err(|cause| SAVE.error(format!("its ledger cannot be read: {cause}")))?,
            afflictions: self.lasting.iter().map(|saved| saved.build(catalog)).collect::<Result<_, _>>()?,
            report,
            physics,
            bodies,
            pieces,
        })
    }
}

impl World {
    /// Takes what has been built from a save, and drops what has no place on an edited level.
    pub(crate) fn adopt(&mut self, mut loaded: Loaded) -> LoadReport {
        let mut report = loaded.report;
        loaded.bodies.iter().for_each(|body| _ = self.hulls.of(&body.model));
        if loaded.is_level_edited {
            let mut ground = self.terrain.undug.clone();
            let is_vain = |crater: &mut Crater| ground.as_mut().is_none_or(|ground| ground.dig(crater).is_empty());
            report.craters = loaded.terrain.craters.extract_if(.., is_vain).count();
        }
        self.terrain.restore(loaded.terrain);
        self.steps = loaded.steps;
        self.next_body = loaded.next_body;
        self.next_piece = loaded.next_piece;
        self.ledger = loaded.ledger;
        self.physics = loaded.physics;
        self.bodies = loaded.bodies;
        self.pieces = loaded.pieces;
        self.afflictions = loaded.afflictions;
        (0..self.bodies.len()).for_each(|index| self.give_strengths(index));
        self.obstacles = Default::default();
        self.events.clear();
        self.untold.clear();
        self.physics.put_on(&self.terrain);
        if loaded.is_level_edited {
            self.drop_unsupported(&mut report);
        }
        report
    }

    fn drop_unsupported(&mut self, report: &mut LoadReport) {
        let Self { bodies, pieces, physics, terrain, .. } = self;
        for body in bodies {
            if body.puppet_mut().is_some_and(|puppet| !find_footing(puppet, terrain, physics)) {
                body.set_fate(Fate::Gone, physics);
                report.corpses += 1;
            }
        }
        for index in (0..pieces.len()).rev() {
            if !find_footing(&mut pieces[index].puppet, terrain, physics) {
                pieces.remove(index).puppet.remove(physics);
                report.pieces += 1;
            }
        }
    }
}

/// Whether any part of a corpse or a piece has a floor. It is lifted out of one that has risen.
fn find_footing(puppet: &mut Puppet, terrain: &Terrain, physics: &mut Dynamics) -> bool {
    let parts = || puppet.handles().map(|handle| &physics.bodies[handle]);
    let lowest = parts().map(|part| part.center_of_mass().y).fold(f32::MAX, f32::min);
    let lifts = parts().filter_map(|part| {
        let at = part.center_of_mass();
        footing(at, at.y == lowest && part.linvel().length() < LYING_SPEED, terrain)
    });
    let Some(lift) = lifts.reduce(f32::max) else { return false };
    for handle in puppet.handles() {
        let part = &mut physics.bodies[handle];
        part.set_translation(part.translation() + Vec3::Y * lift, true);
    }
    puppet.reshape(physics);
    true
}

impl SavedFlesh {
    fn limbs(&self, figure: &Figure, wear: &[SavedWear]) -> Result<Limbs, Error> {
        let strains = self.strains.iter().map(|strain| Ok((strain.segment.open()?, strain.damage)));
        let strains = strains.collect::<Result<_, Error>>()?;
        let own =
            wear.iter().filter(|wear| (wear.body, wear.piece) == (figure.body.0, figure.piece.map(|piece| piece.0)));
        let wear = own.map(|wear| Ok(Wear { segment: wear.segment.open()?, along: wear.along, damage: wear.damage }));
        Ok(Limbs::resumed(figure, strains, wear.collect::<Result<_, Error>>()?))
    }

    /// Where an edit has changed the number of parts, they all move as the first did.
    fn set_moving(&self, puppet: &Puppet, physics: &mut Dynamics) {
        let is_as_saved = puppet.handles().count() == self.motions.len();
        for (index, handle) in puppet.handles().enumerate() {
            let motion = self.motions.get(if is_as_saved { index } else { 0 }).copied().unwrap_or_default();
            let [velocity, spin] = motion.map(|vector| Vec3::from(vector).clamp_length_max(FASTEST));
            physics.bodies[handle].set_linvel(velocity, true);
            physics.bodies[handle].set_angvel(spin, true);
        }
    }

    /// There is none if its model no longer has any of its skin.
    fn build_piece(
        &self,
        reader: &mut FigureReader,
        wear: &[SavedWear],
        hulls: &mut Hulls,
        physics: &mut Dynamics,
    ) -> Result<Option<Piece>, Error> {
        let opened = reader.open(&self.figure)?;
        let figure = opened.figure();
        let id = figure.piece.ok_or_else(|| impossible("a piece with no id"))?;
        let Some(desc) = PieceDesc::of(&figure) else { return Ok(None) };
        let mut piece =
            Piece::new(id, (&figure, &Past::default()), (desc, self.limbs(&figure, wear)?), Vec3::ZERO, hulls, physics);
        piece.presence = Presence(figure.presence);
        self.set_moving(&piece.puppet, physics);
        Ok(Some(piece))
    }
}

impl SavedLasting {
    fn build(&self, catalog: &Catalog) -> Result<Affliction, Error> {
        let [at, direction] = self.at_and_direction.map(Vec3::from);
        let [started, next, ends] = self.steps;
        let weapon = catalog.weapon(&self.weapon)?.clone();
        let segment = self.segment.open()?;
        Ok(Affliction {
            body: BodyId(self.body),
            weapon,
            segment,
            at,
            direction,
            strength: self.strength,
            started,
            next,
            ends,
        })
    }
}

impl SavedWalker {
    fn build(&self, figure: &Figure) -> Walker {
        let idle = self.idle_clip.as_ref().and_then(|name| figure.model.clip(name).ok());
        let mut walker = Walker::new(figure.model, self.feet.into(), self.yaw, idle, self.phase);
        walker.goal = (self.speed > 0.0).then_some((self.goal.into(), self.speed.min(FASTEST_WALK)));
        walker.crawls = self.crawls;
        walker.size = figure.size();
        walker
    }
}

impl SavedBody {
    fn build(&self, reader: &mut FigureReader, wear: &[SavedWear], physics: &mut Dynamics) -> Result<Body, Error> {
        let opened = reader.open(&self.flesh.figure)?;
        let figure = opened.figure();
        let fate = match figure.state {
            _ if !figure.segments.contains(Segment::Torso) => return Err(impossible("a body with no torso")),
            BodyState::Dead if figure.capsules().next().is_none() => Fate::Gone,
            BodyState::Dead => {
                let puppet = ragdoll::build(&figure, figure.bones, Vec3::ZERO, physics);
                self.flesh.set_moving(&puppet, physics);
                Fate::Dead(puppet, self.step)
            }
            BodyState::Dying => Fate::Dying(self.step),
            BodyState::Gone => Fate::Gone,
            _ => Fate::Alive,
        };
        Ok(Body {
            id: figure.body,
            model: figure.model.clone(),
            profile: figure.profile.clone(),
            health: figure.health,
            limbs: self.flesh.limbs(&figure, wear)?,
            walker: self.walker.build(&figure),
            fate,
            bones: figure.bones.to_vec(),
            past: Past::default(),
            presence: Presence(figure.presence),
            driven: self.driven.then(|| figure.bones.to_vec()),
            strengths: Reactions::default(),
            reacting: None,
            grip: None,
        })
    }
}

impl SavedReacting {
    fn resume(&self, body: &mut Body, flesh: &SavedFlesh, seed: u64, physics: &mut Dynamics) -> Result<(), Error> {
        body.strengths = self.strengths.open()?;
        let Some(saved) = &self.reflexes else { return Ok(()) };
        body.reacting = Some(Box::new(Reacting::new(saved.open(&body.posed_or_not(), seed)?)));
        let is_loose = body.puppet().is_some() || (self.is_fallen && matches!(body.fate, Fate::Alive));
        if let Some(figure) = body.figure().filter(|figure| is_loose && figure.capsules().next().is_some()) {
            let puppet = ragdoll::build_with(&figure, figure.bones, Vec3::ZERO, true, physics);
            flesh.set_moving(&puppet, physics);
            let fate =
                if let Fate::Dead(_, step) = body.fate { Fate::Dead(puppet, step) } else { Fate::Fallen(puppet) };
            body.set_fate(fate, physics);
        }
        body.resume_muscles(self.throes, physics);
        Ok(())
    }
}
