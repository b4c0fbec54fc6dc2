//! Plays the same scenes on any platform, and prints what must be the same on all. `tools/check-platforms` compares that
//! with the files in `pinned`.

#[cfg(feature = "physics")]
mod fight;
mod unaided;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let text = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["core"] => unaided::play()?,
        #[cfg(feature = "physics")]
        ["fight", save] => {
            let (text, bytes) = fight::play()?;
            std::fs::write(save, bytes)?;
            text
        }
        #[cfg(feature = "physics")]
        ["resume", save] => fight::resume(&std::fs::read(save)?)?,
        _ => bail!("usage: lockstep core | fight SAVE_TO_WRITE | resume SAVE_TO_READ"),
    };
    print!("{text}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change to these is a change to the simulation. If that was meant, set `GRISTLE_BLESS` to pin the new ones.
    fn assert_pinned(name: &str, text: &str) {
        let path = format!("{}/pinned/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("GRISTLE_BLESS").is_some() {
            std::fs::write(&path, text).unwrap();
        }
        assert_eq!(text, std::fs::read_to_string(path).unwrap());
    }

    #[test]
    fn core_alone_plays_as_it_is_pinned() {
        assert_pinned("core", &unaided::play().unwrap());
    }

    #[test]
    #[cfg(feature = "physics")]
    fn the_fight_and_its_save_play_as_they_are_pinned() {
        let (text, save) = fight::play().unwrap();
        assert_pinned("fight", &text);
        assert_pinned("resume", &fight::resume(&save).unwrap());
    }
}
