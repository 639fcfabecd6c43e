// Package priorityqueue is a heap under a queue's names.
package priorityqueue

import (
	"cmp"

	"solution/gods/v2/binaryheap"
	"solution/gods/v2/utils"
)

type Queue[T comparable] struct{ heap *binaryheap.Heap[T] }

func New[T cmp.Ordered]() *Queue[T] { return NewWith(cmp.Compare[T]) }

func NewWith[T comparable](comparator utils.Comparator[T]) *Queue[T] {
	return &Queue[T]{binaryheap.NewWith(comparator)}
}

func (queue *Queue[T]) Enqueue(item T)     { queue.heap.Push(item) }
func (queue *Queue[T]) Dequeue() (T, bool) { return queue.heap.Pop() }
func (queue *Queue[T]) Peek() (T, bool)    { return queue.heap.Peek() }
func (queue *Queue[T]) Size() int          { return queue.heap.Size() }
func (queue *Queue[T]) Empty() bool        { return queue.heap.Empty() }
func (queue *Queue[T]) Clear()             { queue.heap.Clear() }
