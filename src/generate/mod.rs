//! A placeholder with the interface that grading uses. The real module replaces this file.
use crate::constraint::Constraints;
use crate::value::*;
pub struct Domain;
#[derive(Debug, thiserror::Error)]
pub enum DomainError {
    #[error("generation has not landed yet")]
    Unbounded {},
    #[error("x")]
    Unsatisfiable {},
}
pub enum Count {
    Exact(u64),
    Beyond(f64),
}
impl std::fmt::Display for Count {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }
}
impl Domain {
    pub fn new(_: &Constraints) -> Result<Self, DomainError> {
        Err(DomainError::Unbounded {})
    }
    pub fn count(&self, _: u64) -> Count {
        todo!()
    }
    pub fn enumerate(&self) -> impl Iterator<Item = Input> + Send + '_ {
        std::iter::empty()
    }
    pub fn smallest(&self, _: usize) -> Vec<Input> {
        todo!()
    }
    pub fn edges(&self, _: usize) -> Vec<Input> {
        todo!()
    }
    pub fn random(&self, _: u64, _: u64) -> Option<Input> {
        None
    }
    pub fn largest(&self, _: u64, _: u64) -> Option<Input> {
        None
    }
    pub fn sizes(&self) -> std::ops::RangeInclusive<u64> {
        0..=1
    }
    pub fn suggest_where(&self, _: u64) -> Option<String> {
        None
    }
}
