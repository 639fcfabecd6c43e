// Package priorityqueue is a heap under a queue's names.
package priorityqueue

import (
	"cmp"

	"solution/gods/v2/binaryheap"
)

type Queue[T comparable] struct{ binaryheap.Heap[T] }

func New[T cmp.Ordered]() *Queue[T] { return NewWith(cmp.Compare[T]) }

func NewWith[T comparable](comparator func(a, b T) int) *Queue[T] {
	return &Queue[T]{*binaryheap.NewWith(comparator)}
}

func (queue *Queue[T]) Enqueue(item T)     { queue.Push(item) }
func (queue *Queue[T]) Dequeue() (T, bool) { return queue.Pop() }
