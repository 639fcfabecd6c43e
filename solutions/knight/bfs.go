package main

type state struct{ row, col, moves int }

var jumps = [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

func minMoves(n, startRow, startCol, endRow, endCol int) int {
	seen := make([]bool, n*n)
	seen[startRow*n+startCol] = true

	queue := []state{{startRow, startCol, 0}}
	for head := 0; head < len(queue); head++ {
		current := queue[head]
		if current.row == endRow && current.col == endCol {
			return current.moves
		}
		for _, jump := range jumps {
			row, col := current.row+jump[0], current.col+jump[1]
			if row >= 0 && row < n && col >= 0 && col < n && !seen[row*n+col] {
				seen[row*n+col] = true
				queue = append(queue, state{row, col, current.moves + 1})
			}
		}
	}
	return -1
}
