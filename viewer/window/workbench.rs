//! Everything that the viewer's user has chosen, and the time that passes.

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;
use gristle_core::Accumulator;
use gristle_render::Pass;

use super::effects::Thrower;
use super::files::Watcher;
use super::input::Tool;
use super::measure::Measures;
use super::overlays::Overlays;
use super::panels::Tab;
use super::preferences::Preferences;
use crate::gpu::Context;
use crate::scenario::Overrides;
use crate::scenario::format::EventKeys;
use crate::scene::Shot;
use crate::session::Session;

/// The most steps that one frame catches up by. A software device takes this long over a frame.
const MOST_STEPS: u32 = 20;
/// The most pixels that a software device draws at first, which are then scaled up.
const SOFTWARE_PIXELS: f32 = 640.0 * 360.0;

/// What the painter has to make again.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stale {
    #[default]
    Nothing,
    Scene,
    Pipelines,
}

pub struct Workbench {
    pub session: Session,
    pub scenario: String,
    pub overrides: Overrides,
    pub preferences: Preferences,
    pub watcher: Watcher,
    pub stale: Stale,
    pub quits: bool,
    pub wants_screenshot: bool,
    /// Why the last load failed. It stays until one works.
    pub broken: Option<String>,
    /// A passing message, and when it was given.
    pub notice: Option<(String, Instant)>,

    pub paused: bool,
    /// Game seconds to a real one.
    pub speed: f32,
    clock: Accumulator,
    last_frame: Option<Instant>,

    pub tab: Tab,
    pub shows_panels: bool,
    pub shows_help: bool,
    pub shows_profiler: bool,
    pub tool: Tool,
    pub flies: bool,
    /// The name of the body that a click sends walking.
    pub chosen: Option<String>,
    /// Where the drag of the slice tool began.
    pub stroke_start: Option<egui::Pos2>,
    pub thrower: Thrower,
    pub measures: Measures,
    pub overlays: Overlays,
    pub hidden_passes: Vec<Pass>,
    pub device: String,
    /// Whether the picture is held to the size that a software device can draw.
    pub draws_small: bool,
}

impl Workbench {
    pub fn new(scenario: &str, overrides: &Overrides) -> Result<Self> {
        let (preferences, trouble) = Preferences::load();
        let (session, files) = Session::load(scenario, &preferences.under(scenario, overrides), &[]);
        let session = session?;
        let mut bench = Self {
            clock: Accumulator::new(session.play.script.rate, MOST_STEPS),
            session,
            scenario: scenario.into(),
            overrides: overrides.clone(),
            shows_help: preferences.is_new,
            preferences,
            watcher: Watcher::default(),
            stale: Stale::Nothing,
            quits: false,
            wants_screenshot: false,
            broken: None,
            notice: None,
            paused: false,
            speed: 1.0,
            last_frame: None,
            tab: Tab::Play,
            shows_panels: true,
            shows_profiler: false,
            tool: Tool::Weapon,
            flies: false,
            chosen: None,
            stroke_start: None,
            thrower: Thrower::default(),
            measures: Measures::default(),
            overlays: Overlays::default(),
            hidden_passes: Vec::new(),
            device: String::new(),
            draws_small: false,
        };
        bench.report(trouble);
        bench.loaded(files);
        Ok(bench)
    }

    pub fn suit(&mut self, context: &Context) {
        (self.device, self.draws_small) = (context.name.clone(), context.is_software);
        if context.is_software {
            self.tell(
                "This is a software device, so the picture is drawn small and scaled up. Measure can switch that off."
                    .into(),
            );
        }
    }

    pub fn tell(&mut self, message: String) {
        crate::console::say(&message);
        self.notice = Some((message, Instant::now()));
    }

    /// Shows an error that is no reason to stop.
    pub fn report(&mut self, outcome: Result<()>) {
        outcome.unwrap_or_else(|error| self.tell(format!("{error:#}")));
    }

    pub fn act(&mut self, keys: EventKeys) {
        let outcome = self.session.act(keys);
        self.report(outcome);
    }

    /// Pauses at a step.
    pub fn seek(&mut self, step: u64) {
        let outcome = self.session.seek(step);
        self.paused = true;
        self.report(outcome);
    }

    /// Makes the steps that are due, and reloads what has been saved.
    pub fn advance(&mut self) {
        self.follow_files();
        let elapsed = self.last_frame.replace(Instant::now()).map_or(Duration::ZERO, |last| last.elapsed());
        for _ in 0..if self.paused { 0 } else { self.clock.advance(elapsed.mul_f32(self.speed)) } {
            self.loop_effect();
            let stepped = self.session.step().map(|times| self.measures.add_step(times));
            self.paused |= stepped.is_err();
            self.report(stepped);
        }
    }

    pub fn picture_size(&self, shown: UVec2) -> [u32; 2] {
        let scale =
            if self.draws_small { (SOFTWARE_PIXELS / shown.as_vec2().element_product()).sqrt().min(1.0) } else { 1.0 };
        (shown.as_vec2() * scale).ceil().as_uvec2().into()
    }

    pub fn shot(&self) -> Shot {
        let mut shot =
            Shot { blend: if self.paused { 1.0 } else { self.clock.blend() }, ..Shot::of(&self.session.play) };
        shot.passes.retain(|pass| !self.hidden_passes.contains(pass));
        (shot.inspection.thickness, shot.inspection.emitter) =
            (self.overlays.thickness, self.thrower.only_emitter(&self.session.play.script));
        shot
    }

    pub fn title(&self, [width, height]: [u32; 2]) -> String {
        let play = &self.session.play;
        let (step, pieces) = (play.world.steps(), play.world.pieces().count());
        let state = [(self.paused, " | paused"), (self.broken.is_some(), " | a file is broken")]
            .map(|(is, text)| if is { text } else { "" });
        format!("Gristle | {} | {width}x{height} | step {step} | {pieces} pieces{}", self.scenario, state.concat())
    }
}
