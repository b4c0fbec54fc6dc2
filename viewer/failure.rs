//! Tells the user's mistakes, which exit with 2, from every other failure.

/// Bad usage or input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

pub fn bad_input(message: impl ToString) -> anyhow::Error {
    BadInput(message.to_string()).into()
}

pub fn exit_code(error: &anyhow::Error) -> u8 {
    if error.is::<BadInput>() || error.is::<gristle_assets::Error>() { 2 } else { 1 }
}
