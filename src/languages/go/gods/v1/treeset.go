// Package treeset is the untyped ordered set.
package treeset

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/treeset"
)

type Set = typed.Set[any]

// NewWith is generic because a call with a typed comparator does not show which version it means.
func NewWith[T comparable](comparator func(a, b T) int, items ...T) *typed.Set[T] {
	return typed.NewWith(comparator, items...)
}

func NewWithIntComparator(items ...any) *Set    { return NewWith(utils.IntComparator, items...) }
func NewWithStringComparator(items ...any) *Set { return NewWith(utils.StringComparator, items...) }
