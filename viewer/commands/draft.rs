//! Files that are written whole or not at all, and leave nothing behind when the program is interrupted.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use tempfile::TempPath;

/// The temporary files that exist now. Dropping one removes it.
static UNFINISHED: Mutex<Vec<Unfinished>> = Mutex::new(Vec::new());

struct Unfinished {
    path: TempPath,
    /// The program that is writing it.
    writer: Option<Child>,
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        // A writer that outlived the file could make it again.
        if let Some(writer) = &mut self.writer {
            _ = writer.kill();
            _ = writer.wait();
        }
    }
}

fn unfinished() -> MutexGuard<'static, Vec<Unfinished>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a file whole or not at all, so that a failure never spoils the one that was there.
pub fn write_file(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> Result<()>) -> Result<()> {
    let attempt = || {
        let (draft, file) = Draft::of(path)?;
        let mut writer = BufWriter::new(file);
        write(&mut writer)?;
        writer.flush()?;
        drop(writer);
        anyhow::Ok(draft.finish(path)?)
    };
    attempt().with_context(|| format!("{}: cannot be written", path.display()))
}

/// A hidden file beside another, to take its place once it is whole.
pub struct Draft {
    pub path: PathBuf,
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<(Self, File)> {
        #[cfg(unix)]
        interruption::watch()?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut all = unfinished();
        // Opening it as any other file gives it the usual permissions, instead of a temporary file's.
        let made = tempfile::Builder::new().prefix(".gristle-").make_in(folder, |path| File::create_new(path))?;
        let (file, path) = made.into_parts();
        let draft = Self { path: path.to_path_buf() };
        all.push(Unfinished { path, writer: None });
        Ok((draft, file))
    }

    fn with<T>(&self, act: impl FnOnce(&mut Unfinished) -> io::Result<T>) -> io::Result<T> {
        unfinished().iter_mut().find(|file| *file.path == self.path).map_or(Err(io::ErrorKind::NotFound.into()), act)
    }

    /// Starts a program that writes it, and returns that program's input.
    pub fn start_writer(&self, command: &mut Command) -> io::Result<ChildStdin> {
        self.with(|file| {
            let writer = file.writer.insert(command.stdin(Stdio::piped()).spawn()?);
            writer.stdin.take().ok_or(io::ErrorKind::BrokenPipe.into())
        })
    }

    /// Waits for that program. It polls, so that an interruption need not wait too.
    pub fn wait_for_writer(&self) -> io::Result<ExitStatus> {
        const PAUSE: std::time::Duration = std::time::Duration::from_millis(10);
        loop {
            match self.with(|file| file.writer.as_mut().ok_or(io::ErrorKind::NotFound)?.try_wait())? {
                Some(status) => return Ok(status),
                None => std::thread::sleep(PAUSE),
            }
        }
    }

    /// Puts it in the place of `path`.
    pub fn finish(self, path: &Path) -> io::Result<()> {
        self.with(|file| std::fs::rename(&file.path, path).map(|()| file.path.disable_cleanup(true)))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        unfinished().retain(|file| *file.path != self.path);
    }
}

#[cfg(unix)]
mod interruption {
    use std::ffi::c_int;
    use std::io;
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// From now on, a signal that ends the program removes the unfinished files first.
    pub fn watch() -> io::Result<()> {
        static IS_WATCHING: AtomicBool = AtomicBool::new(false);
        if IS_WATCHING.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let fatal = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal));
        let mut signals = Signals::new(fatal)?;
        let on_signal = move || {
            for signal in signals.forever() {
                // The lock is held to the end, so that no other file is begun.
                let mut files = super::unfinished();
                files.clear();
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        };
        std::thread::Builder::new().name("signals".into()).spawn(on_signal).map(drop)
    }

    /// Whether the program was started to outlast this signal, as it is by `nohup`.
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads the present one into it.
        unsafe {
            let mut present: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut present) == 0 && present.sa_sigaction == libc::SIG_IGN
        }
    }
}
