// Package binaryheap is a heap whose top is the least item.
package binaryheap

import "cmp"

type Heap[T comparable] struct {
	Comparator func(a, b T) int
	items      []T
}

func New[T cmp.Ordered]() *Heap[T] { return NewWith(cmp.Compare[T]) }

func NewWith[T comparable](comparator func(a, b T) int) *Heap[T] {
	return &Heap[T]{Comparator: comparator}
}

func (heap *Heap[T]) Size() int   { return len(heap.items) }
func (heap *Heap[T]) Empty() bool { return len(heap.items) == 0 }
func (heap *Heap[T]) Clear()      { heap.items = nil }
func (heap *Heap[T]) Values() []T { return append([]T{}, heap.items...) }

// repair swaps a child with its parent if they are out of order, and says whether they were.
func (heap *Heap[T]) repair(child int) bool {
	above, below := &heap.items[(child-1)/2], &heap.items[child]
	if heap.Comparator(*above, *below) <= 0 {
		return false
	}
	*above, *below = *below, *above
	return true
}

func (heap *Heap[T]) Push(items ...T) {
	for _, item := range items {
		heap.items = append(heap.items, item)
		for place := len(heap.items) - 1; place > 0 && heap.repair(place); {
			place = (place - 1) / 2
		}
	}
}

func (heap *Heap[T]) Peek() (top T, found bool) {
	if heap.Empty() {
		return top, false
	}
	return heap.items[0], true
}

func (heap *Heap[T]) Pop() (top T, found bool) {
	if top, found = heap.Peek(); !found {
		return top, false
	}
	size := len(heap.items) - 1
	heap.items[0], heap.items = heap.items[size], heap.items[:size]
	for child := 1; child < size; child = 2*child + 1 {
		if child+1 < size && heap.Comparator(heap.items[child], heap.items[child+1]) > 0 {
			child++
		}
		if !heap.repair(child) {
			break
		}
	}
	return top, true
}
