// Package priorityqueue is the untyped priority queue.
package priorityqueue

import typed "solution/gods/v2/priorityqueue"

type Queue = typed.Queue[any]

// NewWith is generic because a call with a typed comparator does not show which version it means.
func NewWith[T comparable](comparator func(a, b T) int) *typed.Queue[T] {
	return typed.NewWith(comparator)
}
