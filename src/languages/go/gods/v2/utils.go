// Package utils has the type of a comparator.
package utils

type Comparator[T any] func(x, y T) int
