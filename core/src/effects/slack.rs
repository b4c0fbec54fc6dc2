//! Giving back the room that one burst needed, so that memory follows recent use and not the worst moment so far.

/// Seconds between two reviews of the room that is kept. What recurs more often than this never allocates again.
pub(super) const REVIEW_SECONDS: f32 = 30.0;
/// The fewest items that a buffer in use keeps room for, so that a trickle does not shrink and grow it by turns.
const LEAST_ROOM: usize = 32;

/// The room to keep, if `peak` is the most items that were held since the last review.
pub(super) fn room_for(peak: usize) -> usize {
    if peak == 0 { 0 } else { (2 * peak).max(LEAST_ROOM) }
}

/// Shrinks a buffer to `room`, unless it is within twice that already.
pub(super) fn shrink<T>(buffer: &mut Vec<T>, room: usize) {
    if buffer.capacity() > 2 * room {
        buffer.shrink_to(room);
    }
}
