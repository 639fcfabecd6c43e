//! Tests every set of cuts.

fn partition(s: String) -> Vec<Vec<String>> {
    let cut = |mask: usize| {
        let inner = (1..s.len()).filter(|at| mask >> (at - 1) & 1 == 1);
        let ends: Vec<_> = [0].into_iter().chain(inner).chain([s.len()]).collect();
        let pieces = ends.windows(2).map(|pair| &s[pair[0]..pair[1]]);
        pieces.map(|piece| piece.bytes().eq(piece.bytes().rev()).then(|| piece.to_owned())).collect()
    };
    (0..1 << (s.len() - 1)).filter_map(cut).collect()
}
