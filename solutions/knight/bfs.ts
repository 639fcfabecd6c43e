const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

function minMoves(n: number, startRow: number, startCol: number, endRow: number, endCol: number): number {
  const moves = new Int32Array(n * n).fill(-1);
  const queue = [startRow * n + startCol];
  moves[queue[0]] = 0;
  for (const square of queue) {
    const row = Math.floor(square / n);
    const col = square % n;
    if (row === endRow && col === endCol) return moves[square];
    for (const jump of JUMPS) {
      const r = row + jump[0];
      const c = col + jump[1];
      if (r < 0 || r >= n || c < 0 || c >= n || moves[r * n + c] >= 0) continue;
      moves[r * n + c] = moves[square] + 1;
      queue.push(r * n + c);
    }
  }
  return -1;
}
