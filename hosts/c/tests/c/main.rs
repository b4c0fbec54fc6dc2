//! The header, and C programs that are built against the installed libraries, outside the checkout.

mod example;
mod header;
mod installed;
mod programs;
