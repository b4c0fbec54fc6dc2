//! The panel of times and counts.

use std::collections::VecDeque;

use egui::{Align2, Color32, FontId, Grid, ProgressBar, Rect, RichText, Sense, Ui, pos2, vec2};
use gristle_core::BodyState;
use gristle_render::Pass;

use super::panels::heading;
use super::workbench::Workbench;
use crate::play::StepTimes;
use crate::report::Spread;
use crate::scene::Painted;

/// The frames, and the steps, that are remembered.
const KEPT: usize = 140;
const PASSES: [Pass; 8] =
    [Pass::BodyShadows, Pass::Bodies, Pass::Stains, Pass::Skin, Pass::Guts, Pass::Gibs, Pass::Particles, Pass::Lens];
const STAGES: [&str; 3] = ["physics", "gore", "record"];
const COLORS: [[u8; 3]; 8] = [
    [130, 130, 145],
    [190, 190, 200],
    [225, 85, 85],
    [240, 160, 90],
    [215, 130, 205],
    [225, 210, 100],
    [110, 200, 140],
    [100, 165, 240],
];

/// The last milliseconds of one pass or stage, oldest first.
type Series = VecDeque<f32>;

#[derive(Default)]
pub struct Measures {
    passes: [Series; PASSES.len()],
    stages: [Series; STAGES.len()],
    memory: u64,
}

fn push(series: &mut Series, milliseconds: f32) {
    series.drain(..series.len().saturating_sub(KEPT - 1));
    series.push_back(milliseconds);
}

impl Measures {
    pub fn add_step(&mut self, StepTimes { physics, gore }: StepTimes) {
        self.stages.iter_mut().zip([physics, gore]).for_each(|(series, time)| push(series, time.as_secs_f32() * 1e3));
    }

    pub fn add_frame(&mut self, Painted { timings, recording, memory }: Painted) {
        for (series, pass) in self.passes.iter_mut().zip(PASSES) {
            push(
                series,
                timings
                    .iter()
                    .filter(|timing| timing.pass == pass)
                    .filter_map(|timing| timing.milliseconds)
                    .fold(0.0, |sum, ms| sum + ms),
            );
        }
        push(&mut self.stages[2], recording.as_secs_f32() * 1e3);
        self.memory = memory;
    }

    pub fn latest(&self, pass: Pass) -> f32 {
        self.passes
            .iter()
            .zip(PASSES)
            .find(|(_, known)| *known == pass)
            .and_then(|(series, _)| series.back().copied())
            .unwrap_or(0.0)
    }
}

fn color(index: usize) -> Color32 {
    let [red, green, blue] = COLORS[index];
    Color32::from_rgb(red, green, blue)
}

/// Stacks some series, newest at the right. `first` is the colour of the lowest.
fn graph(ui: &mut Ui, all: &[Series], first: usize) {
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 44.0), Sense::hover());
    let back = |series: &Series, ago: usize| series.iter().nth_back(ago).copied().unwrap_or(0.0);
    // One slow frame, such as a driver's first, would flatten all the others.
    let mut totals: Vec<f32> =
        (0..KEPT).map(|ago| all.iter().map(|series| back(series, ago)).sum()).filter(|total| *total > 0.0).collect();
    totals.sort_by(f32::total_cmp);
    let (rect, top) = (response.rect, totals.get(totals.len() * 9 / 10).copied().unwrap_or(1.0) * 1.5);
    painter.rect_filled(rect, 2, Color32::from_gray(12));
    for ago in 0..KEPT {
        let [right, left] = [ago, ago + 1].map(|ago| rect.right() - rect.width() * ago as f32 / KEPT as f32);
        all.iter().enumerate().fold(rect.bottom(), |base, (index, series)| {
            let next = base - back(series, ago) / top * rect.height();
            painter.add(egui::epaint::RectShape::filled(
                Rect::from_min_max(pos2(left, next), pos2(right, base)),
                0,
                color(first + index),
            ));
            next
        });
    }
    painter.text(
        rect.min + vec2(3.0, 1.0),
        Align2::LEFT_TOP,
        format!("{top:.1} ms"),
        FontId::proportional(10.0),
        Color32::WHITE,
    );
}

fn times(ui: &mut Ui, series: &Series) {
    let Spread { ms, p99_ms } = Spread::of(series.iter().copied());
    ui.monospace(format!("{ms:7.2}"));
    ui.monospace(format!("{p99_ms:7.2}"));
}

fn header(ui: &mut Ui, title: &str) {
    ui.strong(title);
    ui.monospace(" median");
    ui.monospace("    p99");
    ui.end_row();
}

impl Workbench {
    pub fn measure_panel(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.weak(&self.device);
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.shows_profiler, "Flame graph");
            ui.checkbox(&mut self.draws_small, "Draw at most 640 x 360");
        });
        Grid::new("passes").min_col_width(30.0).show(ui, |ui| {
            header(ui, "GPU, ms");
            PASSES.into_iter().enumerate().for_each(|(index, pass)| self.pass_row(ui, index, pass));
        });
        graph(ui, &self.measures.passes, 0);
        Grid::new("stages").min_row_height(14.0).show(ui, |ui| {
            header(ui, "CPU, ms            ");
            for (index, (series, name)) in self.measures.stages.iter().zip(STAGES).enumerate() {
                ui.colored_label(color(5 + index), name);
                times(ui, series);
                ui.end_row();
            }
        });
        graph(ui, &self.measures.stages, 5);
        heading(ui, "Debug views");
        ui.horizontal_wrapped(|ui| self.overlays.edit(ui));
        heading(ui, &format!("Counts, and {:.1} MB on the GPU", self.measures.memory as f32 / 1e6));
        self.counts(ui);
    }

    fn pass_row(&mut self, ui: &mut Ui, index: usize, pass: Pass) {
        let mut on = !self.hidden_passes.contains(&pass);
        if ui.checkbox(&mut on, RichText::new(pass.name()).color(color(index))).changed() {
            self.hidden_passes.retain(|&hidden| hidden != pass);
            self.hidden_passes.extend((!on).then_some(pass));
        }
        times(ui, &self.measures.passes[index]);
        // Marks on skin need the skin to be there.
        let others: Vec<Pass> =
            PASSES.into_iter().filter(|&other| other != pass && (pass, other) != (Pass::Skin, Pass::Bodies)).collect();
        if ui.selectable_label(self.hidden_passes == others, "alone").clicked() {
            self.hidden_passes = if self.hidden_passes == others { Vec::new() } else { others };
        }
        ui.end_row();
    }

    fn counts(&self, ui: &mut Ui) {
        let play = &self.session.play;
        let (counts, most) = (play.frame(1.0).counts(), play.gore.settings());
        let corpses =
            play.world.figures().filter(|figure| figure.piece.is_none() && figure.state == BodyState::Dead).count();
        for (name, count, most, dropped) in [
            ("particles", counts.particles, most.max_particles, counts.dropped.particles),
            ("stains", counts.stains(), most.max_stains, counts.dropped.stains),
            ("gibs", counts.gibs, most.max_gibs, counts.dropped.gibs),
            ("guts", counts.guts, most.max_guts, 0),
            ("marked bodies", counts.marked_bodies, most.max_marked_bodies, 0),
            ("lens splats", play.lens.len(), most.max_lens_splats, 0),
            ("corpses", corpses, most.max_corpses, 0),
            ("pieces", play.world.pieces().count(), most.max_pieces, 0),
        ] {
            let dropped = if dropped > 0 { format!(", {dropped} dropped") } else { String::new() };
            let bar = ProgressBar::new(count as f32 / most.max(1) as f32).desired_height(15.0).corner_radius(0);
            ui.add(bar.text(format!("{count} of {most} {name}{dropped}")));
        }
    }
}
