//! A plain Vulkan program with its own meshes, animation, physics and ray casts, which uses only `gristle-core` and
//! `gristle-render`. It draws its body twice: finely on the left, and coarsely on the right with the same wounds.
//!
//! `cargo run --example ash_host` opens a window, and `-- --out FILE.png` writes a picture instead.

mod draw;
mod game;
mod puppet;
mod room;
mod vulkan;
mod window;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut game = game::Game::new()?;
    match &arguments[..] {
        [] => window::run(game),
        [flag, path] if flag == "--out" => {
            let gpu = vulkan::Gpu::new(None)?;
            let mut drawer = draw::Drawer::new(&gpu)?;
            (0..170).try_for_each(|_| game.step())?;
            drawer.draw(&game, 1.0)?;
            Ok(image::save_buffer(
                path,
                &drawer.read_back()?,
                draw::SIZE.width,
                draw::SIZE.height,
                image::ColorType::Rgba8,
            )?)
        }
        _ => bail!("usage: ash_host [--out FILE.png]"),
    }
}
