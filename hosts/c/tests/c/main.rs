//! The header, and C programs that are built against the installed libraries, outside the checkout.

// They build with the flags of GCC, and check with its sanitizers.
#![cfg(target_os = "linux")]

mod example;
mod header;
mod installed;
mod programs;
