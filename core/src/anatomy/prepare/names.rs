//! The names that tools give to bones and clips.

use crate::{PieceKind, Segment};

/// A bone's name in lower case, without its exporter's prefix or any punctuation.
pub(crate) fn plain_bone(name: &str) -> String {
    const PREFIXES: [&str; 7] = ["mixamorig", "def", "jbip", "ccbase", "valvebipedbip", "bip", "character"];
    let name = name.rsplit([':', '|']).next().unwrap_or(name).to_lowercase();
    let name: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let name = PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    name.trim_start_matches(|letter: char| letter.is_ascii_digit()).into()
}

/// The plain names of a segment's bone, the surest first. They are those of Mixamo, Unity, Unreal, Rigify, VRoid,
/// 3ds Max's Biped and Character Creator, and what people call bones in Blender.
pub(crate) fn usual_bones(segment: Segment) -> Vec<String> {
    let stems: &[&str] = match segment.piece() {
        None => &[],
        Some(PieceKind::Skull) => return ["head", "chead", "spine006"].map(String::from).into(),
        Some(PieceKind::Arm) => &["upperarm", "uparm", "arm"],
        Some(PieceKind::Forearm) => &["forearm", "lowerarm", "elbow"],
        Some(PieceKind::Hand) => &["hand", "wrist", "palm", "fist"],
        Some(PieceKind::Thigh) => &["upleg", "upperleg", "thigh", "leg"],
        Some(PieceKind::Shin) => &["lowerleg", "calf", "shin", "knee", "leg"],
        Some(PieceKind::Foot) => &["foot", "ankle"],
    };
    let sides = if segment.id().is_right() { ["right", "r"] } else { ["left", "l"] };
    stems
        .iter()
        .flat_map(|stem| sides.map(|side| [format!("{side}{stem}"), format!("{stem}{side}")]))
        .flatten()
        .collect()
}

/// A clip's name in lower case, without the rig's name before it or the word "loop" after it.
pub(crate) fn plain_clip(name: &str) -> String {
    let name = name.rsplit('|').next().unwrap_or(name).to_lowercase();
    name.strip_suffix("loop").and_then(|rest| rest.strip_suffix(['_', '-', ' '])).unwrap_or(&name).into()
}
