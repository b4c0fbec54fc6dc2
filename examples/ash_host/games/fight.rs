//! The common case, through [`Gristle`]: the game animates two of its characters. One loses an arm, and one is shot dead.

use std::time::Duration;

use anyhow::{Result, ensure};
use glam::{Mat4, Quat, Vec3};
use gristle_physics::prelude::*;

use super::{Game, play_sounds};
use crate::engine::mesh::Asset;
use crate::engine::packet::{Camera, Packet};
use crate::engine::{animation, room};

/// Where each body stands, and the way that it faces.
const PLACES: [(Vec3, f32); 2] = [(Vec3::new(-0.35, 0.0, 0.3), -0.25), (Vec3::new(0.85, 0.0, -0.35), -0.5)];
/// Metres from soles to crown.
const HEIGHT: f32 = 1.8;
const EYE: Vec3 = Vec3::new(0.9, 1.5, 2.7);
const LOOKED_AT: Vec3 = Vec3::new(0.1, 0.85, 0.0);

enum Action {
    /// With a weapon, at a point that is given from the body's feet.
    Shoot(&'static str, Vec3),
    Sever(Segment),
    Kill,
}

/// The second at which each thing happens, and to which body.
const SCRIPT: [(f32, usize, Action); 6] = [
    (0.2, 1, Action::Shoot("shotgun", Vec3::new(0.0, 1.3, 0.0))),
    (0.3, 0, Action::Shoot("blade", Vec3::new(-0.05, 1.33, 0.0))),
    (0.5, 1, Action::Kill),
    (0.7, 0, Action::Sever(Segment::ArmL)),
    (0.9, 0, Action::Shoot("pistol", Vec3::new(0.05, 1.1, 0.0))),
    (1.2, 0, Action::Shoot("pistol", Vec3::new(-0.1, 0.7, 0.0))),
];

pub struct Fight {
    gristle: Gristle,
    asset: Asset,
    character: Character,
    /// What makes the asset as tall as a person.
    scale: f32,
    bodies: Vec<BodyId>,
    seconds: f32,
}

impl Fight {
    pub fn new(asset: Asset) -> Result<Self> {
        let mut gristle = Gristle::new(room::level())?;
        let character = gristle.register(&asset.for_gristle()?)?;
        character.model().warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        gristle.set_camera(EYE, LOOKED_AT - EYE)?;
        let scale = HEIGHT / height_of(&asset)?;
        let mut fight = Self { gristle, asset, character, scale, bodies: Vec::new(), seconds: 0.0 };
        for index in 0..PLACES.len() {
            let matrices = fight.animate(index);
            fight.bodies.push(fight.gristle.add_body(&fight.character, &matrices[0])?);
        }
        Ok(fight)
    }

    /// The joint matrices of each of a body's meshes.
    fn animate(&self, body: usize) -> Vec<Vec<Matrix>> {
        let (place, yaw) = PLACES[body];
        let entity = Mat4::from_scale_rotation_translation(Vec3::splat(self.scale), Quat::from_rotation_y(yaw), place);
        self.asset.joint_matrices(&animation::stride(&self.asset, entity, 0.15 * libm::sinf(self.seconds * 2.0)))
    }
}

/// The top of an asset as it stands.
fn height_of(asset: &Asset) -> Result<f32> {
    let matrices = asset.joint_matrices(&animation::stride(asset, Mat4::IDENTITY, 0.0));
    let tops = asset.meshes.iter().zip(&matrices).flat_map(|(mesh, matrices)| {
        mesh.vertices.iter().filter_map(|vertex| {
            let matrix = Mat4::from_cols_array_2d(matrices.get(usize::from(vertex.joints[0]))?);
            Some(matrix.transform_point3(vertex.position.into()).y)
        })
    });
    let top = tops.fold(0.0, f32::max);
    ensure!(top > 0.0, "the model is below its origin");
    Ok(top)
}

impl Game for Fight {
    fn character(&self) -> (&Asset, &Character) {
        (&self.asset, &self.character)
    }

    fn frame(&mut self, elapsed: Duration, packet: &mut Packet) -> Result<()> {
        let due = self.seconds..self.seconds + elapsed.as_secs_f32();
        self.seconds = due.end;
        for (index, &body) in self.bodies.iter().enumerate() {
            let matrices = self.animate(index);
            self.gristle.pose(body, &self.character, &matrices[0])?;
            packet.animated.insert(body, matrices);
        }
        for (_, index, action) in SCRIPT.iter().filter(|(second, ..)| due.contains(second)) {
            let (body, feet) = (self.bodies[*index], PLACES[*index].0);
            let outcome = match *action {
                Action::Shoot(weapon, at) => {
                    self.gristle.shoot(feet + at + Vec3::Z * 4.0, Vec3::NEG_Z, weapon).map(drop)
                }
                Action::Sever(segment) => self.gristle.sever(body, segment),
                Action::Kill => self.gristle.kill(body),
            };
            outcome.unwrap_or_else(|error| eprintln!("warning: {error}"));
        }
        self.gristle.step(elapsed);
        self.gristle.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        play_sounds(self.gristle.cues());
        self.gristle.snapshot(&mut packet.snapshot);
        packet.cameras = vec![Camera { eye: EYE, target: LOOKED_AT, meshes: 0..self.asset.meshes.len() }];
        Ok(())
    }
}
