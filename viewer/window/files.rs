//! Loading, reloading and saving from the window.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use image::RgbaImage;
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::workbench::{Stale, Workbench};
use crate::commands::check::inspect;
use crate::commands::render::save;
use crate::commands::write_file;
use crate::console::say;
use crate::file_kind::FileKind;
use crate::scenario::Overrides;
use crate::session::Session;

/// How long a file has to be left alone before it is read. Editors save in several steps.
const QUIET: Duration = Duration::from_millis(150);

/// Watches files through their folders, since many editors save by putting a new file in the old one's place.
#[derive(Default)]
pub struct Watcher {
    files: Vec<PathBuf>,
    watching: Option<(RecommendedWatcher, Receiver<notify::Result<notify::Event>>)>,
    /// What has been saved, and when the last of it was.
    saved: Option<(Vec<PathBuf>, Instant)>,
}

impl Watcher {
    fn watch(&mut self, files: impl Iterator<Item = PathBuf>) -> Result<()> {
        let real = |file: PathBuf| {
            let file = file.canonicalize().or_else(|_| std::path::absolute(file)).ok()?;
            Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
        };
        let mut files: Vec<PathBuf> = files.filter_map(real).collect();
        files.sort();
        files.dedup();
        if files != self.files {
            let (sender, events) = channel();
            let mut watcher = notify::recommended_watcher(sender)?;
            files
                .iter()
                .filter_map(|file| file.parent())
                .try_for_each(|folder| watcher.watch(folder, RecursiveMode::NonRecursive))?;
            (self.files, self.watching) = (files, Some((watcher, events)));
        }
        Ok(())
    }

    fn take_saved(&mut self) -> Vec<PathBuf> {
        let events = self.watching.iter().flat_map(|(_, events)| events.try_iter().flatten());
        for path in events
            .filter(|event| !event.kind.is_access())
            .flat_map(|event| event.paths)
            .filter(|path| self.files.contains(path))
        {
            let (mut saved, _) = self.saved.take().unwrap_or((Vec::new(), Instant::now()));
            saved.push(path);
            self.saved = Some((saved, Instant::now()));
        }
        self.saved.take_if(|(_, last)| last.elapsed() > QUIET).map(|(saved, _)| saved).unwrap_or_default()
    }
}

impl Workbench {
    pub fn loaded(&mut self, files: Vec<PathBuf>) {
        self.session
            .play
            .script
            .warnings
            .clone()
            .into_iter()
            .for_each(|warning| self.tell(format!("warning: {warning}")));
        self.watch(files);
    }

    fn watch(&mut self, files: Vec<PathBuf>) {
        #[cfg(feature = "shaderc")]
        let files =
            [files, gristle_shaders::sources(&gristle_shaders::compile::library()).unwrap_or_default()].concat();
        let outcome = self.watcher.watch(files.into_iter());
        self.report(outcome.map_err(|error| error.context("files will not reload when they are saved")));
    }

    pub fn follow_files(&mut self) {
        let saved = self.watcher.take_saved();
        #[cfg(feature = "shaderc")]
        if saved.iter().any(|file| file.starts_with(gristle_shaders::compile::library())) {
            self.broken = gristle_shaders::compile::reload().err().map(|error| error.to_string());
            self.stale = if self.broken.is_none() { Stale::Pipelines } else { self.stale };
            return;
        }
        if !saved.is_empty() {
            self.load(self.scenario.clone(), self.overrides.clone(), true);
        }
    }

    /// Loads a scenario, from its start or played `as_far` as this one has been. If that fails, this one goes on.
    pub fn load(&mut self, scenario: String, overrides: Overrides, as_far: bool) {
        let old = &self.session.play;
        // Settings that were changed in this run are among its events.
        let from_start = if as_far {
            Overrides { settings: old.script.overrides.settings.clone(), ..overrides.clone() }
        } else {
            self.preferences.under(&scenario, &overrides)
        };
        let (session, mut files) =
            Session::load(&scenario, &from_start, if as_far { self.session.played() } else { &[] });
        let caught_up =
            session.and_then(|mut session| session.seek(if as_far { old.world.steps() } else { 0 }).map(|()| session));
        match caught_up {
            Ok(mut session) => {
                if old.camera_is_free && scenario == self.scenario {
                    (session.play.camera, session.play.camera_is_free) = (old.camera, true);
                }
                let is_alike = session.play.script.stage.is_some() == old.script.stage.is_some();
                self.stale = self.stale.max(if is_alike { Stale::Scene } else { Stale::Pipelines });
                (self.session, self.scenario, self.overrides, self.broken) = (session, scenario, overrides, None);
                self.loaded(files);
            }
            Err(error) => {
                say(format_args!("error: {error:#}"));
                self.broken = Some(format!("{error:#}"));
                files.extend(self.watcher.files.clone());
                self.watch(files);
            }
        }
    }

    pub fn restart(&mut self) {
        self.load(self.scenario.clone(), self.overrides.clone(), false);
    }

    /// Takes a file that was dropped on the window as whatever it is.
    pub fn open(&mut self, path: &Path) -> Result<()> {
        let (name, mut overrides) = (path.to_string_lossy().into_owned(), self.overrides.clone());
        let slot = match FileKind::of(path)? {
            FileKind::Effects => &mut overrides.effects,
            FileKind::Model => &mut overrides.model,
            FileKind::Level => &mut overrides.level,
            FileKind::Scenario => {
                self.load(name, Overrides { settings: overrides.settings, ..Overrides::default() }, false);
                return Ok(());
            }
            other => {
                self.tell(format!("{}: {}", inspect(&name, false)?, other.advice()));
                return Ok(());
            }
        };
        *slot = Some(name);
        self.load(self.scenario.clone(), overrides, false);
        Ok(())
    }

    /// A file in the working folder that is not there yet.
    fn new_file(&self, extension: &str) -> PathBuf {
        let name = Path::new(&self.scenario).file_stem().unwrap_or_default().to_string_lossy();
        (1..u32::MAX)
            .map(|number| PathBuf::from(format!("gristle-{name}-{number}.{extension}")))
            .find(|path| !path.exists())
            .unwrap_or_default()
    }

    pub fn save_scenario(&mut self) {
        let (play, path) = (&self.session.play, self.new_file("json"));
        let saved = play
            .script
            .to_json(play.seconds(), Path::new("."))
            .and_then(|json| write_file(&path, |file| Ok(std::io::Write::write_all(file, json.as_bytes())?)));
        let told = saved.map(|()| {
            format!(
                "Saved {}: gameplay {:016x}, effects {:016x}",
                path.display(),
                play.world.hash(),
                play.effects_hash()
            )
        });
        self.tell(told.unwrap_or_else(|error| format!("{error:#}")));
    }

    pub fn save_screenshot(&mut self, picture: &RgbaImage) {
        let path = self.new_file("png");
        self.tell(
            save(picture, &path).map_or_else(|error| format!("{error:#}"), |()| format!("Saved {}", path.display())),
        );
    }
}
