//! The window's layout: the side panel, the timeline and the messages.

use egui::{
    Align2, Button, CentralPanel, Color32, ComboBox, Context, Frame, Grid, Rect, RichText, ScrollArea, Sense,
    SidePanel, Slider, TopBottomPanel, Ui,
};

use super::input::{HELP, Tool};
use super::workbench::Workbench;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Play,
    Effects,
    Tune,
    Measure,
}

/// Points of width below which the panels would leave no room for the scene.
const LEAST_WIDTH: f32 = 560.0;
const NOTICE_SECONDS: u64 = 8;

pub fn style(ui: &Context) {
    ui.set_theme(egui::Theme::Dark);
    ui.style_mut(|style| {
        style.visuals.selection.bg_fill = Color32::from_rgb(140, 28, 30);
        style.visuals.selection.stroke.color = Color32::WHITE;
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(190);
        style.spacing.item_spacing = egui::vec2(8.0, 5.0);
    });
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).strong().size(14.0));
}

impl Workbench {
    /// Lays everything out, and returns where the scene goes.
    pub fn show(&mut self, ui: &Context) -> Rect {
        self.press_keys(ui);
        if self.shows_panels && ui.content_rect().width() >= LEAST_WIDTH {
            SidePanel::right("side").resizable(false).exact_width(310.0).show(ui, |ui| self.side(ui));
            TopBottomPanel::bottom("time").show(ui, |ui| self.timeline(ui));
        }
        let scene = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let (scene, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
            self.point(&scene);
            self.draw_overlays(&painter);
            scene.rect
        });
        self.messages(ui, scene.inner);
        egui::Window::new("Keys")
            .open(&mut self.shows_help)
            .collapsible(false)
            .resizable(false)
            .default_pos([12.0, 60.0])
            .show(ui, |ui| {
                Grid::new("keys").striped(true).show(ui, |ui| {
                    for (keys, does) in HELP {
                        ui.strong(keys);
                        ui.label(does);
                        ui.end_row();
                    }
                });
            });
        egui::Window::new("Profiler")
            .open(&mut self.shows_profiler)
            .default_size([860.0, 460.0])
            .show(ui, puffin_egui::profiler_ui);
        scene.inner
    }

    fn messages(&mut self, ui: &Context, scene: Rect) {
        self.notice.take_if(|(_, since)| since.elapsed().as_secs() >= NOTICE_SECONDS);
        let broken = self
            .broken
            .as_ref()
            .map(|error| (format!("{error}\nThe last good version is still running."), Color32::from_rgb(110, 12, 14)));
        let notice = self.notice.as_ref().map(|(text, _)| (text.clone(), Color32::from_black_alpha(210)));
        egui::Area::new("messages".into())
            .pivot(Align2::LEFT_TOP)
            .fixed_pos(scene.min + egui::vec2(12.0, 12.0))
            .interactable(false)
            .show(ui, |ui| {
                for (text, fill) in broken.into_iter().chain(notice) {
                    Frame::NONE.fill(fill).corner_radius(4).inner_margin(8).show(ui, |ui| {
                        ui.set_max_width((scene.width() - 40.0).max(80.0));
                        ui.colored_label(Color32::WHITE, text);
                    });
                }
            });
    }

    fn side(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (tab, name) in
                [(Tab::Play, "Play"), (Tab::Effects, "Effects"), (Tab::Tune, "Tune"), (Tab::Measure, "Measure")]
            {
                if ui.selectable_value(&mut self.tab, tab, name).clicked() && tab == Tab::Effects {
                    self.tool = Tool::Effect;
                }
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.toggle_value(&mut self.shows_help, "Keys")
            });
        });
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Play => self.play_panel(ui),
            Tab::Effects => self.effects_panel(ui),
            Tab::Tune => self.tune_panel(ui),
            Tab::Measure => self.measure_panel(ui),
        });
    }

    fn play_panel(&mut self, ui: &mut Ui) {
        heading(ui, "Scenario");
        ComboBox::from_id_salt("scenario")
            .selected_text(&self.scenario)
            .width(ui.available_width())
            .truncate()
            .show_ui(ui, |ui| {
                for name in crate::scenario::builtin_names() {
                    if ui.selectable_label(self.scenario == name, name).clicked() {
                        self.load(name.into(), self.overrides.clone(), false);
                    }
                }
            });
        ui.weak("Or drop a model, a level, an effects file or a scenario on the window.");
        heading(ui, "Tool");
        ui.horizontal_wrapped(|ui| {
            for (tool, name, hint) in Tool::ALL {
                if ui.selectable_label(hint == self.hint(), name).clicked() {
                    self.tool = tool;
                }
            }
        });
        ui.weak(self.hint());
        ui.horizontal_wrapped(|ui| match self.tool {
            Tool::Weapon => {
                for weapon in self.session.play.script.rules.weapons() {
                    let button =
                        Button::new(weapon.name.replace('_', " ")).selected(self.preferences.weapon == weapon.name);
                    if ui.add(button).on_hover_text(format!("{} damage", weapon.damage)).clicked() {
                        self.preferences.weapon.clone_from(&weapon.name);
                    }
                }
            }
            Tool::Add(..) => {
                for (model, profile) in [("dummy", "human"), ("dummy", "zombie"), ("grub", "grub"), ("hound", "human")]
                {
                    ui.radio_value(
                        &mut self.tool,
                        Tool::Add(model, profile),
                        if model == "dummy" { profile } else { model },
                    );
                }
            }
            Tool::Walk => self.chosen.iter().for_each(|name| _ = ui.label(format!("Chosen: {name}"))),
            _ => {}
        });
        heading(ui, "Camera");
        ui.horizontal(|ui| {
            ui.radio_value(&mut self.flies, false, "Orbit");
            ui.radio_value(&mut self.flies, true, "Fly (W A S D Q E)");
        });
        let mut is_directed = !self.session.play.camera_is_free;
        ui.checkbox(&mut is_directed, "Follow the scenario's camera moves");
        self.session.play.camera_is_free = !is_directed;
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if ui
                .button("Preview")
                .on_hover_text("Shows the next weapon and every kind of wound, without hurting the body")
                .clicked()
            {
                self.preview();
            }
            if ui
                .button("Save scenario")
                .on_hover_text("Writes what was played up to now, for `gristle sim` and `gristle render`")
                .clicked()
            {
                self.save_scenario();
            }
            self.wants_screenshot |= ui.button("Screenshot").clicked();
        });
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let (play, now) = (&self.session.play, self.session.play.world.steps());
        let (rate, mut wanted) = (play.script.rate, now);
        let end = self.session.furthest.max(rate.steps_in(play.script.seconds)).max(1);
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            let restarts = ui.button("Restart").clicked();
            wanted -= u64::from(ui.button("<").on_hover_text("One step back").clicked() && now > 0);
            self.paused ^=
                ui.add_sized([48.0, 18.0], Button::new(if self.paused { "Play" } else { "Pause" })).clicked();
            wanted += u64::from(ui.button(">").on_hover_text("One step on").clicked());
            ComboBox::from_id_salt("speed").width(56.0).selected_text(format!("{}x", self.speed)).show_ui(ui, |ui| {
                for speed in [1.0, 0.5, 0.25, 0.1, 0.02] {
                    ui.selectable_value(&mut self.speed, speed, format!("{speed}x"));
                }
            });
            ui.monospace(format!("{:6.2} s", rate.time_of(now)));
            ui.spacing_mut().slider_width = ui.available_width().max(20.0);
            ui.add(Slider::new(&mut wanted, 0..=end).show_value(false).smart_aim(false).trailing_fill(true));
            match restarts {
                true => self.restart(),
                false if wanted != now => self.seek(wanted),
                false => {}
            }
        });
    }
}
