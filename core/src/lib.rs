//! The part of Gristle that needs no renderer, physics engine, file system or clock.
//!
//! A host describes its characters as [`Model`]s, and once each fixed step tells [`Gore`] what happened
//! ([`Event`]s) and how every body stands ([`Figure`]s). [`Gore::frame`] is then the snapshot that a renderer
//! draws from any [`View`].
//!
//! Units are metres, seconds and radians. Y is up, and a body faces +z with +x on its left.

#![forbid(unsafe_code)]

mod anatomy;
mod catalog;
mod color;
mod effects;
mod error;
mod event;
mod frame;
mod gore;
mod hash;
#[doc(hidden)]
pub mod json;
mod level;
mod math;
mod observer;
mod rolls;
mod scenery;
#[doc(hidden)]
pub mod staging;
#[doc(hidden)]
pub mod stored;
mod timestep;
mod view;

pub use anatomy::{
    Animator, BodyState, Bone, BoneMatrix, Capsule, Channel, ClipDesc, ClipId, Figure, Joint, Keys, LimbRule,
    LimbTable, Limbs, Material, MeshPart, Model, ModelDesc, Outcome, Part, PieceDesc, PieceKind, PreparedMesh,
    PreparedVertex, Segment, SegmentSet, Substance, Texture, Vertex, VertexSource,
};
pub use catalog::Catalog;
pub use color::Color;
pub use effects::{
    Coordinates, EffectId, Effects, Entry, Ledger, Particle, ParticleLight, Particles, Sheet, SheetClip, SheetFrame,
    Space, Spawn, Stage, Trigger,
};
pub use error::Error;
pub use event::{BodyId, Event, EventId, EventKind, Hit, PieceId};
pub use frame::{Counts, Dropped, Frame, Gib, GutShape};
pub use gore::{
    Amount, Cue, CueKind, Ending, GibDesc, GibId, GibKind, GibMix, GibMotion, GibState, Gore, Lens, Profile, Rules,
    Settings, StainDesc, StainKind, Surroundings, Tissue, Weapon,
};
pub use hash::StateHash;
pub use level::{Crater, Ground, Level, LevelMesh, LevelVertex, Liquid, Prop, Swing};
pub use math::Transform;
pub use observer::{Observer, Sighting};
pub use scenery::{Cast, Placement, Receiver, Region, Scenery, SurfaceHit, SurfaceId};
pub use timestep::{Accumulator, StepRate};
pub use view::{DepthDirection, Fog, Lamp, Light, Matrix, Motion, UpAxis, View};
