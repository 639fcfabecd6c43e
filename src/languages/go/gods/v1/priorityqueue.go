// Package priorityqueue is the untyped priority queue.
package priorityqueue

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/priorityqueue"
)

type Queue = typed.Queue[any]

func NewWith(comparator utils.Comparator) *Queue { return typed.NewWith(comparator) }
