// Package treeset is an ordered set.
package treeset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"solution/gods/v2/redblacktree"
	"solution/gods/v2/utils"
)

type Set[T comparable] struct {
	tree *redblacktree.Tree[T, struct{}]
}

func New[T cmp.Ordered](items ...T) *Set[T] { return NewWith(cmp.Compare[T], items...) }

func NewWith[T comparable](comparator utils.Comparator[T], items ...T) *Set[T] {
	set := &Set[T]{redblacktree.NewWith[T, struct{}](comparator)}
	set.Add(items...)
	return set
}

func (set *Set[T]) Add(items ...T) {
	for _, item := range items {
		set.tree.Put(item, struct{}{})
	}
}

func (set *Set[T]) Remove(items ...T) {
	for _, item := range items {
		set.tree.Remove(item)
	}
}

func (set *Set[T]) Contains(items ...T) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return set.tree.GetNode(item) == nil })
}

func (set *Set[T]) Size() int   { return set.tree.Size() }
func (set *Set[T]) Empty() bool { return set.tree.Empty() }
func (set *Set[T]) Clear()      { set.tree.Clear() }
func (set *Set[T]) Values() []T { return set.tree.Keys() }

func (set *Set[T]) String() string {
	var items []string
	for _, item := range set.Values() {
		items = append(items, fmt.Sprint(item))
	}
	return "TreeSet\n" + strings.Join(items, ", ")
}

type Iterator[T comparable] struct {
	set   *Set[T]
	inner *redblacktree.Iterator[T, struct{}]
	index int
}

func (set *Set[T]) Iterator() Iterator[T] { return Iterator[T]{set, set.tree.Iterator(), -1} }

func (it *Iterator[T]) Next() bool {
	if it.index < it.set.Size() {
		it.index++
	}
	return it.inner.Next()
}

func (it *Iterator[T]) Prev() bool {
	it.index = max(it.index-1, -1)
	return it.inner.Prev()
}

func (it *Iterator[T]) Value() T    { return it.inner.Key() }
func (it *Iterator[T]) Index() int  { return it.index }
func (it *Iterator[T]) Begin()      { it.index = -1; it.inner.Begin() }
func (it *Iterator[T]) End()        { it.index = it.set.Size(); it.inner.End() }
func (it *Iterator[T]) First() bool { it.Begin(); return it.Next() }
func (it *Iterator[T]) Last() bool  { it.End(); return it.Prev() }
