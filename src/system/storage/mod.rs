//! Folders, locks, atomic writes and the cache.

mod cache;
mod document;
mod files;
mod home;
mod key;
mod text;

pub use cache::{Cache, Held};
pub use document::{Document, FileError};
pub use files::{create_folder, lock_folder, read_bytes, read_file_or_stdin, shown, write_atomically};
pub use home::Home;
pub use key::Key;
pub use text::{decode, decode_lossily, pasted_debris, plain_bytes, read_text};
