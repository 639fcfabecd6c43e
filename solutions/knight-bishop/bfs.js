const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

function minKnightMoves(n, startRow, startCol, endRow, endCol, bishopRow, bishopCol) {
  // A state is a square, and whether the bishop has been captured.
  const moves = new Int32Array(2 * n * n).fill(-1);
  const queue = [];
  const visit = (row, col, wasCaptured, count) => {
    const captured = wasCaptured || (row === bishopRow && col === bishopCol);
    const state = 2 * (row * n + col) + (captured ? 1 : 0);
    if (moves[state] >= 0) return;
    moves[state] = count;
    queue.push(state);
  };

  visit(startRow, startCol, false, 0);
  for (const state of queue) {
    const row = Math.floor((state >> 1) / n);
    const col = (state >> 1) % n;
    const captured = state % 2 === 1;
    if (row === endRow && col === endCol) return moves[state];
    for (const jump of JUMPS) {
      const r = row + jump[0];
      const c = col + jump[1];
      if (r < 0 || r >= n || c < 0 || c >= n) continue;
      const threatened = !captured && r !== bishopRow && Math.abs(r - bishopRow) === Math.abs(c - bishopCol);
      if (!threatened || (r === endRow && c === endCol)) visit(r, c, captured, moves[state] + 1);
    }
  }
  return -1;
}
