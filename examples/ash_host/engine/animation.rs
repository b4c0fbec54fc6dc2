//! The engine's own animation: a stride that needs no clip, on limbs that it finds by their names.

use glam::{Mat4, Quat, Vec3};

use super::mesh::Asset;

/// The endings of the names of the left arm, right arm, left thigh and right thigh, in two common rigs.
const LIMBS: [[&str; 2]; 4] =
    [["LeftArm", "upperarm_l"], ["RightArm", "upperarm_r"], ["LeftUpLeg", "thigh_l"], ["RightUpLeg", "thigh_r"]];
/// The way that the left arm hangs.
const HANGING: Vec3 = Vec3::new(0.42, -1.0, 0.0);

/// Where each node is in the world, with the arms swung forward by `swing` radians and the legs by half as much.
pub fn stride(asset: &Asset, world_from_model: Mat4, swing: f32) -> Vec<Mat4> {
    let at_rest = |node| asset.model_from_node(node, |_| Mat4::IDENTITY);
    let mut turns = vec![Mat4::IDENTITY; asset.nodes.len()];
    for (index, endings) in LIMBS.into_iter().enumerate() {
        let found = asset.nodes.iter().position(|node| endings.iter().any(|ending| node.name.ends_with(ending)));
        let Some(node) = found else { continue };
        let Some(child) = asset.nodes.iter().position(|child| child.parent == Some(node)) else { continue };
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let joint = at_rest(node).w_axis.truncate();
        let along = (at_rest(child).w_axis.truncate() - joint).normalize_or(Vec3::NEG_Y);
        let lowered = Quat::from_rotation_arc(along, HANGING.with_x(HANGING.x * side).normalize());
        let turn = match index {
            0 | 1 => Quat::from_rotation_x(-swing * side) * lowered,
            _ => Quat::from_rotation_x(swing * side / 2.0),
        };
        turns[node] =
            at_rest(node).inverse() * Mat4::from_rotation_translation(turn, joint - turn * joint) * at_rest(node);
    }
    (0..asset.nodes.len()).map(|node| world_from_model * asset.model_from_node(node, |node| turns[node])).collect()
}
