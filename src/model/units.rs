//! Times, sizes and counts, as people write and read them.

use std::time::Duration;

use serde::{Serialize, Serializer};

pub const KIB: u64 = 1 << 10;
pub const MIB: u64 = 1 << 20;
pub const GIB: u64 = 1 << 30;

/// Reads `500ms`, `1.5s`, `90m` or `2h`.
pub fn parse_duration(text: &str) -> Result<Duration, String> {
    const UNITS: [(&str, f64); 5] = [("ms", 1e-3), ("s", 1.0), ("m", 60.0), ("min", 60.0), ("h", 3600.0)];
    quantity(text, &UNITS)
        .filter(|seconds| (1e-3..=7.0 * 86_400.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or_else(|| {
            format!("`{text}` is not a time from 1ms to a week; write it with a unit, as 500ms or 2s")
        })
}

/// Reads `256MiB` or `1 GB`. As on contest sites, `MB` means `MiB`.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let (kib, mib, gib) = (KIB as f64, MIB as f64, GIB as f64);
    let units = [
        ("b", 1.0),
        ("k", kib),
        ("kb", kib),
        ("kib", kib),
        ("m", mib),
        ("mb", mib),
        ("mib", mib),
        ("g", gib),
        ("gb", gib),
        ("gib", gib),
    ];
    quantity(text, &units)
        .filter(|bytes| (1.0..=1024.0 * gib).contains(bytes))
        .map(|bytes| bytes as u64)
        .ok_or_else(|| format!("`{text}` is not a size from 1B to 1024GiB; write it with a unit, as 256MiB"))
}

fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let (number, unit) = text.split_at(text.find(|c: char| c.is_alphabetic())?);
    let (_, scale) = units.iter().find(|(name, _)| name.eq_ignore_ascii_case(unit.trim()))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}

/// `0.04 ms`, `61 ms` or `1.5 s`.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ms if ms < 0.01 => "<0.01 ms".to_owned(),
        ms if ms < 1.0 => format!("{} ms", rounded(ms, 2)),
        ms if ms < 10.0 => format!("{} ms", rounded(ms, 1)),
        ms if ms < 999.5 => format!("{} ms", rounded(ms, 0)),
        ms => format!("{} s", rounded(ms / 1e3, 2)),
    }
}

/// `1:59:30`, to the nearest second.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs_f64().round() as u64;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// How long ago something was, in its largest whole unit.
pub fn ago(time: Duration) -> String {
    let units = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let largest = units.into_iter().find(|(seconds, _)| time.as_secs() >= *seconds);
    largest.map_or("just now".to_owned(), |(seconds, unit)| counted(time.as_secs() / seconds, unit) + " ago")
}

/// `512 B`, `19 MiB` or `1.5 GiB`.
pub fn size(bytes: u64) -> String {
    let (scale, unit) = [(GIB, "GiB"), (MIB, "MiB"), (KIB, "KiB")]
        .into_iter()
        .find(|(scale, _)| bytes >= *scale)
        .unwrap_or((1, "B"));
    let amount = bytes as f64 / scale as f64;
    format!("{} {unit}", rounded(amount, usize::from(amount < 10.0)))
}

fn rounded(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// `446,170`.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// `1 case` or `4,032 cases`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// For `serialize_with`, on a time or an optional one. So are the next two.
pub fn in_ms<S: Serializer>(time: &(impl Into<Option<Duration>> + Copy), out: S) -> Result<S::Ok, S::Error> {
    (*time).into().map(|time| time.as_nanos() as f64 / 1e6).serialize(out)
}

pub fn in_seconds<S: Serializer>(
    time: &(impl Into<Option<Duration>> + Copy),
    out: S,
) -> Result<S::Ok, S::Error> {
    (*time).into().map(|time| time.as_secs_f64()).serialize(out)
}

pub fn in_kib<S: Serializer>(bytes: &u64, out: S) -> Result<S::Ok, S::Error> {
    (bytes / KIB).serialize(out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_need_a_unit_and_a_sane_value() {
        assert_eq!(parse_duration("1.5 s"), Ok(Duration::from_millis(1500)));
        assert_eq!(parse_size("256MB"), Ok(256 * MIB));
        for bad in ["2", "0s", "-1s", "NaNs", "1e99s", "", "s"] {
            assert!(parse_duration(bad).is_err() && parse_size(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn figures_read_naturally() {
        assert_eq!(duration(Duration::from_secs(10)), "10 s");
        assert_eq!(duration(Duration::from_micros(61_200)), "61 ms");
        assert_eq!(size(19 * MIB + 5), "19 MiB");
        assert_eq!(counted(1_004_032, "case"), "1,004,032 cases");
    }

    #[test]
    fn no_text_makes_them_panic() {
        crate::model::testing::assert_survives(
            |text| (parse_duration(text), parse_size(text)),
            "1.5 ms 256MiB -9 h é",
        );
    }
}
