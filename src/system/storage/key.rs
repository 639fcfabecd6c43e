//! A hash that names something by everything that went into it.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(blake3::Hash);

impl Key {
    pub fn new(kind: &str) -> Self {
        Self(blake3::hash(kind.as_bytes()))
    }

    pub fn with(self, part: impl AsRef<[u8]>) -> Self {
        Self(blake3::keyed_hash(self.0.as_bytes(), part.as_ref()))
    }

    /// A few of its bits, where a rare collision does no harm.
    pub fn short(&self) -> u32 {
        let [a, b, c, d, ..] = *self.0.as_bytes();
        u32::from_le_bytes([a, b, c, d])
    }

    pub fn name(&self) -> String {
        self.0.to_hex()[..32].to_owned()
    }
}
