package main

func minBishopMoves(source []int, target []int) int {
	rows, cols := source[0]-target[0], source[1]-target[1]
	switch {
	case (rows+cols)%2 != 0:
		return -1 // A bishop never leaves its colour.
	case rows == cols || rows == -cols:
		return 1
	default:
		return 2
	}
}
