//! A character's clips, and which morph targets they play.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use gltf::animation::{Property, Sampler};
use gltf::json::validation::Checked;
use gltf::{Animation, Node};
use gristle_core::{Bone, Channel, ClipDesc, Keys, Morph, MorphChannel};

use super::geometry::rest_weights;
use super::keys::straight_keys;
use super::{GltfFile, Placed};
use crate::mirrors::match_rest_scale;
use crate::model::KeptMorphs;
use crate::skinning::rescales;

/// The morph targets that are kept: those that some clip changes, or all. The others stay in the mesh as they are at rest.
#[derive(Default)]
pub(super) struct PlayedMorphs {
    /// They have no shifts yet.
    pub morphs: Vec<Morph>,
    /// The index among those, by the bone whose mesh has the target and by its index there.
    pub of_target: BTreeMap<(usize, usize), usize>,
}

impl GltfFile {
    /// The nodes that have a scale of 0 at rest, and that some clip gives a size. Nothing could be cut from them as they are.
    pub(super) fn shown_by_clips(&self) -> BTreeSet<usize> {
        let is_flat = |scale: &[f32; 3]| scale.contains(&0.0);
        let channels = self.document.animations().flat_map(|clip| clip.channels());
        let shown = channels.filter_map(|channel| {
            let target =
                &self.document.as_json().animations[channel.animation().index()].channels[channel.index()].target;
            let node = self.document.nodes().nth(target.node.value())?;
            (target.path == Checked::Valid(Property::Scale) && is_flat(&node.transform().decomposed().2))
                .then_some(())?;
            // Whoever reads the clip reports a fault in it.
            (!self.read(&channel.sampler().output()).ok()?.iter().all(is_flat)).then_some(node.index())
        });
        shown.collect()
    }
}

pub(super) struct ClipReader<'a> {
    pub file: &'a GltfFile,
    /// By bone.
    pub nodes: &'a [Placed<'a>],
    pub bone_of_node: &'a [Option<usize>],
    /// As [`GltfFile::shown_by_clips`].
    pub shown: &'a BTreeSet<usize>,
}

/// Each channel of a clip that acts on the scene: its bone, what it changes there, and its keys.
type Tracks<'a> = Vec<(usize, Property, Sampler<'a>)>;

fn name_of(animation: &Animation) -> String {
    animation.name().map_or_else(|| format!("clip {}", animation.index()), str::to_owned)
}

impl<'a> ClipReader<'a> {
    /// Each clip with only its morph channels, and the morphs that those need.
    pub fn morph_clips(&self, kept: KeptMorphs) -> Result<(Vec<ClipDesc>, PlayedMorphs), String> {
        let mut played = PlayedMorphs::default();
        for (bone, Placed { node, .. }) in self.nodes.iter().enumerate() {
            let labels = target_names(node);
            let is_kept = |target: &usize| kept.has(labels.get(*target).map_or("", String::as_str));
            (0..target_count(node)).filter(is_kept).for_each(|target| _ = played.index_of(node, (bone, target)));
        }
        let clips = self.file.document.animations().map(|animation| {
            let mut clip = ClipDesc::new(name_of(&animation), Vec::new());
            clip.morphs = self
                .morph_channels(&animation, &mut played)
                .map_err(|cause| format!("clip {:?}: {cause}", clip.name))?;
            Ok(clip)
        });
        let clips = clips.collect::<Result<_, String>>()?;
        for (bone, Placed { node, .. }) in self.nodes.iter().enumerate() {
            for (target, label) in target_names(node).into_iter().enumerate() {
                if let Some(&morph) = played.of_target.get(&(bone, target)) {
                    played.morphs[morph].label = Some(label);
                }
            }
        }
        Ok((clips, played))
    }

    /// Gives those clips their channels for `bones`, whose stray mirrors must have been taken off.
    pub fn add_bone_channels(&self, clips: &mut [ClipDesc], bones: &[Bone]) -> Result<(), String> {
        for (clip, animation) in clips.iter_mut().zip(self.file.document.animations()) {
            clip.channels =
                self.bone_channels(&animation, bones).map_err(|cause| format!("clip {:?}: {cause}", clip.name))?;
        }
        Ok(())
    }

    fn tracks(&self, animation: &Animation<'a>) -> Result<Tracks<'a>, String> {
        let mut tracks = Vec::new();
        for channel in animation.channels() {
            // The gltf crate does not validate a channel's target, and panics on a bad one.
            let target = &self.file.document.as_json().animations[animation.index()].channels[channel.index()].target;
            let bone = self.bone_of_node.get(target.node.value()).ok_or("moves a node that does not exist")?;
            if let (Some(bone), Checked::Valid(property)) = (*bone, target.path) {
                tracks.push((bone, property, channel.sampler()));
            }
        }
        Ok(tracks)
    }

    fn bone_channels(&self, animation: &Animation<'a>, bones: &[Bone]) -> Result<Vec<Channel>, String> {
        let mut channels = Vec::new();
        let mut first_scales = BTreeMap::new();
        for (bone, property, sampler) in self.tracks(animation)? {
            let (times, keys) = match property {
                Property::Translation => self.keys(&sampler).map(|(times, keys)| (times, Keys::Translation(keys)))?,
                Property::Rotation => self.keys(&sampler).map(|(times, keys)| (times, Keys::Rotation(keys)))?,
                Property::Scale => {
                    let (times, scales) = self.keys(&sampler)?;
                    first_scales.extend(scales.first().map(|&scale| (bone, Vec3::from_array(scale))));
                    if !rescales(&bones[bone], &scales) {
                        continue;
                    }
                    (times, Keys::Scale(scales))
                }
                Property::MorphTargetWeights => continue,
            };
            channels.push(Channel { bone, times, keys });
        }
        for bone in self
            .shown
            .iter()
            .filter_map(|&node| self.bone_of_node[node])
            .filter(|bone| !first_scales.contains_key(bone))
        {
            let (_, _, scale) = self.nodes[bone].node.transform().decomposed();
            channels.push(Channel { bone, times: vec![0.0], keys: Keys::Scale(vec![scale]) });
        }
        for channel in &mut channels {
            if let Some(&scale) = first_scales.get(&channel.bone) {
                match_rest_scale(channel, &bones[channel.bone], scale);
            }
        }
        Ok(channels)
    }

    fn morph_channels(
        &self,
        animation: &Animation<'a>,
        played: &mut PlayedMorphs,
    ) -> Result<Vec<MorphChannel>, String> {
        let mut channels = Vec::new();
        for (bone, _, sampler) in
            self.tracks(animation)?.into_iter().filter(|track| track.1 == Property::MorphTargetWeights)
        {
            let node = &self.nodes[bone].node;
            let times = self.file.read::<1>(&sampler.input())?.into_flattened();
            // Each key holds a weight for every target.
            let weights = self.file.read::<1>(&sampler.output())?;
            let targets = target_count(node);
            if weights.len() < times.len().saturating_mul(targets) {
                return Err("needs a weight for each morph target at each time".into());
            }
            for target in 0..targets {
                let own = weights.iter().skip(target).step_by(targets).copied().collect();
                let (times, own) = straight_keys(times.clone(), own, sampler.interpolation());
                let rest_weight = rest_weight(node, target);
                if own.iter().any(|&[weight]| weight != rest_weight) {
                    channels.push(MorphChannel::new(
                        played.index_of(node, (bone, target)),
                        times,
                        own.into_flattened(),
                    ));
                }
            }
        }
        Ok(channels)
    }

    fn keys<const N: usize>(&self, sampler: &Sampler) -> Result<(Vec<f32>, Vec<[f32; N]>), String> {
        let values = self.file.read(&sampler.output())?;
        Ok(straight_keys(self.file.read::<1>(&sampler.input())?.into_flattened(), values, sampler.interpolation()))
    }
}

fn rest_weight(node: &Node, target: usize) -> f32 {
    rest_weights(node).get(target).copied().unwrap_or_default()
}

fn target_count(node: &Node) -> usize {
    let primitives = node.mesh().into_iter().flat_map(|mesh| mesh.primitives());
    primitives.map(|primitive| primitive.morph_targets().len()).max().unwrap_or_default()
}

/// They are all that is left of a mesh's extras once it has been parsed.
fn target_names(node: &Node) -> Vec<String> {
    node.mesh().and_then(|mesh| serde_json::from_str(mesh.extras().as_ref()?.get()).ok()).unwrap_or_default()
}

impl PlayedMorphs {
    fn index_of(&mut self, node: &Node, (bone, target): (usize, usize)) -> usize {
        *self.of_target.entry((bone, target)).or_insert_with(|| {
            let name = format!("{} {target}", node.name().unwrap_or_default());
            self.morphs.push_mut(Morph::new(name, Vec::new())).rest_weight = rest_weight(node, target);
            self.morphs.len() - 1
        })
    }
}
