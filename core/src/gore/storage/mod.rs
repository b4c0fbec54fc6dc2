//! Checkpoints and saves of the cosmetic side.

mod checkpoint;
mod save;
mod saved;
