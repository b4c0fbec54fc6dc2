//! What the game's thread hands to the render thread for one frame, and the draw calls that come of it.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use ash::vk;
use glam::{Mat4, Vec3};
use gristle_core::{BodyId, BodyState, Character, Matrix, Receiver, Snapshot};

use super::pipelines::Includes;

#[derive(Default)]
pub struct Packet {
    pub snapshot: Snapshot,
    /// For each body that the game animates, the joint matrices of each mesh.
    pub animated: BTreeMap<BodyId, Vec<Vec<Matrix>>>,
    /// Side by side.
    pub cameras: Vec<Camera>,
    pub style: Style,
}

#[derive(Clone)]
pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    /// Those of the character's meshes that it shows.
    pub meshes: Range<usize>,
}

impl Camera {
    /// Its view and its projection.
    pub fn matrices(&self, size: vk::Extent2D) -> [Mat4; 2] {
        let aspect = size.width as f32 / size.height as f32;
        let projection = glam::camera::rh::proj::directx::perspective(0.78, aspect, 0.1, 50.0);
        let flip = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
        [glam::camera::rh::view::look_at_mat4(self.eye, self.target, Vec3::Y), flip * projection]
    }
}

/// Which of Gristle's ways the engine takes.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Style {
    /// How what has been cut off is hidden
    #[arg(long, default_value = "include")]
    pub cuts: Cuts,
    /// What draws blood and wounds on bodies
    #[arg(long, default_value = "pass")]
    pub wounds: Wounds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Cuts {
    /// The engine's shaders call `gristle_discards`
    #[default]
    Include,
    /// It draws ranges of its indices
    Ranges,
    /// Its joint matrices collapse
    Collapse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Wounds {
    /// Gristle's skin pass
    #[default]
    Pass,
    /// The engine's material calls `gristle_surface`
    Material,
}

/// One mesh of one body or piece.
pub struct Call {
    pub mesh: usize,
    pub ranges: Vec<Range<u32>>,
    pub includes: Includes,
    pub constants: [u32; 4],
    pub first_joint: u32,
    pub receiver: Receiver,
}

impl Packet {
    /// The calls that draw every body and piece. Their joint matrices are appended to `joints`.
    pub fn calls(&self, character: &Character, joints: &mut Vec<Matrix>) -> Result<Vec<Call>> {
        let Style { cuts, wounds } = self.style;
        let mut calls = Vec::new();
        let mut matrices = Vec::new();
        for draw in self.snapshot.frame().draws() {
            // The living are the game's own to move. Corpses and pieces are Gristle's.
            let animated =
                self.animated.get(&draw.body).filter(|_| draw.piece.is_none() && draw.state != BodyState::Dead);
            for (index, mesh) in character.meshes().iter().enumerate() {
                match animated {
                    Some(own) => matrices.clone_from(&own[index]),
                    None => mesh.joint_matrices(&draw, &mut matrices)?,
                }
                if cuts == Cuts::Collapse {
                    mesh.collapse_joints(&draw, &mut matrices)?;
                }
                let segments = if cuts == Cuts::Ranges { draw.segments } else { draw.model.segments() };
                calls.push(Call {
                    mesh: index,
                    ranges: mesh.index_ranges(segments).collect(),
                    includes: Includes {
                        cuts: cuts == Cuts::Include && !draw.is_whole(),
                        wounds: wounds == Wounds::Material && draw.is_marked(),
                    },
                    constants: draw.constants,
                    first_joint: joints.len() as u32,
                    receiver: Receiver::body(draw.body),
                });
                joints.append(&mut matrices);
            }
        }
        Ok(calls)
    }
}
