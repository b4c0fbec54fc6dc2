//! Handles are numbers that are never given out twice, so a stale one is found out, as a pointer could not be.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, TryLockError};

use crate::pointers::Out;
use crate::results::{Failure, Outcome, call};
use crate::{GRISTLE_ERROR_BUSY, GRISTLE_ERROR_INTERNAL, GRISTLE_ERROR_STALE, GristleResult};

static NEXT: AtomicU64 = AtomicU64::new(1);
static LIVE: AtomicUsize = AtomicUsize::new(0);

/// Writes how many worlds, characters, snapshots, renderers and runs of bytes have not been destroyed. A leak checker cannot
/// tell, since Gristle keeps a list of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_count_handles(count: *mut usize) -> GristleResult {
    call(|| Out::new(count, "count")?.put(LIVE.load(Ordering::Relaxed)))
}

pub(crate) fn new_id() -> u64 {
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub(crate) fn stale(kind: &str, id: u64) -> Failure {
    Failure::bad(format_args!("{kind} {id}"), "was never made, or has been destroyed").with_code(GRISTLE_ERROR_STALE)
}

/// All the things of one kind. What is not `Sync` goes in a `Mutex` of its own.
pub(crate) struct Table<T> {
    kind: &'static str,
    things: Mutex<BTreeMap<u64, Arc<RwLock<T>>>>,
}

impl<T> Table<T> {
    pub const fn new(kind: &'static str) -> Self {
        Self { kind, things: Mutex::new(BTreeMap::new()) }
    }

    fn things(&self) -> MutexGuard<'_, BTreeMap<u64, Arc<RwLock<T>>>> {
        self.things.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, thing: T) -> u64 {
        let id = new_id();
        self.things().insert(id, Arc::new(RwLock::new(thing)));
        LIVE.fetch_add(1, Ordering::Relaxed);
        id
    }

    pub fn destroy(&self, id: u64) -> Outcome {
        let mut things = self.things();
        let thing = things.get(&id).ok_or_else(|| stale(self.kind, id))?;
        if Arc::strong_count(thing) > 1 {
            return Err(self.unusable(id, TryLockError::<()>::WouldBlock));
        }
        let thing = things.remove(&id);
        LIVE.fetch_sub(1, Ordering::Relaxed);
        // Dropping it may take a while, which other handles should not wait for.
        drop(things);
        drop(thing);
        Ok(())
    }

    pub fn read<R>(&self, id: u64, work: impl FnOnce(&T) -> Outcome<R>) -> Outcome<R> {
        work(&*self.find(id)?.try_read().map_err(|error| self.unusable(id, error))?)
    }

    pub fn write<R>(&self, id: u64, work: impl FnOnce(&mut T) -> Outcome<R>) -> Outcome<R> {
        work(&mut *self.find(id)?.try_write().map_err(|error| self.unusable(id, error))?)
    }

    fn find(&self, id: u64) -> Outcome<Arc<RwLock<T>>> {
        self.things().get(&id).cloned().ok_or_else(|| stale(self.kind, id))
    }

    fn unusable<Guard>(&self, id: u64, error: TryLockError<Guard>) -> Failure {
        let (code, cause) = match error {
            TryLockError::WouldBlock => (GRISTLE_ERROR_BUSY, "is in use by another call"),
            TryLockError::Poisoned(_) => {
                (GRISTLE_ERROR_INTERNAL, "has met a bug in Gristle, and can only be destroyed")
            }
        };
        Failure::bad(format_args!("{} {id}", self.kind), cause).with_code(code)
    }
}

impl<T> Table<Mutex<T>> {
    pub fn lock<R>(&self, id: u64, work: impl FnOnce(&mut T) -> Outcome<R>) -> Outcome<R> {
        self.write(id, |thing| work(thing.get_mut().unwrap_or_else(PoisonError::into_inner)))
    }
}
