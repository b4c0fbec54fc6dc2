// The mask is a depth image by which the depth test skips pixels before any shader runs. That matters most on a
// software device, where `discard` saves nothing.
//
// One pipeline's `EQUAL` test must match what another wrote. So each value that is tested is a whole number of the image's
// steps, and positions are invariant. A shader that writes a value of its own writes a score, which could be on either
// side of its vertices' depth, so it cannot promise conservative depth.

// Something has been added to the field here. The mask starts at 0 where anything may be added, and at 1 where
// nothing may. Where the skin pass finds skin, it lowers that 1 to less than this.
const float MASK_FILLED = 49152.0 / 65535.0;

// The mask's depth for skin that fits the host's depth with a mismatch from 0 to 1. The best fit is the nearest.
float skin_mask_depth(float mismatch) {
    const float HEADROOM = 0.99; // keeps the worst fit below MASK_FILLED after rounding
    return mismatch * MASK_FILLED * HEADROOM;
}

// The mask's depth where the wound with an index is open. It is a whole number of the image's steps.
float wound_mask_depth(uint index) { return float(256u * (1u + index % 128u)) / 65535.0; }
