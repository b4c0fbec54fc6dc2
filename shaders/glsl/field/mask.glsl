// The mask is a depth image by which the depth test skips pixels before any shader runs. That matters most on a
// software device, where `discard` saves nothing.

// Anything may be added to the field here. Where the skin pass has found skin, it is less than MASK_FILLED too.
const float MASK_OPEN = 0.0;
// Something has been added.
const float MASK_FILLED = 0.75;
// Nothing may be.
const float MASK_CLOSED = 1.0;
