//! Builds pipelines with no renderer, for a tool that asks the driver what it made of them.

use std::cell::RefCell;
use std::collections::BTreeSet;

use ash::vk;

use crate::depth_promise::Promise;
use crate::passes::Passes;
use crate::pipelines::Builder;
use crate::{Error, Formats, Host, renderer};

/// The shaders of a pipeline, as they are named in `shaders/glsl`.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct PipelineName {
    /// The vertex shader.
    pub vertex: &'static str,
    /// The fragment shader, if it has one.
    pub fragment: Option<&'static str>,
}

impl Host {
    /// Builds each pipeline that renderers for some formats would have, with and without dual-source blending, and shows
    /// it to `visit`. One with the code and the constants of an earlier one is left out. It makes no image.
    ///
    /// # Safety
    /// As for [`Renderer::new`](crate::Renderer::new), and the device must allow `flags`.
    #[doc(hidden)]
    pub unsafe fn visit_pipelines(
        &self,
        formats: &[Formats],
        flags: vk::PipelineCreateFlags,
        mut visit: impl FnMut(PipelineName, vk::Pipeline),
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        let bindings = renderer::bindings(&unsafe { self.gpu() }?)?;
        let listed = RefCell::default();
        for &formats in formats {
            for has_dual_source in [self.features.dual_src_blend, false] {
                // SAFETY: the caller's promise.
                let builder = unsafe { Builder::new(self, &bindings, formats) };
                Passes::new(&Builder { has_dual_source, defers: true, listed: Some(&listed), ..builder })?;
            }
        }
        let mut seen = BTreeSet::new();
        for (name, mut recipe) in listed.into_inner() {
            let code = [Some(recipe.desc.vertex), recipe.desc.fragment].map(|code| code.map(<[u8]>::as_ptr));
            // The first constant is the number of samples, which only a multisampled build of a shader has much use for.
            if recipe.promise != Promise::Reversed && seen.insert((code, recipe.desc.constants[1..].to_vec())) {
                recipe.extras.flags = flags;
                visit(name, *recipe.build(&bindings)?);
            }
        }
        Ok(())
    }
}
