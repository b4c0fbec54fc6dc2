//! What to draw, and how well.

use ash::vk;
use gristle_core::staging::Inspection;
use gristle_core::{DepthDirection, View};
use gristle_render::Pass;

use crate::camera::Camera;
use crate::play::Play;

/// The conventions that a painter draws with.
#[derive(Clone, Copy)]
pub struct Quality {
    pub samples: vk::SampleCountFlags,
    pub depth: DepthDirection,
    /// Texels across the shadow map.
    pub shadow_size: u32,
    /// Whether Gristle is given the shadow map.
    pub shares_shadows: bool,
    /// Whether Gristle is given the receiver image.
    pub shares_receivers: bool,
    /// Whether Gristle may read the colour image.
    pub shares_color: bool,
}

impl Quality {
    pub const BEST: Self = Self {
        samples: vk::SampleCountFlags::TYPE_4,
        depth: DepthDirection::Reversed,
        shadow_size: 4096,
        shares_shadows: true,
        shares_receivers: true,
        shares_color: true,
    };
    /// The targets on which the floor is defined.
    pub const MEASURED: Self = Self { samples: vk::SampleCountFlags::TYPE_1, shadow_size: 2048, ..Self::BEST };
    pub const FAST: Self = Self { shadow_size: 1024, ..Self::MEASURED };
}

/// One frame's views and passes.
#[derive(Clone)]
pub struct Shot {
    /// Each camera, with the part of the picture that it fills, or `None` for all of it.
    pub views: Vec<(Camera, Option<vk::Rect2D>)>,
    /// In the order in which they run.
    pub passes: Vec<Pass>,
    /// How far from the step before the last to the last.
    pub blend: f32,
    /// On a stage: the layers to draw, from the back. With none, all are drawn together.
    pub layers: Vec<String>,
    pub inspection: Inspection,
    /// Has the last word on each view.
    pub adjust: fn(&mut View),
}

impl Shot {
    /// Everything, through the scenario's own camera.
    pub fn of(play: &Play) -> Self {
        let passes = [&[Pass::BodyShadows, Pass::Bodies], Pass::GORE].concat();
        Self {
            views: vec![(play.camera, None)],
            passes,
            blend: 1.0,
            layers: Vec::new(),
            inspection: Inspection::default(),
            adjust: |_| {},
        }
    }

    pub fn without(mut self, pass: Pass) -> Self {
        self.passes.retain(|&other| other != pass);
        self
    }

    /// Those of `wanted` that are switched on.
    pub(super) fn among(&self, wanted: &[Pass]) -> Vec<Pass> {
        self.passes.iter().copied().filter(|pass| wanted.contains(pass)).collect()
    }
}
