//! The model: a character's skeleton, its mesh with every cut prepared, and its clips.

mod animation;
mod desc;
mod material;
mod mesh;
mod model;
mod parts;
mod prepare;
mod segment;
mod skinning;
mod upright;

pub use animation::{Animator, ClipId};
pub use desc::{Bone, Channel, ClipDesc, Keys, MeshPart, ModelDesc, Vertex};
pub use material::{Material, Substance, Texture};
pub use mesh::{PreparedMesh, PreparedVertex, VertexSource};
pub use model::Model;
pub use parts::{Capsule, Part};
pub use segment::{PieceKind, Segment, SegmentSet};
pub use skinning::BoneMatrix;
pub(crate) use skinning::{SkinPoint, affine, size_of};
