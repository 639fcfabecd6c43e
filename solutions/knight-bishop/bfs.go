package main

type square struct{ row, col int }

type state struct {
	at       square
	captured bool
	moves    int
}

var jumps = []square{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

func minKnightMoves(n, startRow, startCol, endRow, endCol, bishopRow, bishopCol int) int {
	start, end, bishop := square{startRow, startCol}, square{endRow, endCol}, square{bishopRow, bishopCol}
	// A square before the capture and the same square after it are different states.
	seenBefore, seenAfter := make([]bool, n*n), make([]bool, n*n)

	queue := []state{{start, start == bishop, 0}}
	for head := 0; head < len(queue); head++ {
		current := queue[head]
		if current.at == end {
			return current.moves
		}
		for _, jump := range jumps {
			next := square{current.at.row + jump.row, current.at.col + jump.col}
			if next.row < 0 || next.row >= n || next.col < 0 || next.col >= n {
				continue
			}
			captured := current.captured || next == bishop
			threatened := !captured && abs(next.row-bishop.row) == abs(next.col-bishop.col)
			seen := seenBefore
			if captured {
				seen = seenAfter
			}
			if (threatened && next != end) || seen[next.row*n+next.col] {
				continue
			}
			seen[next.row*n+next.col] = true
			queue = append(queue, state{next, captured, current.moves + 1})
		}
	}
	return -1
}

func abs(x int) int {
	return max(x, -x)
}
