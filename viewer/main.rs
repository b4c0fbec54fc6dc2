//! The `gristle` program.

fn main() -> std::process::ExitCode {
    gristle::run()
}
