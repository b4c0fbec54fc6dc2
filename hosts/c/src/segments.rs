//! Segments, as numbers.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

use gristle_core::{SegmentId, SegmentSet};

use crate::GristleResult;
use crate::pointers::{Out, nth};
use crate::results::{Outcome, c_text, call};

/// A part of a body that can come off. Numbers past these are a tail's and an animal's further legs. In a set of segments,
/// each has the bit of its number.
pub type GristleSegment = u32;
/// The trunk, which carries all the others.
pub const GRISTLE_SEGMENT_TORSO: GristleSegment = 0;
/// The head.
pub const GRISTLE_SEGMENT_HEAD: GristleSegment = 1;
/// The left upper arm.
pub const GRISTLE_SEGMENT_ARM_L: GristleSegment = 2;
/// The left forearm.
pub const GRISTLE_SEGMENT_FOREARM_L: GristleSegment = 3;
/// The left hand.
pub const GRISTLE_SEGMENT_HAND_L: GristleSegment = 4;
/// The left thigh.
pub const GRISTLE_SEGMENT_UPLEG_L: GristleSegment = 5;
/// The left shin.
pub const GRISTLE_SEGMENT_LEG_L: GristleSegment = 6;
/// The left foot.
pub const GRISTLE_SEGMENT_FOOT_L: GristleSegment = 7;
/// The right upper arm.
pub const GRISTLE_SEGMENT_ARM_R: GristleSegment = 8;
/// The right forearm.
pub const GRISTLE_SEGMENT_FOREARM_R: GristleSegment = 9;
/// The right hand.
pub const GRISTLE_SEGMENT_HAND_R: GristleSegment = 10;
/// The right thigh.
pub const GRISTLE_SEGMENT_UPLEG_R: GristleSegment = 11;
/// The right shin.
pub const GRISTLE_SEGMENT_LEG_R: GristleSegment = 12;
/// The right foot.
pub const GRISTLE_SEGMENT_FOOT_R: GristleSegment = 13;

/// Writes a segment's name as scenarios and profiles have it, such as "armL". The text lasts for good.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_segment_name(segment: GristleSegment, name: *mut *const c_char) -> GristleResult {
    static NAMES: LazyLock<Vec<CString>> = LazyLock::new(|| all().map(|id| c_text(&id.to_string())).collect());
    call(|| Out::new(name, "name")?.put(nth(&*NAMES, segment as usize, "segment")?.as_ptr()))
}

fn all() -> impl Iterator<Item = SegmentId> {
    SegmentSet::ALL.ids()
}

pub(crate) fn segment_of(number: GristleSegment) -> Outcome<SegmentId> {
    nth(all(), number as usize, "segment")
}

pub(crate) fn number_of(segment: impl Into<SegmentId>) -> GristleSegment {
    let segment = segment.into();
    all().take_while(|&earlier| earlier != segment).count() as u32
}

pub(crate) fn bits_of(set: SegmentSet) -> u64 {
    all().enumerate().map(|(bit, segment)| u64::from(set.contains(segment)) << bit).sum()
}
