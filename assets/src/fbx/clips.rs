//! An FBX file's takes, and which blend shapes they play.

use std::collections::BTreeMap;

use gristle_core::{Bone, Channel, ClipDesc, Keys, ModelDesc, Morph, MorphChannel};

use super::{allocator, quaternion, vector};
use crate::mirrors::match_rest_scale;
use crate::model::KeptMorphs;
use crate::skinning::rescales;

/// Adds every take that moves something, and a morph with no shifts for each blend shape that is `kept`. Returns the
/// index of each morph, by the element id of its blend channel.
pub(super) fn add_clips(
    scene: &ufbx::Scene,
    kept: KeptMorphs,
    desc: &mut ModelDesc,
) -> Result<BTreeMap<u32, usize>, String> {
    let blends: BTreeMap<u32, &ufbx::BlendChannel> =
        scene.blend_channels.iter().map(|blend| (blend.element.element_id, &**blend)).collect();
    let mut morph_of_blend = BTreeMap::new();
    let mut index_of = |blend: &ufbx::BlendChannel, desc: &mut ModelDesc| {
        *morph_of_blend.entry(blend.element.element_id).or_insert_with(|| {
            desc.morphs.push_mut(Morph::new(blend.element.name.to_string(), Vec::new())).rest_weight =
                blend.weight as f32;
            desc.morphs.len() - 1
        })
    };
    blends.values().filter(|blend| kept.has(&blend.element.name)).for_each(|blend| _ = index_of(blend, desc));
    for stack in &scene.anim_stacks {
        let name = stack.element.name.rsplit('|').next().unwrap_or_default().to_owned();
        let options = ufbx::BakeOpts {
            temp_allocator: allocator(),
            result_allocator: allocator(),
            trim_start_time: true,
            ..Default::default()
        };
        let baked = ufbx::bake_anim(scene, &stack.anim, options)
            .map_err(|error| format!("clip {name:?}: {}", error.description))?;
        let mut clip = ClipDesc::new(name, baked.nodes.iter().flat_map(|node| channels(node, &desc.bones)).collect());
        for element in &baked.elements {
            let percent = element.props.iter().find(|prop| &*prop.name == "DeformPercent");
            let Some((blend, percent)) = blends.get(&element.element_id).zip(percent) else { continue };
            let (times, weights): (_, Vec<f32>) =
                percent.keys.iter().map(|key| (key.time as f32, (key.value.x / 100.0) as f32)).unzip();
            if weights.iter().any(|&weight| weight != blend.weight as f32) {
                clip.morphs.push(MorphChannel::new(index_of(blend, desc), times, weights));
            }
        }
        // Most exporters add a take that moves nothing.
        desc.clips.extend((!clip.channels.is_empty() || !clip.morphs.is_empty()).then_some(clip));
    }
    Ok(morph_of_blend)
}

fn channels(node: &ufbx::BakedNode, bones: &[Bone]) -> impl Iterator<Item = Channel> + use<> {
    let bone = node.typed_id as usize;
    let vectors = |keys: &[ufbx::BakedVec3]| -> (Vec<f32>, Vec<[f32; 3]>) {
        keys.iter().map(|key| (key.time as f32, vector(key.value).to_array())).unzip()
    };
    let (moved, offsets) = vectors(&node.translation_keys);
    let (scaled, scales) = vectors(&node.scale_keys);
    let (turned, turns) = node.rotation_keys.iter().map(|key| (key.time as f32, quaternion(key.value))).unzip();
    let mut rotation = Channel { bone, times: turned, keys: Keys::Rotation(turns) };
    if let Some(&scale) = scales.first() {
        match_rest_scale(&mut rotation, &bones[bone], scale.into());
    }
    let scale = rescales(&bones[bone], &scales).then_some(Channel { bone, times: scaled, keys: Keys::Scale(scales) });
    let all = [Channel { bone, times: moved, keys: Keys::Translation(offsets) }, rotation].into_iter().chain(scale);
    all.filter(|channel| !channel.times.is_empty())
}
