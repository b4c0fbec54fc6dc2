//! The names of bodies and pieces.

use serde::{Deserialize, Serialize};

/// Names a body for as long as it, or any piece of it, exists. Use numbers below 2<sup>31</sup> - 1, each once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BodyId(pub u32);

/// Names a severed piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId(pub u32);
