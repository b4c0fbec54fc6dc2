//! The model: a character's skeleton, its mesh with every cut prepared, and its clips.

mod animation;
mod chains;
mod cut_faces;
mod desc;
mod expression;
mod fingers;
mod inner;
mod material;
mod mesh;
mod model;
mod morph;
mod parts;
mod polygon;
mod portion;
mod prepare;
mod segment;
mod segment_id;
mod segment_set;
mod skinning;
mod upright;

pub use animation::{Animator, ClipId};
pub(crate) use chains::Chain;
pub(crate) use cut_faces::FaceMesh;
pub use desc::{Bone, Channel, ClipDesc, Keys, MeshPart, ModelDesc, Vertex};
pub use expression::Expression;
pub(crate) use inner::{
    BoneKind, Chunk, Ellipsoid, InnerBone, LEVELS_PER_CELL, MOST_BONES, ORGAN_COUNT, OrganKind, SKIN_LEVEL,
};
pub use material::{Material, Sampling, Substance, Texture, TextureMap, Wrap};
pub(crate) use mesh::joined;
pub use mesh::{PreparedMesh, PreparedVertex, VertexSource};
pub use model::Model;
pub use morph::{Morph, MorphChannel, MorphShift};
pub use parts::{Capsule, Part};
pub(crate) use portion::{Facet, FacetWound, kept_points};
pub use portion::{Portion, Remnant};
pub(crate) use prepare::cut_planes::CutPlane;
pub(crate) use prepare::face::Face;
pub use prepare::structure::Plan;
pub use segment::{PieceKind, Segment};
pub use segment_id::SegmentId;
pub use segment_set::SegmentSet;
pub use skinning::BoneMatrix;
pub(crate) use skinning::{SkinPoint, affine, size_of};
