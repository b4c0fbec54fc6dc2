//! Threads that a host lends to the cosmetic step.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

/// A host's thread pool. Baking old stains and moving large numbers of particles are spread over it. Every result is the
/// same, bit for bit, with any pool and with none.
pub trait Workers: Send + Sync {
    /// Calls `work` on up to `threads` threads at once, which may include this one, and returns when those calls have.
    /// Each call takes jobs until none is left. So any number of calls is right, even none: the caller does what remains.
    fn run(&self, threads: usize, work: &(dyn Fn() + Sync));
}

/// The workers that have been lent, if any. They do not take unwind safety from what holds them.
#[derive(Default)]
pub(crate) struct Crew(AssertUnwindSafe<Option<Arc<dyn Workers>>>);

impl Clone for Crew {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl Crew {
    pub fn new(workers: Option<Arc<dyn Workers>>) -> Self {
        Self(AssertUnwindSafe(workers))
    }

    pub fn is_lent(&self) -> bool {
        self.0.is_some()
    }

    /// Does each job once, in any order and on any thread.
    pub fn for_each<Jobs: ExactSizeIterator + Send>(&self, jobs: Jobs, run: impl Fn(Jobs::Item) + Sync) {
        let count = jobs.len();
        let Some(workers) = self.0.as_ref().filter(|_| count > 1) else { return jobs.for_each(run) };
        let queue = Mutex::new(jobs);
        let next = || queue.lock().ok()?.next();
        let work = || std::iter::from_fn(next).for_each(&run);
        workers.run(count, &work);
        work();
    }
}
