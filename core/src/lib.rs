//! The part of Gristle that needs no renderer, physics engine, file system or clock.
//!
//! A host describes its characters as [`Model`]s, and once each fixed step tells [`Gore`] what happened
//! ([`Event`]s) and how every body stands ([`Figure`]s). [`Gore::frame`] is then what a renderer
//! draws from any [`View`], and a [`Snapshot`] is a copy of that for another thread. A host that draws its characters itself
//! binds its meshes in a [`Character`].
//!
//! Units are metres, seconds and radians. Y is up, and a body faces +z with +x on its left.

#![forbid(unsafe_code)]

mod anatomy;
mod catalog;
mod character;
mod color;
mod crowd;
mod effects;
mod error;
mod event;
mod figure;
mod frame;
mod gore;
mod hash;
mod ids;
mod ignored;
#[doc(hidden)]
pub mod json;
mod level;
mod math;
mod named;
mod observer;
mod reaction;
mod rigid;
mod rolls;
mod rules;
mod scenery;
mod space;
#[doc(hidden)]
pub mod staging;
#[doc(hidden)]
pub mod stored;
mod timestep;
mod view;
mod walls;
mod workers;

#[doc(hidden)]
pub use anatomy::Remnant;
pub use anatomy::{
    Animator, Bone, BoneMatrix, Capsule, Channel, ClipDesc, ClipId, Expression, Keys, Material, MeshPart, Model,
    ModelDesc, Morph, MorphChannel, MorphShift, Part, PieceKind, Plan, Portion, PreparedMesh, PreparedVertex, Sampling,
    Segment, SegmentId, SegmentSet, Substance, Texture, TextureMap, Vertex, VertexSource, Wrap,
};
pub use catalog::Catalog;
pub use character::{BoundMesh, Character, RestVertex, SkinJoint, SkinnedMesh};
pub use color::Color;
#[doc(hidden)]
pub use crowd::Crowd;
pub use effects::{
    Coordinates, EffectId, Effects, Entry, Ledger, Particle, ParticleLight, Particles, Sheet, SheetClip, SheetFrame,
    SheetLayout, Space, Spawn, Stage, Trigger,
};
pub use error::{Error, ErrorKind};
pub use event::{Event, EventId, EventKind, Hit, Reacted};
#[doc(hidden)]
pub use figure::Wear;
pub use figure::{BodyState, Figure, Joint, Limbs, PieceDesc, Slice, Sliced, Worn};
pub use frame::{Counts, Draw, Dropped, Frame, Gib, GutShape, Snapshot};
#[doc(hidden)]
pub use gore::GoreSave;
pub use gore::{
    BloodSample, Cue, CueKind, GibDesc, GibId, GibKind, GibMotion, GibState, Gore, Lens, Litres, Pour, StainDesc,
    StainKind, Surroundings,
};
pub use hash::StateHash;
pub use ids::{BodyId, PieceId};
pub use ignored::{IgnoreReason, Ignored};
pub use level::{Crater, Ground, Level, LevelMesh, LevelVertex, Liquid, Prop, Swing};
pub use math::Transform;
pub use observer::{Observer, Sighting};
#[doc(hidden)]
pub use reaction::Fall;
pub use reaction::Reflexes;
pub use rigid::RigidMesh;
#[doc(hidden)]
pub use rolls::Rolls;
pub use rules::{
    Amount, BlackEyes, Cone, Ending, Fluid, GibMix, GutKind, Lasting, LimbRule, LimbTable, Outcome, Piercing, Preset,
    Profile, Quality, Reaction, Reactions, Rules, Settings, Tissue, Weapon,
};
pub use scenery::{Cast, Placement, Porosity, Receiver, Region, Scenery, SurfaceHit, SurfaceId};
pub use space::{HostSpace, UpAxis};
pub use stored::LoadReport;
pub use timestep::{Accumulator, StepRate};
pub use view::{DepthDirection, Fog, Lamp, Light, Matrix, Motion, View};
#[doc(hidden)]
pub use walls::{Confined, WayOut, confine, in_sight, in_the_open, way_out};
pub use workers::Workers;
