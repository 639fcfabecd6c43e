// Package treeset is the untyped ordered set.
package treeset

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/treeset"
)

type (
	Set      = typed.Set[any]
	Iterator = typed.Iterator[any]
)

func NewWith(comparator utils.Comparator, items ...any) *Set {
	return typed.NewWith(comparator, items...)
}
func NewWithIntComparator(items ...any) *Set    { return NewWith(utils.IntComparator, items...) }
func NewWithStringComparator(items ...any) *Set { return NewWith(utils.StringComparator, items...) }
