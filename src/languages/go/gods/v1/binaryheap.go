// Package binaryheap is the untyped heap.
package binaryheap

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/binaryheap"
)

type Heap = typed.Heap[any]

// NewWith is generic because a call with a typed comparator does not show which version it means.
func NewWith[T comparable](comparator func(a, b T) int) *typed.Heap[T] {
	return typed.NewWith(comparator)
}

func NewWithIntComparator() *Heap    { return NewWith(utils.IntComparator) }
func NewWithStringComparator() *Heap { return NewWith(utils.StringComparator) }
