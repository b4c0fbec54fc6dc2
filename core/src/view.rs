//! A camera and its light, in the host's own conventions.

use glam::{Mat4, Vec2, Vec3};

use crate::{Lens, UpAxis};

/// Four columns of four.
pub type Matrix = [[f32; 4]; 4];

/// Which end of the depth range is near.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DepthDirection {
    /// 0 is near and 1 is far.
    #[default]
    Forward,
    /// 1 is near and 0 is far.
    Reversed,
}

/// One camera. Its matrices and its light are in the host's world, which `up` and `metres_per_unit` describe.
/// A snapshot whose [`space`](crate::Snapshot::space) is not Gristle's own takes the place of those two.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// The host's view matrix.
    pub view_from_world: Matrix,
    /// The host's projection, to Vulkan's clip space: perspective or orthographic, with any jitter.
    pub clip_from_view: Matrix,
    /// Which way that projection runs depth.
    pub depth: DepthDirection,
    /// The host's up axis.
    pub up: UpAxis,
    /// 1 for a world in metres, 0.01 for one in centimetres.
    pub metres_per_unit: f32,
    /// The light on everything that Gristle draws.
    pub light: Light<'a>,
    /// The blood on this camera's lens.
    pub lens: Option<&'a Lens>,
    /// Metres from the camera at which particles and gibs are gone, and at which they are whole.
    pub near_fade: [f32; 2],
    /// Metres from the camera within which gibs are hidden, as they should be while the player aims.
    pub aim_clearance: f32,
    /// Has the particles pass draw guts as ribbons, for a host that leaves the guts pass out on a weak device.
    pub flat_guts: bool,
    /// The same for gibs, which are drawn as sprites.
    pub flat_gibs: bool,
    /// How the camera has moved since the last frame. Without it, motion vectors are zero.
    pub motion: Option<Motion>,
    /// Has motion vectors run from where a surface was to where it is, as Bevy's and Unity's do, and not the other way.
    pub forward_motion: bool,
    #[doc(hidden)]
    pub inspection: Inspection,
    /// Draws only the particles on this layer of a 2D stage.
    pub layer: Option<&'a str>,
}

impl View<'_> {
    /// A view with forward depth, in Gristle's own axes and units, under the default light.
    pub fn new(view_from_world: Matrix, clip_from_view: Matrix) -> Self {
        Self {
            view_from_world,
            clip_from_view,
            depth: DepthDirection::Forward,
            up: UpAxis::Y,
            metres_per_unit: 1.0,
            light: Light::default(),
            lens: None,
            near_fade: [0.1, 0.3],
            aim_clearance: 0.0,
            flat_guts: false,
            flat_gibs: false,
            motion: None,
            forward_motion: false,
            inspection: Default::default(),
            layer: None,
        }
    }

    /// A view of the part of a 2D stage that has its top left at `corner` and is `size` stage pixels large.
    pub fn stage(corner: [f32; 2], size: [f32; 2]) -> Self {
        let middle = Vec2::from(corner) + Vec2::from(size) / 2.0;
        // Inside, a stage's y runs up like a world's.
        let view_from_world = Mat4::from_translation(Vec3::new(-middle.x, middle.y, -1.0));
        let clip_from_view = Mat4::from_scale(Vec3::new(2.0 / size[0], -2.0 / size[1], -0.5));
        Self::new(view_from_world.to_cols_array_2d(), clip_from_view.to_cols_array_2d())
    }
}

/// What motion vectors are worked out from. Both matrices are without jitter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// This frame's projection times its view matrix.
    pub clip_from_world: Matrix,
    /// The last frame's.
    pub previous_clip_from_world: Matrix,
    /// The seconds of game time between the two.
    pub seconds: f32,
}

/// The host's light. Colours are linear: each is what a white matte surface that faces it would show.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Light<'a> {
    /// The direction towards the sun.
    pub to_sun: [f32; 3],
    /// The sun's colour.
    pub sun: [f32; 3],
    /// Ambient light from above.
    pub sky: [f32; 3],
    /// Ambient light from below.
    pub ground: [f32; 3],
    /// Point and spot lights. The first [`Light::MAX_LAMPS`] count.
    pub lamps: &'a [Lamp],
    /// Fog, if there is any.
    pub fog: Option<Fog>,
    /// Multiplies all light, for a host whose colour image is already exposed.
    pub exposure: f32,
}

impl Light<'_> {
    /// The most lamps in one view.
    pub const MAX_LAMPS: usize = 8;
}

impl Default for Light<'_> {
    fn default() -> Self {
        Self {
            to_sun: [0.4, 0.8, 0.45],
            sun: [1.0; 3],
            sky: [0.3; 3],
            ground: [0.1; 3],
            lamps: &[],
            fog: None,
            exposure: 1.0,
        }
    }
}

/// A point or spot light, which falls off with the square of distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lamp {
    /// Where it is.
    pub position: [f32; 3],
    /// Its colour from one metre away.
    pub color: [f32; 3],
    /// The distance at which it has faded to nothing.
    pub range: f32,
    /// The way it shines.
    pub direction: [f32; 3],
    /// Radians off that direction at which it begins to fade, and at which it is gone.
    pub cone: [f32; 2],
}

impl Lamp {
    /// A light that shines every way.
    pub fn point(position: impl Into<[f32; 3]>, color: impl Into<[f32; 3]>, range: f32) -> Self {
        let cone = [std::f32::consts::PI; 2];
        Self { position: position.into(), color: color.into(), range, direction: [0.0, -1.0, 0.0], cone }
    }

    /// The same light, narrowed to a cone.
    pub fn spot(self, direction: impl Into<[f32; 3]>, cone: [f32; 2]) -> Self {
        Self { direction: direction.into(), cone, ..self }
    }
}

/// Fog that thickens exponentially with distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fog {
    /// Its linear colour.
    pub color: [f32; 3],
    /// Optical depth for each unit of distance.
    pub density: f32,
}

impl Fog {
    /// Fog that is the same everywhere.
    pub fn new(color: [f32; 3], density: f32) -> Self {
        Self { color, density }
    }
}

/// What the viewer's debug views and the tests ask of a view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inspection {
    /// Draws every stain, to show that culling changes nothing.
    pub keeps_all_stains: bool,
    /// Shows stains by their thickness.
    pub thickness: bool,
    /// Draws only the particles of this one of [`emitters`](crate::staging::emitters).
    pub emitter: Option<usize>,
}
