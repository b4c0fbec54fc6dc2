//! What the release accepted, printed or stored still works. No hash is pinned: those hold within a release only.

mod commands;
mod mid_fight;
