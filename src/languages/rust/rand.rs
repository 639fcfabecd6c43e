//! Tells a gap in the stand-in for the crate `rand` from a typo.

use crate::languages::lexer::is_among;

/// The public names of rand 0.7 to 0.9 that the stand-in lacks, on some types at least.
const NAMES: &str = "Alphabetic Alphanumeric Bernoulli Choose CryptoRng DistString Distribution Fill \
    IndexedMutRandom IteratorRandom Open01 OpenClosed01 OsRng RngCore SampleRange SampleString SampleUniform \
    SeedableRng SmallRng Standard StandardUniform StdRng TryRngCore Uniform WeightedIndex choose choose_multiple \
    choose_multiple_array choose_multiple_fill choose_multiple_weighted choose_mut choose_stable choose_weighted \
    choose_weighted_mut distr distributions fill fill_bytes from_entropy from_os_rng from_rng from_seed gen_ratio \
    index next_u32 next_u64 partial_shuffle random random_bool random_iter random_range random_ratio reseed sample \
    sample_iter seed_from_u64 try_fill try_fill_bytes";

/// The errors for a name that is not there.
const UNRESOLVED: [&str; 8] = ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0599", "E0603"];

/// Whether the real crate might not give this error. `message` is its headline, and `rendered` all of it.
pub fn is_gap(code: &str, message: &str, rendered: &str) -> bool {
    if !UNRESOLVED.contains(&code) {
        // The stand-in takes fewer types than the crate, through traits of its own.
        return ["rand::", "Rng", "Drawn", "Span<"].iter().any(|word| message.contains(word))
            || code == "E0277" && rendered.contains("rand::");
    }
    let quoted = message.split('`').skip(1).step_by(2);
    // A method's error goes on to name its receiver, and a plain `index` is likelier a variable.
    let paths = quoted.take(if code == "E0432" { usize::MAX } else { 1 });
    let is_variable = code == "E0425" && message.starts_with("cannot find value");
    !is_variable && paths.flat_map(|path| path.split("::")).any(|name| is_among(name, NAMES))
}
