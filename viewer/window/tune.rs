//! The panel of settings.

use egui::{Grid, Slider, Ui};
use gristle_core::json::Scalar;
use gristle_core::{Amount, Color, Preset, Quality, Settings};
use serde_json::Value;

use super::panels::heading;
use super::preferences::default_settings;
use super::workbench::Workbench;
use crate::scenario::format::EventKeys;
use crate::scenario::setting_text;

impl Workbench {
    /// Changes a setting now, and in later runs.
    pub fn set(&mut self, key: &str, value: Value) {
        self.preferences.settings.insert(key.into(), setting_text(&value));
        self.overrides.settings.retain(|pair| pair.split('=').next().map(str::trim) != Some(key));
        self.act(EventKeys { set: Some([(key.into(), Scalar(value))].into()), ..EventKeys::default() });
    }

    pub fn tune_panel(&mut self, ui: &mut Ui) {
        let before = self.session.play.gore.settings().clone();
        let mut now = before.clone();
        edit(ui, &mut now);
        ui.add_space(8.0);
        let resets = ui.button("Back to the defaults").clicked();
        ui.weak("Changes are remembered for the next run. Effects, sheets, profiles, weapons and scenarios reload when they are saved.");
        // Going through text keeps each number as short as its `f32`.
        let keys = |settings: &Settings| {
            serde_json::to_string(settings).and_then(|text| serde_json::from_str::<Value>(&text)).unwrap_or_default()
        };
        let (before, now) = (keys(&before), keys(&if resets { default_settings(&self.scenario) } else { now }));
        now.as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| before[key] != **value)
            .for_each(|(key, value)| self.set(key, value.clone()));
        if resets {
            self.preferences.settings.clear();
        }
    }
}

fn edit(ui: &mut Ui, settings: &mut Settings) {
    heading(ui, "Blood");
    ui.horizontal(|ui| {
        for (amount, name) in
            [(Amount::Off, "Off"), (Amount::Light, "Light"), (Amount::Heavy, "Heavy"), (Amount::Absurd, "Absurd")]
        {
            ui.selectable_value(&mut settings.blood, amount, name);
        }
    });
    ui.horizontal(|ui| {
        ui.selectable_value(&mut settings.color, Color::RED, "Red");
        ui.selectable_value(&mut settings.color, Color::GREEN, "Green");
        let mut picked = settings.color.0;
        if ui.color_edit_button_srgb(&mut picked).changed() {
            settings.color = Color(picked);
        }
    });
    let edits = egui::SliderClamping::Edits;
    ui.add(
        Slider::new(&mut settings.dry_time, 1.0..=600.0).clamping(edits).logarithmic(true).suffix(" s").text("to dry"),
    );
    ui.add(Slider::new(&mut settings.gloss, 0.0..=1.0).clamping(edits).text("gloss"));
    heading(ui, "Quality");
    ui.horizontal(|ui| {
        for (quality, name) in [(Quality::Low, "Low"), (Quality::Medium, "Medium"), (Quality::High, "High")] {
            ui.selectable_value(&mut settings.quality, quality, name);
        }
    });
    heading(ui, "Low violence");
    ui.horizontal(|ui| {
        for (preset, name) in [(Preset::Full, "Full"), (Preset::Reduced, "Reduced"), (Preset::None, "None")] {
            ui.selectable_value(&mut settings.preset, preset, name);
        }
    });
    let mut is_forced = settings.force_color.is_some();
    if ui.checkbox(&mut is_forced, "All blood is green").changed() {
        settings.force_color = is_forced.then_some(Color::GREEN);
    }
    ui.checkbox(&mut settings.dismemberment, "Dismemberment");
    ui.add(
        Slider::new(&mut settings.corpse_time, 0.0..=120.0)
            .clamping(edits)
            .suffix(" s")
            .text("until corpses fade (0: never)"),
    );
    heading(ui, "Switches");
    let Settings {
        skin, holes, guts, stains, trails, flow, lasting, reflections, gibs, vomit, lens, particles, ..
    } = settings;
    let switches = [
        (skin, "Skin"),
        (holes, "Holes"),
        (guts, "Guts (need skin)"),
        (stains, "Stains"),
        (trails, "Trails (need stains)"),
        (flow, "Flow"),
        (lasting, "Lasting"),
        (reflections, "Reflections"),
        (gibs, "Gibs"),
        (vomit, "Vomit"),
        (lens, "Lens"),
        (particles, "Particles"),
    ];
    Grid::new("switches").show(ui, |ui| {
        for (index, (on, name)) in switches.into_iter().enumerate() {
            ui.checkbox(on, name);
            if index % 2 == 1 {
                ui.end_row();
            }
        }
    });
    heading(ui, "Gameplay");
    ui.checkbox(&mut settings.cover, "Cover (walls shield from a blast)");
    ui.checkbox(&mut settings.reactions, "Reactions (bodies flinch, stagger and die by degrees)");
    heading(ui, "Capacities");
    for (count, most, name) in [
        (&mut settings.max_particles, 4_000_000, "particles"),
        (&mut settings.max_stains, 1_000_000, "stains"),
        (&mut settings.max_blood_mb, 2048, "MB of lasting blood"),
        (&mut settings.max_gibs, 65_536, "gibs"),
        (&mut settings.max_guts, 4096, "guts"),
        (&mut settings.max_marked_bodies, 4096, "marked bodies"),
        (&mut settings.max_lens_splats, 256, "lens splats"),
        (&mut settings.max_corpses, 65_536, "corpses"),
        (&mut settings.max_pieces, 65_536, "pieces"),
    ] {
        ui.add(Slider::new(count, 0..=most).clamping(edits).logarithmic(true).text(name));
    }
}
