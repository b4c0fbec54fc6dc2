//! The section of a save for what weapons' and profiles' own data leaves: burns, lodged things, parts, fluids, and how long
//! corpses have lain. Its records never change: see [`crate::stored::Section`].

use glam::Quat;
use serde::{Deserialize, Serialize};

use super::read::{self, Fits};
use super::records::SavedPoint;
use super::write;
use crate::gore::State;
use crate::gore::body::{Ball, Lodged};
use crate::gore::veil::Remains;
use crate::rigid::MeshRef;
use crate::stored::{impossible, sane};
use crate::{BodyId, Color, Error, LoadReport, PieceId};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedAuthored {
    burns: Vec<SavedBurn>,
    /// For each body that has any: the share of its health that it has lost with no blood.
    spared: Vec<(u32, f32)>,
    lodged: Vec<SavedLodged>,
    /// For each saved gib: the hash of its mesh's name, and which of that name's it is.
    gib_meshes: Vec<Option<(u64, u32)>>,
    /// The latest first.
    fluids: Vec<SavedFluid>,
    /// Each corpse's or piece's numbers, and its age.
    remains: Vec<(u32, Option<u32>, u64)>,
}

#[derive(Serialize, Deserialize)]
struct SavedBurn {
    body: u32,
    #[serde(deserialize_with = "sane")]
    centre: [f32; 3],
    #[serde(deserialize_with = "sane")]
    radius_and_depth: [f32; 2],
    color: Option<[u8; 3]>,
    age: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedLodged {
    body: u32,
    mesh: (u64, u32),
    point: SavedPoint,
    #[serde(deserialize_with = "sane")]
    turn: [f32; 4],
    #[serde(deserialize_with = "sane")]
    depth: f32,
    has_bled: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedFluid {
    color: [u8; 3],
    /// A drying time of 0 is the settings'.
    #[serde(deserialize_with = "sane")]
    dry_time_thickness_and_glow: [f32; 3],
}

impl SavedAuthored {
    pub fn of(state: &State) -> Self {
        let now = state.context.now;
        let burns = state.victims.iter().flat_map(|victim| {
            victim.marks.burns.iter().map(|ball| SavedBurn {
                body: victim.body.0,
                centre: ball.centre.into(),
                radius_and_depth: [ball.radius, ball.depth],
                color: ball.color.map(|color| color.0),
                age: now - ball.heated,
            })
        });
        let lodged = |&Lodged { body, mesh, point, turn, depth, has_bled }| SavedLodged {
            body: body.0,
            mesh: (mesh.name, mesh.index),
            point: write::point(point),
            turn: turn.into(),
            depth,
            has_bled,
        };
        let fluids = state.context.fluids.iter().map(|fluid| SavedFluid {
            color: fluid.color.0,
            dry_time_thickness_and_glow: [fluid.dry_time.unwrap_or(0.0), fluid.thickness, fluid.glow],
        });
        let remains = |each: &Remains| (each.body.0, each.piece.map(|piece| piece.0), now - each.since);
        Self {
            burns: burns.collect(),
            spared: state
                .poses
                .iter()
                .filter(|posed| posed.spared > 0.0)
                .map(|posed| (posed.body.0, posed.spared))
                .collect(),
            lodged: state.lodged.0.iter().map(lodged).collect(),
            gib_meshes: state.gibs.lasting().map(|gib| gib.look.mesh.map(|mesh| (mesh.name, mesh.index))).collect(),
            fluids: fluids.collect(),
            remains: state.veil.0.iter().map(remains).collect(),
        }
    }

    pub fn mesh_of_gib(&self, gib: usize) -> Option<MeshRef> {
        self.gib_meshes.get(gib).copied().flatten().map(|(name, index)| MeshRef { name, index })
    }

    /// It comes after the figures, and before their marks.
    pub fn spare(&self, state: &mut State) {
        for &(body, share) in self.spared.iter().filter(|(_, share)| share.is_finite()) {
            state.poses.get_mut(BodyId(body), None).into_iter().for_each(|posed| posed.spare(share));
        }
    }

    pub fn add_to(&self, state: &mut State, fits: &Fits, report: &mut LoadReport) -> Result<(), Error> {
        let now = state.context.now;
        for &SavedBurn { body, centre, radius_and_depth: [radius, depth], color, age } in &self.burns {
            if radius <= 0.0 || depth <= 0.0 {
                return Err(impossible("a burn of no size"));
            }
            let Some(fit) = fits.get(&BodyId(body)) else { continue };
            let ball = Ball {
                centre: glam::Vec3::from(centre) * fit.growth,
                radius: radius * fit.growth,
                depth,
                color: color.map(Color),
                heated: now.saturating_sub(age),
            };
            state.victims.entry(BodyId(body), &state.context).marks.burns.put_back(ball);
        }
        for &SavedLodged { body, mesh: (name, index), ref point, turn, depth, has_bled } in &self.lodged {
            let point = read::point(point)?;
            let found = fits.get(&BodyId(body)).and_then(|fit| fit.skin_point(point));
            let turn = glam::Vec4::from(turn).try_normalize().ok_or_else(|| impossible("a rotation that is none"))?;
            report.marks += usize::from(found.is_none());
            state.lodged.0.extend(found.map(|(point, moved)| {
                let turn = moved * Quat::from_vec4(turn);
                Lodged { body: BodyId(body), mesh: MeshRef { name, index }, point, turn, depth, has_bled }
            }));
        }
        for &SavedFluid { color, dry_time_thickness_and_glow: [dry_time, thickness, glow] } in self.fluids.iter().rev()
        {
            let dry_time = (dry_time > 0.0).then(|| dry_time.max(0.1));
            state.context.fluids.insert(Color(color), dry_time, thickness.clamp(0.25, 16.0), glow.clamp(0.0, 16.0));
        }
        state.veil.0.extend(self.remains.iter().map(|&(body, piece, age)| Remains {
            body: BodyId(body),
            piece: piece.map(PieceId),
            since: now.saturating_sub(age),
            seen: now,
        }));
        state.veil.0.sort_by_key(|remains| (remains.body, remains.piece));
        Ok(())
    }
}
