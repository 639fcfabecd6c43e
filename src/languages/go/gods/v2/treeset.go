// Package treeset is an ordered set.
package treeset

import (
	"cmp"
	"slices"

	"solution/gods/v2/redblacktree"
)

// Set keeps each item as key and as value, so that the tree's iterator serves.
type Set[T comparable] struct{ redblacktree.Tree[T, T] }

func New[T cmp.Ordered](items ...T) *Set[T] { return NewWith(cmp.Compare[T], items...) }

func NewWith[T comparable](comparator func(a, b T) int, items ...T) *Set[T] {
	set := &Set[T]{*redblacktree.NewWith[T, T](comparator)}
	set.Add(items...)
	return set
}

func (set *Set[T]) Add(items ...T) {
	for _, item := range items {
		set.Put(item, item)
	}
}

func (set *Set[T]) Remove(items ...T) {
	for _, item := range items {
		set.Tree.Remove(item)
	}
}

func (set *Set[T]) Contains(items ...T) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return set.GetNode(item) == nil })
}

func (set *Set[T]) Iterator() redblacktree.Iterator[T, T] { return *set.Tree.Iterator() }
