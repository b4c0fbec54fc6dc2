//! Bodies: their skeletons, poses, cuts and the rules by which limbs come off.

mod animator;
mod caps;
mod cut;
mod desc;
mod figure;
mod limbs;
mod lod;
mod mesh;
mod model;
mod parts;
mod rig;
mod segment;

pub use animator::{Animator, ClipId};
pub use desc::{Bone, Channel, ClipDesc, Keys, Material, MeshPart, ModelDesc, Substance, Vertex};
pub use figure::{BodyState, BoneMatrix, Figure};
pub(crate) use figure::{SkinPoint, affine};
pub use limbs::{LimbRule, LimbTable, Limbs, Outcome, PieceDesc};
pub use mesh::{PreparedMesh, PreparedVertex, VertexSource};
pub use model::Model;
pub use parts::{Capsule, Part};
pub use segment::{PieceKind, Segment, SegmentSet};
