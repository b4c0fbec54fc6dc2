//! Bodies: their skeletons, poses, cuts and the rules by which limbs come off.

mod animator;
mod caps;
mod clip;
mod cut;
mod desc;
mod face;
mod figure;
mod limb_table;
mod limbs;
mod lod;
mod material;
mod mesh;
mod model;
mod names;
mod parts;
mod patches;
mod retarget;
mod rig;
mod segment;
mod shells;
mod upright;

pub use animator::Animator;
pub use clip::ClipId;
pub use desc::{Bone, Channel, ClipDesc, Keys, MeshPart, ModelDesc, Vertex};
pub use figure::{BodyState, BoneMatrix, Figure, Joint};
pub(crate) use figure::{SkinPoint, affine};
pub use limb_table::{LimbRule, LimbTable, Outcome};
pub use limbs::{Limbs, PieceDesc};
pub use material::{Material, Substance, Texture};
pub use mesh::{PreparedMesh, PreparedVertex, VertexSource};
pub use model::Model;
pub use parts::{Capsule, Part};
pub use segment::{PieceKind, Segment, SegmentSet};
