//! The rigid meshes that a view sees: gibs that are parts, and things that are lodged in bodies.

use std::sync::Arc;

use glam::{Affine3A, Vec3};

use super::flesh::shown_gibs;
use super::layout::RigidInstance;
use super::{Arena, Camera, Span};
use crate::frame::Shown;
use crate::rolls::Key;
use crate::{Frame, GibKind, Preset, RigidMesh, View};

/// The share of a gib that is smeared with its body's blood.
const GIB_SMEARING: f32 = 0.3;
/// Metres of a lodged thing outside the skin that are drenched.
const DRENCHED: f32 = 0.025;
/// The place along a mesh from which one that has no blood on it is drenched.
const NOWHERE: f32 = 1e3;

#[derive(Default)]
pub struct RigidPlan {
    pub draws: Vec<(Arc<RigidMesh>, Span)>,
    pending: Vec<(Arc<RigidMesh>, RigidInstance)>,
}

impl RigidPlan {
    /// Returns the number of things in view.
    pub fn fill(&mut self, frame: &Frame, view: &View, camera: &Camera, arena: &mut Arena) -> u32 {
        self.draws.clear();
        let Some(gore) = frame.gore else { return 0 };
        self.add_gibs(gore, frame, view, camera, arena);
        self.add_lodged(gore, frame, camera, arena);
        self.pending.sort_unstable_by_key(|(mesh, instance)| (Arc::as_ptr(mesh), instance.first_row));
        for run in self.pending.chunk_by(|a, b| Arc::ptr_eq(&a.0, &b.0)) {
            self.draws.push((run[0].0.clone(), arena.write(run.iter().map(|(_, instance)| *instance))));
        }
        self.pending.drain(..).len() as u32
    }

    fn add_gibs(&mut self, gore: Shown, frame: &Frame, view: &View, camera: &Camera, arena: &mut Arena) {
        let steps = camera.steps_since(frame);
        for (gib, record, centre) in shown_gibs(frame, view, camera, Some(GibKind::Part)) {
            let Some(mesh) = record.look.mesh.and_then(|mesh| gore.context.meshes.get(mesh)) else { continue };
            let moved = Vec3::from(record.state.transform.position) - Vec3::from(record.previous.position);
            let turn_back = record.previous.quat() * record.state.transform.quat().inverse();
            let placed = |steps: f32| {
                let turn = glam::Quat::IDENTITY.lerp(turn_back, steps) * gib.transform.quat();
                Affine3A::from_rotation_translation(turn, centre - moved * steps) * mesh.gib_from_mesh(gib.half_size[0])
            };
            let dryness = frame.dryness_of(record.look.color, record.look.born);
            let instance = RigidInstance {
                first_row: arena.write_transforms([placed(0.0), placed(steps)]),
                absorption_dryness: gore.context.shown(record.look.color).absorption().extend(dryness).into(),
                drenched_smeared_seed: [NOWHERE, GIB_SMEARING, record.look.key.named("look").rolls().unit()],
            };
            self.pending.push((mesh.clone(), instance));
        }
    }

    fn add_lodged(&mut self, gore: Shown, frame: &Frame, camera: &Camera, arena: &mut Arena) {
        for lodged in gore.lodged.iter().filter(|_| gore.context.settings.preset != Preset::None) {
            let holder = gore.poses.holder_of(lodged.body, &lodged.point);
            let Some((posed, mesh)) = holder.zip(gore.context.meshes.get(lodged.mesh)) else { continue };
            // It shrinks into its wound as its body fades.
            let rest_from_mesh = lodged.rest_from_mesh(mesh, posed.size / posed.presence.max(f32::EPSILON));
            let [now, before] = [0.0, camera.steps_since(frame)].map(|earlier| {
                lodged.point.blend(|bone| posed.bone_at(bone, frame.blend, earlier, camera.eye)) * rest_from_mesh
            });
            let (centre, radius) = mesh.ball();
            if !camera.sees(now.transform_point3(centre), radius) {
                continue;
            }
            let is_bloody = lodged.has_bled && gore.context.bleeds();
            let blood = gore.context.shown(gore.context.color_of(&posed.profile));
            let drenched = if is_bloody { mesh.tip().z - lodged.depth - DRENCHED } else { NOWHERE };
            let seed = Key(lodged.point.rest.x.to_bits().into()).rolls().unit();
            let instance = RigidInstance {
                first_row: arena.write_transforms([now, before]),
                absorption_dryness: blood.absorption().extend(0.0).into(),
                drenched_smeared_seed: [drenched, 0.0, seed],
            };
            self.pending.push((mesh.clone(), instance));
        }
    }
}
