//! Systems other than Linux have limits, but no confinement.

use std::io;
use std::path::Path;

use super::Protections;
use crate::system::process::Command;

pub struct Confinement;

impl Confinement {
    pub fn new(_: Protections, _: &Command, _: &Path) -> Self {
        Self
    }

    pub fn prepare(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn probe() -> Protections {
    Protections::NONE
}
