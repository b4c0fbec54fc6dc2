//! A game with its own health, physics and ray casts, which uses `gristle-core` and not `gristle-physics`. It shows its
//! body twice: finely on the left, and on the right by a coarse mesh that the model was not made from.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use glam::{Affine3A, Mat4, Quat, Vec3};
use gristle_core::{
    Accumulator, BodyId, BodyState, BoneMatrix, Cast, Character, Event, EventId, EventKind, Figure, Gore, Hit, Limbs,
    Matrix, Model, ModelDesc, PieceDesc, PieceId, Profile, Rules, Scenery, Segment, StepRate, SurfaceHit, SurfaceId,
    Surroundings,
};

use super::{Game, play_sounds, puppet};
use crate::engine::mesh::Asset;
use crate::engine::packet::{Camera, Packet};
use crate::engine::{animation, room};

const BODY: BodyId = BodyId(0);
/// The step, weapon, segment, place and damage of each blow.
const BLOWS: [(u64, &str, Segment, [f32; 3], f32); 3] = [
    (20, "blade", Segment::Torso, [-0.03, 1.3, 0.16], 20.0),
    (45, "blade", Segment::ArmL, [0.25, 1.3, 0.05], 25.0),
    (70, "shotgun", Segment::Torso, [0.06, 1.08, 0.13], 46.0),
];

/// The game's own ray casts.
struct Room;

impl Scenery for Room {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (cast, hit) in casts.iter().zip(hits) {
            let met = (0..).zip(room::PLANES).filter_map(|(id, (normal, offset))| {
                let [start, end] = [cast.from, cast.to].map(|point| normal.dot(point.into()) - offset - cast.radius);
                (end <= 0.0 && end < start)
                    .then(|| SurfaceHit::new((start / (start - end)).max(0.0), normal, SurfaceId(id)))
            });
            *hit = met.min_by(|a, b| a.share.total_cmp(&b.share));
        }
    }
}

pub struct OwnPhysics {
    gore: Gore,
    asset: Asset,
    character: Character,
    clock: Accumulator,
    rules: Arc<Rules>,
    profile: Arc<Profile>,
    pose: Vec<BoneMatrix>,
    limbs: Limbs,
    health: f32,
    pieces: Vec<Piece>,
    steps: u64,
}

struct Piece {
    desc: PieceDesc,
    /// The pose that it came off in, and the one that it has now.
    poses: [Vec<BoneMatrix>; 2],
    centre: Vec3,
    turn: Quat,
}

impl Piece {
    /// Falls, and topples until it lies flat.
    fn step(&mut self, dt: f32) {
        self.desc.velocity[1] -= 9.81 * dt;
        self.centre += Vec3::from(self.desc.velocity) * dt;
        self.turn = self.turn.rotate_towards(Quat::from_rotation_y(-0.7) * Quat::from_rotation_z(1.2), 3.0 * dt);
        let lowest = self
            .desc
            .hulls
            .iter()
            .flat_map(|(_, points)| points)
            .map(|&point| (self.turn * Vec3::from(point)).y)
            .fold(0.0, f32::min);
        if self.centre.y + lowest < 0.0 {
            (self.centre.y, self.desc.velocity) = (-lowest, [0.0; 3]);
        }
        let moved = Affine3A::from_rotation_translation(self.turn, self.centre)
            * Affine3A::from_translation(-Vec3::from(self.desc.centre));
        self.poses[1] =
            self.poses[0].iter().map(|bone| (moved * Affine3A::from_cols_array_2d(bone)).to_cols_array_2d()).collect();
    }
}

impl Game for OwnPhysics {
    fn character(&self) -> (&Asset, &Character) {
        (&self.asset, &self.character)
    }

    fn frame(&mut self, elapsed: Duration, packet: &mut Packet) -> Result<()> {
        (0..self.clock.advance(elapsed)).try_for_each(|_| self.step())?;
        packet.snapshot.fill(&self.gore.frame(self.clock.blend()));
        // The frame has a pose of its own, between those of two steps.
        let matrices = self.animate(self.steps as f32 - 1.0 + self.clock.blend());
        let mut drawn = Vec::new();
        self.character.pose(&matrices[0], &mut drawn)?;
        packet.snapshot.set_pose(BODY, None, &drawn)?;
        packet.animated.insert(BODY, matrices);
        let camera = |meshes| Camera { eye: Vec3::new(1.0, 1.6, 2.6), target: Vec3::new(0.15, 0.78, 0.0), meshes };
        packet.cameras = vec![camera(0..1), camera(1..2)];
        Ok(())
    }
}

impl OwnPhysics {
    pub fn new() -> Result<Self> {
        let rules = Rules::builtin();
        let asset = puppet::asset();
        let meshes = asset.for_gristle()?;
        let model = Model::new(&ModelDesc::of_meshes(&meshes[..1])?)?;
        let mut game = Self {
            gore: Gore::new(&rules, StepRate::default(), 3),
            character: Character::with_model(&model, &meshes)?,
            asset,
            clock: Accumulator::new(StepRate::default(), 8),
            profile: rules.profile("human")?.clone(),
            limbs: Limbs::new(&model),
            pose: Vec::new(),
            health: 100.0,
            pieces: Vec::new(),
            steps: 0,
            rules,
        };
        // A body is in no snapshot until a step has had it.
        game.step()?;
        Ok(game)
    }

    /// The joint matrices of each mesh, after some steps.
    fn animate(&self, steps: f32) -> Vec<Vec<Matrix>> {
        let swing = 0.25 * libm::sinf(steps * StepRate::default().seconds() * 2.0);
        self.asset.joint_matrices(&animation::stride(&self.asset, Mat4::IDENTITY, swing))
    }

    fn step(&mut self) -> Result<()> {
        let dt = StepRate::default().seconds();
        self.steps += 1;
        self.character.pose(&self.animate(self.steps as f32)[0], &mut self.pose)?;
        let happened = self.fight()?;
        self.pieces.iter_mut().for_each(|piece| piece.step(dt));

        let event = |(sequence, kind)| Event { id: EventId { step: self.steps, source: BODY.0, sequence }, kind };
        let events: Vec<Event> = (0..).zip(happened).map(event).collect();
        let mut around = Surroundings::default();
        around.scenery = Some(&Room);
        self.gore.step(
            &events,
            figures(self.character.model(), &self.profile, (&self.pose, &self.limbs, self.health), &self.pieces),
            around,
        );
        play_sounds(self.gore.cues());
        Ok(())
    }

    fn fight(&mut self) -> Result<Vec<EventKind>> {
        let mut happened = Vec::new();
        for (_, weapon, segment, at, damage) in BLOWS.into_iter().filter(|blow| blow.0 == self.steps) {
            let mut hit = Hit::new(BODY, segment, at, [-0.3, 0.0, -1.0], self.rules.weapon(weapon)?);
            (hit.damage, self.health) = (damage, self.health - damage);
            let figure = Figure::new(BODY, self.character.model(), &self.profile, &self.pose);
            let parts = self.limbs.strain(&figure, segment, damage * hit.weapon.sever);
            happened.push(EventKind::Hit(hit));
            if let Some((desc, _)) = parts.then(|| self.limbs.lose(&figure, segment)).flatten() {
                self.pieces.push(Piece {
                    centre: desc.centre.into(),
                    desc,
                    poses: [self.pose.clone(), Vec::new()],
                    turn: Quat::IDENTITY,
                });
                self.gore.throw_gibs([0.35, 1.0, 0.4], 5, 0.5, None)?;
                happened.push(EventKind::Severed { body: BODY, segment });
            }
        }
        Ok(happened)
    }
}

fn figures<'a>(
    model: &'a Arc<Model>,
    profile: &'a Arc<Profile>,
    (pose, limbs, health): (&'a [BoneMatrix], &Limbs, f32),
    pieces: &'a [Piece],
) -> Vec<Figure<'a>> {
    let mut body = Figure::new(BODY, model, profile, pose);
    (body.segments, body.health) = (limbs.present(), health);
    let pieces = (0..).zip(pieces).map(|(id, piece)| {
        let mut figure = Figure::new(BODY, model, profile, &piece.poses[1]);
        (figure.piece, figure.segments, figure.state) = (Some(PieceId(id)), piece.desc.segments, BodyState::Dead);
        figure
    });
    [body].into_iter().chain(pieces).collect()
}
