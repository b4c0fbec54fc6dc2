//! What there is to draw, and what a game needs of it to draw its own characters.

use std::cell::RefCell;

use gristle_core::{Draw, Matrix, Receiver, Snapshot};

use crate::bodies::state_number;
use crate::handles::Table;
use crate::pointers::{Growable, Out, fill, growable, lend, nth};
use crate::results::{Outcome, call};
use crate::segments::bits_of;
use crate::{GRISTLE_NONE, GristleBody, GristleCharacter, GristlePiece, GristleResult, GristleState, GristleWorld};

/// A copy of all that there is to draw in one frame. One thread can draw it while another steps the world.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleSnapshot {
    /// It is opaque, and is never 0.
    pub id: u64,
}

/// One body or one severed piece. Draw each of its character's meshes for it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleDraw {
    /// Its sizeof.
    pub size: u32,
    /// The body that it is, or came from.
    pub body: GristleBody,
    /// Its own number if it is a piece, or GRISTLE_NONE.
    pub piece: GristlePiece,
    /// The body's state.
    pub state: GristleState,
    /// The `draw` argument of the includes' functions. It holds for this snapshot.
    pub constants: [u32; 4],
    /// The set of segments that it has.
    pub segments: u64,
    /// The number that its pixels have in a receiver image.
    pub receiver: u32,
    /// A flag for one that has no cut or hole, for which `gristle_discards` can be left out.
    pub is_whole: u32,
    /// A flag for one that has blood or wounds on it. For any other, `gristle_surface` can be left out.
    pub is_marked: u32,
    /// A flag for one that is drawn as the game posed it, for which the game can keep its own joint matrices.
    pub is_as_posed: u32,
}

growable!(GristleDraw);

#[derive(Default)]
pub(crate) struct Taken {
    pub snapshot: Snapshot,
    wounds: Vec<[u32; 4]>,
}

pub(crate) static SNAPSHOTS: Table<Taken> = Table::new("snapshot");

impl GristleSnapshot {
    fn with_draw(self, index: usize, work: impl FnOnce(Draw) -> Outcome) -> GristleResult {
        call(|| SNAPSHOTS.read(self.id, |own| work(nth(own.snapshot.frame().draws(), index, "index")?)))
    }
}

/// Makes an empty snapshot. Keep it, and fill it again each frame: it keeps its memory. A render thread needs two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_snapshot_create(snapshot: *mut GristleSnapshot) -> GristleResult {
    call(|| {
        let out = Out::new(snapshot, "snapshot")?;
        let mut taken = Taken::default();
        taken.snapshot.frame().write_wounds(&mut taken.wounds);
        out.put(GristleSnapshot { id: SNAPSHOTS.add(taken) })
    })
}

/// Destroys a snapshot. The device need not have finished with what was recorded from it.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_snapshot_destroy(snapshot: GristleSnapshot) -> GristleResult {
    call(|| SNAPSHOTS.destroy(snapshot.id))
}

/// Fills a snapshot with all that a world has to draw now.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_snapshot_take(snapshot: GristleSnapshot, world: GristleWorld) -> GristleResult {
    world.call(|game| {
        SNAPSHOTS.write(snapshot.id, |Taken { snapshot, wounds }| {
            game.gristle.snapshot(snapshot);
            snapshot.set_surfaces(|surface| game.carriers.get(&surface).copied());
            snapshot.frame().write_wounds(wounds);
            Ok(())
        })
    })
}

/// Lends the wound buffer, which the fragment include reads through `gristle_row`. It has `count` rows of four numbers, is never
/// empty, and lasts until the snapshot is filled again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_snapshot_wounds(
    snapshot: GristleSnapshot,
    rows: *mut *const u32,
    count: *mut usize,
) -> GristleResult {
    call(|| SNAPSHOTS.read(snapshot.id, |own| lend(&own.wounds, rows, count, "rows")))
}

/// Writes the four constants with which the includes change nothing, for a mesh that shares a character's shaders and is not one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_untouched_constants(constants: *mut u32) -> GristleResult {
    call(|| Out::new(constants.cast(), "constants")?.put(Draw::UNTOUCHED))
}

/// Writes how many bodies and pieces a snapshot has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_draw_count(snapshot: GristleSnapshot, count: *mut usize) -> GristleResult {
    call(|| SNAPSHOTS.read(snapshot.id, |own| Out::new(count, "count")?.put(own.snapshot.frame().draws().count())))
}

/// Writes one of them. Each body is followed by its pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_draw(
    snapshot: GristleSnapshot,
    index: usize,
    draw: *mut GristleDraw,
) -> GristleResult {
    snapshot.with_draw(index, |own| {
        Out::sized(draw, "draw")?.put(GristleDraw {
            size: GristleDraw::SIZE,
            body: own.body.0,
            piece: own.piece.map_or(GRISTLE_NONE, |piece| piece.0),
            state: state_number(own.state),
            constants: own.constants,
            segments: bits_of(own.segments),
            receiver: Receiver::body(own.body).bits(),
            is_whole: own.is_whole().into(),
            is_marked: own.is_marked().into(),
            is_as_posed: own.is_as_posed().into(),
        })
    })
}

/// Writes the joint matrices with which one of a character's meshes shows a draw. There is room for `capacity` of them.
///
/// Set the flag `collapse` if your shaders have no includes. The joints that the draw has lost are then shrunk into their cuts,
/// so the whole mesh can be drawn as it is. That cannot show a slice or a hole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_draw_joint_matrices(
    snapshot: GristleSnapshot,
    index: usize,
    character: GristleCharacter,
    mesh: usize,
    collapse: u32,
    joint_matrices: *mut f32,
    capacity: usize,
) -> GristleResult {
    thread_local! {
        static MATRICES: RefCell<Vec<Matrix>> = RefCell::default();
    }
    snapshot.with_draw(index, |draw| {
        character.with_mesh(mesh, |mesh| {
            MATRICES.with_borrow_mut(|matrices| {
                mesh.joint_matrices(&draw, matrices)?;
                if collapse != 0 {
                    mesh.collapse_joints(&draw, matrices)?;
                }
                fill(matrices, joint_matrices.cast(), capacity, "joint_matrices")
            })
        })
    })
}
