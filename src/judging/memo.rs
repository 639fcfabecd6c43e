//! Keeps values in the cache, so that only the first grading works them out.

use anyhow::Result;

use crate::inputs::generate::{Count, Domain};
use crate::model::value::{packed, wire};
use crate::model::{Input, Value};
use crate::system::{Cache, Key};

/// What `compute` gives, or gave before under this key.
pub fn values(cache: &Cache, key: Key, compute: impl FnOnce() -> Result<Vec<Value>>) -> Result<Vec<Value>> {
    if let Some(Ok(values)) = cache.note(key).map(|note| packed::read_list(&mut wire::Reader::new(&note))) {
        return Ok(values);
    }
    let (values, mut bytes) = (compute()?, Vec::new());
    packed::write_list(&mut bytes, &values);
    cache.keep_note(key, &bytes);
    Ok(values)
}

/// The same for inputs.
pub fn inputs(cache: &Cache, key: Key, make: impl FnOnce() -> Vec<Input>) -> Result<Vec<Input>> {
    Ok(items_of_each(values(cache, key, || Ok(make().into_iter().map(Value::List).collect()))?))
}

pub fn items_of_each(lists: Vec<Value>) -> Vec<Vec<Value>> {
    lists.into_iter().map(|list| if let Value::List(items) = list { items } else { Vec::new() }).collect()
}

/// As [`Domain::count`], which walks through every input.
pub fn count(cache: &Cache, domain: &Domain, limit: u64) -> Result<Count> {
    let counted = values(cache, key_of(domain).with(format!("count to {limit}")), || {
        Ok(vec![match domain.count(limit) {
            Count::Exact(count) => Value::Int(count as i64),
            Count::Beyond(digits) => Value::Double(digits),
        }])
    })?;
    Ok(match counted[..] {
        [Value::Int(count)] => Count::Exact(count as u64),
        [Value::Double(digits)] => Count::Beyond(digits),
        _ => domain.count(limit),
    })
}

/// Names all that a domain's inputs depend on.
pub fn key_of(domain: &Domain) -> Key {
    let constraints = domain.constraints();
    Key::new(env!("CASES_FINGERPRINT"))
        .with(format!("{:?}", (constraints.interface(), constraints.all_lines())))
}
