//! Saves of gameplay. The records here are those of version 1, and never change.

use glam::Vec3;
use gristle_core::stored::{Kind, SavedFigure, ledger_json, open_save, sane, sane_list, seal_save};
use gristle_core::{BodyState, Catalog, Crater, Error, Figure, Ledger, Limbs, PieceDesc, json};
use rapier3d::prelude::RigidBody;
use serde::{Deserialize, Serialize};

use crate::body::{Body, Fate};
use crate::dynamics::Dynamics;
use crate::hulls::Hulls;
use crate::past::{Past, Presence};
use crate::piece::Piece;
use crate::puppet::Puppet;
use crate::terrain::TerrainState;
use crate::walker::Walker;
use crate::{World, amount, place, ragdoll};

const SAVE: Kind = Kind { tag: *b"GristWs\0", name: "gameplay save" };

#[derive(Serialize, Deserialize)]
struct SavedWorld {
    level: u64,
    rate: u32,
    steps: u64,
    next_body: u32,
    next_piece: u32,
    #[serde(deserialize_with = "sane")]
    origin_gravity: [[f32; 3]; 2],
    /// Each centre, radius and depth.
    #[serde(deserialize_with = "sane_list")]
    craters: Vec<[f32; 5]>,
    ledger: String,
    bodies: Vec<SavedBody>,
    pieces: Vec<SavedFlesh>,
}

#[derive(Serialize, Deserialize)]
struct SavedFlesh {
    figure: SavedFigure,
    #[serde(deserialize_with = "sane")]
    strains: [f32; 14],
    /// Of each rigid body that carries it.
    #[serde(deserialize_with = "sane_list")]
    velocities_spins: Vec<[[f32; 3]; 2]>,
}

#[derive(Serialize, Deserialize)]
struct SavedBody {
    flesh: SavedFlesh,
    #[serde(deserialize_with = "sane")]
    feet_goal: [[f32; 3]; 2],
    /// With no speed it has no goal.
    #[serde(deserialize_with = "sane")]
    yaw_speed_phase: [f32; 3],
    idle_clip: Option<String>,
    crawls: bool,
    driven: bool,
    /// The step in which a dying body ends, or in which a corpse fell.
    step: u64,
}

/// A save that has been read, checked and built, but for the terrain.
pub(crate) struct Loaded {
    counts: (u64, u32, u32),
    terrain: TerrainState,
    ledger: Ledger,
    physics: Dynamics,
    bodies: Vec<Body>,
    pieces: Vec<Piece>,
}

impl World {
    /// Every body, piece, crater and effect, as bytes that every later release reads. Unlike a checkpoint, it does not
    /// go on to the same hashes: what is loose starts where it was, as fast as it was, and settles afresh.
    pub fn save(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let flesh = |figure: Figure, limbs: &Limbs, puppet: Option<&Puppet>| {
            let motion = |body: &RigidBody| [body.linvel(), body.angvel()].map(Into::into);
            let velocities_spins = puppet
                .into_iter()
                .flat_map(Puppet::handles)
                .map(|handle| motion(&self.physics.bodies[handle]))
                .collect();
            Ok(SavedFlesh {
                figure: SavedFigure::new(&figure, catalog)?,
                strains: limbs.strains().map(|taken| taken.min(1e9)),
                velocities_spins,
            })
        };
        let body = |body: &Body| {
            let (Walker { feet, yaw, goal, crawls, .. }, (idle, phase)) = (&body.walker, body.walker.playing());
            let (goal, speed) = goal.unwrap_or_default();
            Ok(SavedBody {
                flesh: flesh(body.posed_or_not(), &body.limbs, body.puppet())?,
                feet_goal: [(*feet).into(), goal.into()],
                yaw_speed_phase: [*yaw, speed, phase],
                idle_clip: idle.and_then(|clip| body.model.clip_name(clip)).map(Into::into),
                crawls: *crawls,
                driven: body.driven.is_some(),
                step: if let Fate::Dying(step) | Fate::Dead(_, step) = body.fate { step } else { 0 },
            })
        };
        let saved = SavedWorld {
            level: self.terrain.mark,
            rate: self.rate.into(),
            steps: self.steps,
            next_body: self.next_body,
            next_piece: self.next_piece,
            origin_gravity: [self.terrain.origin(), self.physics.gravity.into()],
            craters: self
                .terrain
                .craters()
                .iter()
                .map(|&Crater { centre: [x, y, z], radius, depth }| [x, y, z, radius, depth])
                .collect(),
            ledger: ledger_json(&self.ledger),
            bodies: self.bodies.iter().map(body).collect::<Result<_, Error>>()?,
            pieces: self
                .pieces
                .iter()
                .map(|piece| flesh(piece.figure(), &piece.limbs, Some(&piece.puppet)))
                .collect::<Result<_, Error>>()?,
        };
        seal_save(SAVE, catalog, &saved)
    }

    /// Takes a save from the same level in place of all that it has. After an error nothing has changed.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<(), Error> {
        self.read(save, catalog).map(|loaded| self.adopt(loaded))
    }

    pub(crate) fn read(&self, save: &[u8], catalog: &Catalog) -> Result<Loaded, Error> {
        let saved: SavedWorld = open_save(SAVE, catalog, save)?;
        SAVE.check_level(saved.level, self.terrain.mark)?;
        SAVE.check_rate(saved.rate, self.rate)?;
        let [origin, gravity] = saved.origin_gravity;
        let (origin, mut physics) = (place("origin", origin)?, crate::world::dynamics(&self.terrain, self.rate));
        amount("gravity", Vec3::from(gravity).length(), 1000.0)?;
        physics.gravity = gravity.into();
        let bodies =
            saved.bodies.iter().map(|body| body.build(catalog, &mut physics)).collect::<Result<Vec<_>, _>>()?;
        let mut hulls = Hulls::default();
        let pieces = saved
            .pieces
            .iter()
            .map(|piece| piece.build_piece(catalog, &mut hulls, &mut physics))
            .collect::<Result<_, _>>()?;
        let ids = bodies.iter().map(|body| body.id.0).chain([saved.next_body, 1 << 31]);
        if !ids.is_sorted_by(|a, b| a < b) || saved.steps >= 1 << 48 {
            return Err(SAVE.error("has numbers of bodies or steps that cannot be"));
        }
        let craters =
            saved.craters.iter().map(|&[x, y, z, radius, depth]| Crater { centre: [x, y, z], radius, depth }).collect();
        let terrain =
            TerrainState { craters, origin, seconds: self.rate.time_of(saved.steps), ..TerrainState::default() };
        let ledger = json::parse(&saved.ledger).map_err(|cause| SAVE.error(format!("has a broken ledger: {cause}")))?;
        Ok(Loaded {
            counts: (saved.steps, saved.next_body, saved.next_piece),
            terrain,
            ledger,
            physics,
            bodies,
            pieces,
        })
    }

    pub(crate) fn adopt(&mut self, loaded: Loaded) {
        self.terrain.restore(loaded.terrain);
        (self.steps, self.next_body, self.next_piece) = loaded.counts;
        (self.ledger, self.physics, self.bodies, self.pieces) =
            (loaded.ledger, loaded.physics, loaded.bodies, loaded.pieces);
        (self.obstacles, self.events, self.untold) = Default::default();
        self.physics.put_on(&self.terrain);
    }
}

impl SavedFlesh {
    fn set_moving(&self, puppet: &Puppet, physics: &mut Dynamics) {
        for (handle, motion) in puppet.handles().zip(&self.velocities_spins) {
            let [velocity, spin] = motion.map(|vector| Vec3::from(vector).clamp_length_max(200.0));
            physics.bodies[handle].set_linvel(velocity, true);
            physics.bodies[handle].set_angvel(spin, true);
        }
    }

    fn build_piece(&self, catalog: &Catalog, hulls: &mut Hulls, physics: &mut Dynamics) -> Result<Piece, Error> {
        self.figure.open(catalog, |figure| {
            let (id, desc) =
                figure.piece.zip(PieceDesc::of(&figure)).ok_or_else(|| SAVE.error("has a piece with no shape"))?;
            let cut = (desc, Limbs::resumed(figure.segments, self.strains));
            let mut piece = Piece::new(id, (&figure, &Past::default()), cut, Vec3::ZERO, hulls, physics);
            piece.presence = Presence(figure.presence);
            self.set_moving(&piece.puppet, physics);
            Ok(piece)
        })
    }
}

impl SavedBody {
    fn build(&self, catalog: &Catalog, physics: &mut Dynamics) -> Result<Body, Error> {
        self.flesh.figure.open(catalog, |figure| {
            let ([feet, goal], [yaw, speed, phase]) = (self.feet_goal.map(Vec3::from), self.yaw_speed_phase);
            let idle = self.idle_clip.as_ref().and_then(|name| figure.model.clip(name).ok());
            let mut walker = Walker::new(figure.model, feet, yaw, idle, phase);
            (walker.goal, walker.crawls) = ((speed > 0.0).then_some((goal, speed.min(100.0))), self.crawls);
            let is_whole = figure.segments.contains(gristle_core::Segment::Torso);
            let fate = match figure.state {
                _ if !is_whole => return Err(SAVE.error("has a body with no torso")),
                BodyState::Dead if figure.bones.is_empty() => Fate::Gone,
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
                limbs: Limbs::resumed(figure.segments, self.flesh.strains),
                walker,
                fate,
                bones: figure.bones.to_vec(),
                past: Past::default(),
                presence: Presence(figure.presence),
                driven: self.driven.then(|| figure.bones.to_vec()),
            })
        })
    }
}
