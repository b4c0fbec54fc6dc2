//! Conservative depth: a shader's promise that it only ever moves a pixel away from the camera, which lets a card reject
//! hidden pixels before it runs the shader.
//!
//! The GLSL makes the promise for forward depth. Which way is away belongs to each view, so the other is made here.

use std::borrow::Cow;

const HEADER_WORDS: usize = 5;
/// The first word of an `OpExecutionMode` with no operand after its mode: a length of 3, and the opcode.
const EXECUTION_MODE: u32 = 3 << 16 | 16;
const DEPTH_GREATER: u32 = 14;
const DEPTH_LESS: u32 = 15;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Promise {
    AsWritten,
    Reversed,
    /// One pipeline then serves both directions.
    Withdrawn,
}

/// The offset in bytes of the instruction that makes the promise.
fn find(code: &[u8]) -> Option<usize> {
    let word = |index: usize| code.as_chunks().0.get(index).copied().map(u32::from_le_bytes);
    let mut instructions =
        std::iter::successors(Some(HEADER_WORDS), |&at| Some(at + (word(at)? >> 16).max(1) as usize));
    instructions.find(|&at| word(at) == Some(EXECUTION_MODE) && word(at + 2) == Some(DEPTH_GREATER)).map(|at| 4 * at)
}

pub(crate) fn is_made_by(code: &[u8]) -> bool {
    find(code).is_some()
}

impl Promise {
    pub fn apply(self, code: &[u8]) -> Cow<'_, [u8]> {
        match (self, find(code)) {
            (Self::Reversed, Some(at)) => {
                [&code[..at + 8], &DEPTH_LESS.to_le_bytes(), &code[at + 12..]].concat().into()
            }
            (Self::Withdrawn, Some(at)) => [&code[..at], &code[at + 12..]].concat().into(),
            _ => code.into(),
        }
    }
}
