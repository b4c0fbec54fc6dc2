//! `gristle shaders`.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context as _, Result};
use ash::khr::pipeline_executable_properties as executables;
use ash::vk;
use gristle_render::{Formats, GBufferChannel, GBufferFormats, NormalEncoding, PipelineName};
use serde::Serialize;

use crate::cli::Shared;
use crate::gpu::{Context, Purpose, loader};

#[derive(clap::Args)]
pub struct Options {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The most that any build of a shader needs. A figure that the driver does not give is `None`.
#[derive(Default, Serialize)]
struct Cost {
    builds: u32,
    /// Vector registers, on a card that has two kinds.
    registers: Option<u64>,
    instructions: Option<u64>,
    /// Registers of either kind that did not fit.
    spills: Option<u64>,
}

#[derive(Serialize)]
struct Report {
    device: String,
    shaders: BTreeMap<&'static str, Cost>,
}

/// Between them, these hosts use every switch of every shader.
fn hosts() -> [Formats; 4] {
    let mut plain = Formats::new(vk::Format::R16G16B16A16_SFLOAT, Some(vk::Format::D32_SFLOAT));
    plain.shadow = plain.depth;
    plain.receivers = true;
    let mut multisampled = plain;
    multisampled.samples = vk::SampleCountFlags::TYPE_4;
    multisampled.motion = Some(vk::Format::R16G16_SFLOAT);
    let mut gbuffer = GBufferFormats::new(
        vk::Format::R8G8B8A8_SRGB,
        plain.color,
        NormalEncoding::Signed,
        GBufferChannel::MaterialRed,
    );
    gbuffer.material = Some(vk::Format::R8G8B8A8_UNORM);
    let mut deferred = plain;
    deferred.gbuffer = Some(gbuffer);
    [plain, multisampled, deferred, Formats::new(plain.color, None)]
}

pub fn run(options: &Options, shared: &Shared) -> Result<()> {
    let context = Context::open(loader()?, &shared.gpu, Purpose::ShaderStatistics)
        .context("no compiler can be asked: a software device keeps no such figures")?;
    let driver = executables::Device::new(&context.instance.raw, &context.gpu.device);
    let mut report = Report { device: context.name.clone(), shaders: BTreeMap::new() };
    let mut outcome = Ok(());
    let flags = vk::PipelineCreateFlags::CAPTURE_STATISTICS_KHR;
    // SAFETY: the device was opened for statistics, and each pipeline is built to keep them.
    unsafe {
        context.host().visit_pipelines(&hosts(), flags, |name, pipeline| {
            outcome = outcome.and(report.add(&driver, name, pipeline));
        })?;
    }
    outcome.context("the driver gave no statistics")?;
    context.finish()?;
    super::print(&report, options.json)
}

impl Report {
    /// # Safety
    /// The pipeline must be of that device, and built to keep statistics.
    unsafe fn add(
        &mut self,
        driver: &executables::Device,
        name: PipelineName,
        pipeline: vk::Pipeline,
    ) -> Result<(), vk::Result> {
        // SAFETY: the caller's promise.
        let stages =
            unsafe { driver.get_pipeline_executable_properties(&vk::PipelineInfoKHR::default().pipeline(pipeline)) }?;
        for (index, vk::PipelineExecutablePropertiesKHR { stages, .. }) in (0..).zip(stages) {
            let shader =
                if stages.contains(vk::ShaderStageFlags::FRAGMENT) { name.fragment } else { Some(name.vertex) };
            let Some(shader) = shader else { continue };
            let info = vk::PipelineExecutableInfoKHR::default().pipeline(pipeline).executable_index(index);
            // SAFETY: the caller's promise, and the pipeline has that index.
            let statistics = unsafe { driver.get_pipeline_executable_statistics(&info) }?;
            self.shaders.entry(shader).or_default().add(&statistics);
        }
        Ok(())
    }
}

impl Cost {
    fn add(&mut self, statistics: &[vk::PipelineExecutableStatisticKHR]) {
        // Each driver has names of its own. These are RADV's, and then those of NVIDIA and Intel.
        let sum = |names: &[&str]| {
            let named = statistics.iter().filter(|statistic| {
                let name = statistic.name_as_c_str().unwrap_or_default().to_string_lossy();
                names.contains(&&*name) && statistic.format == vk::PipelineExecutableStatisticFormatKHR::UINT64
            });
            // SAFETY: that is the format of each.
            named.map(|statistic| unsafe { statistic.value.u64 }).reduce(u64::saturating_add)
        };
        self.builds += 1;
        self.registers = self.registers.max(sum(&["VGPRs", "Register Count"]));
        self.instructions = self.instructions.max(sum(&["Instructions", "Instruction Count"]));
        self.spills = self.spills.max(sum(&["Spilled VGPRs", "Spilled SGPRs", "Spill Count"]));
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{:24}{:>8}{:>11}{:>14}{:>8}", self.device, "", "builds", "registers", "instructions", "spills")?;
        for (name, cost) in &self.shaders {
            let [registers, instructions, spills] = [cost.registers, cost.instructions, cost.spills]
                .map(|figure| figure.map_or("-".into(), |figure| figure.to_string()));
            write!(f, "\n{name:24}{:8}{registers:>11}{instructions:>14}{spills:>8}", cost.builds)?;
        }
        Ok(())
    }
}
