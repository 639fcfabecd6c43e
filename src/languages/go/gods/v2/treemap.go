// Package treemap is an ordered map that gives keys and values in place of nodes.
package treemap

import (
	"cmp"

	"solution/gods/v2/redblacktree"
)

type Map[K comparable, V any] struct{ redblacktree.Tree[K, V] }

func New[K cmp.Ordered, V any]() *Map[K, V] { return NewWith[K, V](cmp.Compare[K]) }

func NewWith[K comparable, V any](comparator func(a, b K) int) *Map[K, V] {
	return &Map[K, V]{*redblacktree.NewWith[K, V](comparator)}
}

func entry[K comparable, V any](node *redblacktree.Node[K, V], found bool) (key K, value V, _ bool) {
	if found {
		key, value = node.Key, node.Value
	}
	return key, value, found
}

func (m *Map[K, V]) Min() (K, V, bool)          { return entry(m.Left(), !m.Empty()) }
func (m *Map[K, V]) Max() (K, V, bool)          { return entry(m.Right(), !m.Empty()) }
func (m *Map[K, V]) Floor(key K) (K, V, bool)   { return entry(m.Tree.Floor(key)) }
func (m *Map[K, V]) Ceiling(key K) (K, V, bool) { return entry(m.Tree.Ceiling(key)) }

func (m *Map[K, V]) Each(visit func(K, V)) {
	for it := m.Iterator(); it.Next(); {
		visit(it.Key(), it.Value())
	}
}
