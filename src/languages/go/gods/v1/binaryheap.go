// Package binaryheap is the untyped heap.
package binaryheap

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/binaryheap"
)

type Heap = typed.Heap[any]

func NewWith(comparator utils.Comparator) *Heap { return typed.NewWith(comparator) }
func NewWithIntComparator() *Heap               { return NewWith(utils.IntComparator) }
func NewWithStringComparator() *Heap            { return NewWith(utils.StringComparator) }
