//! Result codes and messages, and the boundary that no panic crosses.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use gristle_core::ErrorKind;

/// What every call returns. Later releases may add errors.
pub type GristleResult = u32;
/// The call has done its work.
pub const GRISTLE_OK: GristleResult = 0;
/// An argument is null, of the wrong size, out of range or damaged. Mend it.
pub const GRISTLE_ERROR_BAD_INPUT: GristleResult = 1;
/// A handle or an id names nothing: it was never made, or has been destroyed. Forget it.
pub const GRISTLE_ERROR_STALE: GristleResult = 2;
/// The input is sound, but past one of Gristle's limits. Give it less.
pub const GRISTLE_ERROR_CAPACITY: GristleResult = 3;
/// A structure or a save is from a newer release, or a checkpoint is from another build.
pub const GRISTLE_ERROR_VERSION: GristleResult = 4;
/// The Vulkan device lacks something, is out of memory or is lost.
pub const GRISTLE_ERROR_DEVICE: GristleResult = 5;
/// The handle is in use by another thread, or by the call that is running your callback.
pub const GRISTLE_ERROR_BUSY: GristleResult = 6;
/// Gristle has a bug. The handles that the call used can now only be destroyed.
pub const GRISTLE_ERROR_INTERNAL: GristleResult = 7;

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// The text of this thread's last error, which names the argument and the cause. It is never null, and lasts until the
/// thread's next error.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_error_message() -> *const c_char {
    // A thread that is ending may have dropped its own.
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

pub(crate) struct Failure {
    pub code: GristleResult,
    pub text: String,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn bad(place: impl Display, cause: impl Display) -> Self {
        Self { code: GRISTLE_ERROR_BAD_INPUT, text: format!("{place}: {cause}") }
    }

    pub fn with_code(self, code: GristleResult) -> Self {
        Self { code, ..self }
    }

    fn of_kind(kind: ErrorKind, text: String) -> Self {
        let code = match kind {
            ErrorKind::StaleId => GRISTLE_ERROR_STALE,
            ErrorKind::Capacity => GRISTLE_ERROR_CAPACITY,
            ErrorKind::Version => GRISTLE_ERROR_VERSION,
            ErrorKind::Device => GRISTLE_ERROR_DEVICE,
            _ => GRISTLE_ERROR_BAD_INPUT,
        };
        Self { code, text }
    }
}

impl From<gristle_core::Error> for Failure {
    fn from(error: gristle_core::Error) -> Self {
        Self::of_kind(error.kind(), error.to_string())
    }
}

impl From<gristle_render::Error> for Failure {
    fn from(error: gristle_render::Error) -> Self {
        Self::of_kind(error.kind(), error.to_string())
    }
}

/// A name in a file may hold a zero, which would end the text.
pub(crate) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// Does the work of one call.
pub(crate) fn call(work: impl FnOnce() -> Outcome) -> GristleResult {
    // Whatever it had locked is poisoned, so nothing that was left half done is used again.
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Failure::bad("a bug in Gristle", text.unwrap_or("it panicked")).with_code(GRISTLE_ERROR_INTERNAL))
    });
    outcome.map_or_else(
        |Failure { code, text }| {
            _ = MESSAGE.try_with(|message| message.replace(c_text(&text)));
            code
        },
        |()| GRISTLE_OK,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handles::Table;

    #[test]
    fn a_panic_is_an_error_and_its_handle_can_only_be_destroyed() {
        static NUMBERS: Table<u32> = Table::new("number");
        let id = NUMBERS.add(7);
        assert_eq!(call(|| NUMBERS.write(id, |_| panic!("out of {}", "joint"))), GRISTLE_ERROR_INTERNAL);
        assert_eq!(MESSAGE.with_borrow(Clone::clone), c"a bug in Gristle: out of joint");
        assert_eq!(call(|| NUMBERS.read(id, |_| Ok(()))), GRISTLE_ERROR_INTERNAL);
        assert_eq!(call(|| NUMBERS.destroy(id)), GRISTLE_OK);
        assert_eq!(call(|| NUMBERS.destroy(id)), GRISTLE_ERROR_STALE);
    }
}
