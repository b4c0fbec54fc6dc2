//! The game: it keeps health and moves what comes off, and tells Gristle once each step.

use std::sync::Arc;

use anyhow::Result;
use glam::{Affine3A, Quat, Vec3};
use gristle_core::{
    BodyId, BodyState, Bone, BoneMatrix, Event, EventId, EventKind, Figure, Gore, Hit, Limbs, Model, PieceDesc,
    PieceId, Profile, Rules, Segment, StepRate, Surroundings,
};

use crate::puppet;
use crate::room::Room;

const BODY: BodyId = BodyId(0);
/// The step, weapon, segment, place and damage of each blow.
const BLOWS: [(u64, &str, Segment, [f32; 3], f32); 3] = [
    (20, "blade", Segment::Torso, [-0.03, 1.3, 0.16], 20.0),
    (45, "blade", Segment::ArmL, [0.25, 1.3, 0.05], 25.0),
    (70, "shotgun", Segment::Torso, [0.06, 1.08, 0.13], 46.0),
];

pub struct Game {
    pub gore: Gore,
    /// The model that Gristle knows, and a coarse one that it does not.
    pub models: [Arc<Model>; 2],
    rules: Arc<Rules>,
    profile: Arc<Profile>,
    skeleton: Vec<Bone>,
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

impl Game {
    pub fn new() -> Result<Self> {
        let (rules, fine) = (Rules::builtin(), puppet::describe(24, 5));
        let models = [Model::new(&fine)?, Model::new(&puppet::describe(8, 1))?];
        Ok(Self {
            gore: Gore::new(&rules, StepRate::default(), 3),
            profile: rules.profile("human")?.clone(),
            limbs: Limbs::new(&models[0]),
            skeleton: fine.bones,
            pose: Vec::new(),
            health: 100.0,
            pieces: Vec::new(),
            steps: 0,
            models,
            rules,
        })
    }

    /// The body, then each piece.
    pub fn figures(&self) -> Vec<Figure<'_>> {
        figures(&self.models[0], &self.profile, (&self.pose, &self.limbs, self.health), &self.pieces)
    }

    pub fn step(&mut self) -> Result<()> {
        let dt = StepRate::default().seconds();
        self.steps += 1;
        self.models[0].pose(&puppet::animate(&self.skeleton, self.steps as f32 * dt), &mut self.pose)?;
        let happened = self.fight()?;
        self.pieces.iter_mut().for_each(|piece| piece.step(dt));

        let event = |(sequence, kind)| Event { id: EventId { step: self.steps, source: BODY.0, sequence }, kind };
        let events: Vec<Event> = (0..).zip(happened).map(event).collect();
        let mut around = Surroundings::default();
        around.scenery = Some(&Room);
        self.gore.step(
            &events,
            figures(&self.models[0], &self.profile, (&self.pose, &self.limbs, self.health), &self.pieces),
            around,
        );
        for cue in self.gore.cues() {
            println!("sound: {:?} at {:.2?}, strength {:.2}", cue.kind, cue.at, cue.strength);
        }
        Ok(())
    }

    fn fight(&mut self) -> Result<Vec<EventKind>> {
        let mut happened = Vec::new();
        for (_, weapon, segment, at, damage) in BLOWS.into_iter().filter(|blow| blow.0 == self.steps) {
            let mut hit = Hit::new(BODY, segment, at, [-0.3, 0.0, -1.0], self.rules.weapon(weapon)?);
            (hit.damage, self.health) = (damage, self.health - damage);
            let figure = Figure::new(BODY, &self.models[0], &self.profile, &self.pose);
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
