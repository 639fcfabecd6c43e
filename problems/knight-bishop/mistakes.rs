//! The usual mistakes, each as one departure from the same search.

use std::collections::VecDeque;

type Square = (i32, i32);

const AROUND: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const REVERSED: [Square; 8] = [(-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2)];
const BY_ROWS: [Square; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    IgnoresTheBishop,
    ThreatenedTargetIsIllegal,
    ThreatenedTargetIsUnreachable,
    ThreatenedStartIsHopeless,
    ThreatenedStartIsHopelessAtOnce,
    CannotCapture,
    CannotCaptureEvenAtTheStart,
    ThreatOutlivesTheCapture,
    ThreatOutlivesEveryCapture,
    VisitedLacksTheFlag(&'static [Square; 8]),
    StartIsNoCapture,
    FallingDiagonalOnly,
    RisingDiagonalOnly,
    NoCheckForArrival,
    NoCheckForArrivalAndNoReturn,
    UnreachableIsZero,
    GivesUpOnLongRoutes,
}
use Slip::*;

#[inline(always)]
fn search(slip: Slip, n: i32, start: Square, end: Square, bishop: Square) -> i32 {
    let threatens = |(row, col): Square| {
        let (falling, rising) = (row - col == bishop.0 - bishop.1, row + col == bishop.0 + bishop.1);
        match slip {
            IgnoresTheBishop => false,
            CannotCapture | CannotCaptureEvenAtTheStart => falling || rising,
            FallingDiagonalOnly => falling && (row, col) != bishop,
            RisingDiagonalOnly => rising && (row, col) != bishop,
            _ => falling != rising,
        }
    };
    if slip == ThreatenedStartIsHopelessAtOnce && threatens(start) {
        return -1;
    }
    if start == end && !matches!(slip, NoCheckForArrival | NoCheckForArrivalAndNoReturn) {
        return 0;
    }
    if (slip == ThreatenedStartIsHopeless && threatens(start)) || (slip == ThreatenedTargetIsUnreachable && threatens(end)) {
        return -1;
    }

    let (jumps, has_flag) = if let VisitedLacksTheFlag(jumps) = slip { (jumps, false) } else { (&AROUND, true) };
    let state = |(row, col): Square, captured: bool| ((row * n + col) * 2) as usize + usize::from(captured && has_flag);
    let captured = start == bishop && !matches!(slip, StartIsNoCapture | CannotCaptureEvenAtTheStart | ThreatOutlivesEveryCapture);
    let mut seen = vec![false; (2 * n * n) as usize];
    seen[state(start, captured)] = true;
    let mut queue = VecDeque::from([(start, captured, 0)]);
    while let Some((square, captured, moves)) = queue.pop_front() {
        if slip == GivesUpOnLongRoutes && moves >= 64 {
            break;
        }
        for (down, right) in jumps {
            let next = (square.0 + down, square.1 + right);
            let is_exempt = next == end && slip != ThreatenedTargetIsIllegal;
            if !(0..n).contains(&next.0) || !(0..n).contains(&next.1) || (!captured && !is_exempt && threatens(next)) {
                continue;
            }
            let captured = captured || (next == bishop && !matches!(slip, ThreatOutlivesTheCapture | ThreatOutlivesEveryCapture));
            let is_new = !seen[state(next, captured)];
            if next == end && (is_new || slip != NoCheckForArrivalAndNoReturn) {
                return moves + 1;
            }
            if is_new {
                seen[state(next, captured)] = true;
                queue.push_back((next, captured, moves + 1));
            }
        }
    }
    if slip == UnreachableIsZero { 0 } else { -1 }
}

fn ignores_the_bishop(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(IgnoresTheBishop, n, (sr, sc), (er, ec), (br, bc))
}

fn threatened_target_is_illegal(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(ThreatenedTargetIsIllegal, n, (sr, sc), (er, ec), (br, bc))
}

fn threatened_target_is_unreachable(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(ThreatenedTargetIsUnreachable, n, (sr, sc), (er, ec), (br, bc))
}

fn threatened_start_is_hopeless(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(ThreatenedStartIsHopeless, n, (sr, sc), (er, ec), (br, bc))
}

fn threatened_start_is_hopeless_at_once(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(ThreatenedStartIsHopelessAtOnce, n, (sr, sc), (er, ec), (br, bc))
}

fn cannot_capture(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(CannotCapture, n, (sr, sc), (er, ec), (br, bc))
}

fn cannot_capture_even_at_the_start(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(CannotCaptureEvenAtTheStart, n, (sr, sc), (er, ec), (br, bc))
}

fn threat_outlives_the_capture(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(ThreatOutlivesTheCapture, n, (sr, sc), (er, ec), (br, bc))
}

fn threat_outlives_every_capture(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(ThreatOutlivesEveryCapture, n, (sr, sc), (er, ec), (br, bc))
}

fn start_is_no_capture(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(StartIsNoCapture, n, (sr, sc), (er, ec), (br, bc))
}

fn falling_diagonal_only(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(FallingDiagonalOnly, n, (sr, sc), (er, ec), (br, bc))
}

fn rising_diagonal_only(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(RisingDiagonalOnly, n, (sr, sc), (er, ec), (br, bc))
}

fn no_check_for_arrival(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(NoCheckForArrival, n, (sr, sc), (er, ec), (br, bc))
}

fn no_check_for_arrival_and_no_return(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(NoCheckForArrivalAndNoReturn, n, (sr, sc), (er, ec), (br, bc))
}

fn unreachable_is_zero(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(UnreachableIsZero, n, (sr, sc), (er, ec), (br, bc))
}

fn gives_up_on_long_routes(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(GivesUpOnLongRoutes, n, (sr, sc), (er, ec), (br, bc))
}

fn visited_lacks_the_flag(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(VisitedLacksTheFlag(&AROUND), n, (sr, sc), (er, ec), (br, bc))
}

fn visited_lacks_the_flag_in_reverse(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(VisitedLacksTheFlag(&REVERSED), n, (sr, sc), (er, ec), (br, bc))
}

fn visited_lacks_the_flag_by_rows(n: i32, sr: i32, sc: i32, er: i32, ec: i32, br: i32, bc: i32) -> i32 {
    search(VisitedLacksTheFlag(&BY_ROWS), n, (sr, sc), (er, ec), (br, bc))
}
