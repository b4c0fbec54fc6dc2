//! Checkpoints and saves.

use crate::handles::Table;
use crate::pointers::{Growable, Out, growable, lend, slice};
use crate::results::call;
use crate::{GristleResult, GristleWorld};

/// The bytes of a checkpoint or a save.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleBytes {
    /// It is opaque, and is never 0.
    pub id: u64,
}

/// What a save had that an edited level or character no longer has a place for.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleLoadReport {
    /// Its sizeof.
    pub size: u32,
    /// The corpses with no floor under them.
    pub corpses: u32,
    /// The same for pieces.
    pub pieces: u32,
    /// All that was dropped, with stains, wounds, guts and gibs.
    pub total: u32,
}

growable!(GristleLoadReport);

static BYTES: Table<Vec<u8>> = Table::new("bytes");

/// Makes a checkpoint, for rollback: everything, exactly. Only this build of Gristle can read it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_checkpoint(world: GristleWorld, bytes: *mut GristleBytes) -> GristleResult {
    world.call(|game| {
        Out::new(bytes, "bytes")?.put(GristleBytes { id: BYTES.add(game.gristle.checkpoint(&game.catalog)?) })
    })
}

/// Goes back, or on, to a checkpoint. It needs the same scenery, and the same frames then give the same hashes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_restore(world: GristleWorld, data: *const u8, count: usize) -> GristleResult {
    world.call(|game| Ok(game.gristle.restore(slice(data, count, "data")?, &game.catalog)?))
}

/// Makes a save of the bodies, pieces, wounds and blood. Every later release can read it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_save(world: GristleWorld, bytes: *mut GristleBytes) -> GristleResult {
    world.call(|game| {
        Out::new(bytes, "bytes")?.put(GristleBytes { id: BYTES.add(game.gristle.simulation().save(&game.catalog)?) })
    })
}

/// Takes a save in place of all that a world has but its scenery and settings. Add the scenery and register the characters
/// first. Bodies keep their numbers. `report` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_world_load(
    world: GristleWorld,
    data: *const u8,
    count: usize,
    report: *mut GristleLoadReport,
) -> GristleResult {
    world.call(|game| {
        let out = Out::optional(report, "report")?;
        let own = game.gristle.load(slice(data, count, "data")?, &game.catalog)?;
        let [corpses, pieces, total] = [own.corpses, own.pieces, own.total()].map(|count| count as u32);
        out.map_or(Ok(()), |out| out.put(GristleLoadReport { size: GristleLoadReport::SIZE, corpses, pieces, total }))
    })
}

/// Lends the bytes, which last until they are destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_bytes_data(
    bytes: GristleBytes,
    data: *mut *const u8,
    count: *mut usize,
) -> GristleResult {
    call(|| BYTES.read(bytes.id, |own| lend(own, data, count, "data")))
}

/// Frees them.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_bytes_destroy(bytes: GristleBytes) -> GristleResult {
    call(|| BYTES.destroy(bytes.id))
}
