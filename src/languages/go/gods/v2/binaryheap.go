// Package binaryheap is a heap whose top is the least item.
package binaryheap

import (
	"cmp"

	"solution/gods/v2/utils"
)

type Heap[T comparable] struct {
	Comparator utils.Comparator[T]
	items      []T
}

func New[T cmp.Ordered]() *Heap[T] { return NewWith(cmp.Compare[T]) }

func NewWith[T comparable](comparator utils.Comparator[T]) *Heap[T] {
	return &Heap[T]{Comparator: comparator}
}

func (heap *Heap[T]) Size() int   { return len(heap.items) }
func (heap *Heap[T]) Empty() bool { return len(heap.items) == 0 }
func (heap *Heap[T]) Clear()      { heap.items = nil }

// repair swaps a child with its parent if they are out of order, and says whether they were.
func (heap *Heap[T]) repair(child int) bool {
	above, below := &heap.items[(child-1)/2], &heap.items[child]
	if heap.Comparator(*above, *below) <= 0 {
		return false
	}
	*above, *below = *below, *above
	return true
}

func (heap *Heap[T]) sink(place int) {
	for child := 2*place + 1; child < len(heap.items); child = 2*child + 1 {
		if child+1 < len(heap.items) && heap.Comparator(heap.items[child], heap.items[child+1]) > 0 {
			child++
		}
		if !heap.repair(child) {
			return
		}
	}
}

// Push rebuilds the whole heap unless it gets exactly one item, which decides the order of ties.
func (heap *Heap[T]) Push(items ...T) {
	heap.items = append(heap.items, items...)
	if len(items) == 1 {
		for place := len(heap.items) - 1; place > 0 && heap.repair(place); {
			place = (place - 1) / 2
		}
		return
	}
	for place := len(heap.items) / 2; place >= 0; place-- {
		heap.sink(place)
	}
}

func (heap *Heap[T]) Peek() (top T, found bool) {
	if heap.Empty() {
		return top, false
	}
	return heap.items[0], true
}

func (heap *Heap[T]) Pop() (top T, found bool) {
	if top, found = heap.Peek(); found {
		size := len(heap.items) - 1
		heap.items[0], heap.items = heap.items[size], heap.items[:size]
		heap.sink(0)
	}
	return top, found
}
