// Package treemap is an ordered map that gives keys and values in place of nodes.
package treemap

import (
	"cmp"
	"fmt"
	"strings"

	"solution/gods/v2/redblacktree"
	"solution/gods/v2/utils"
)

type Map[K comparable, V any] struct{ tree *redblacktree.Tree[K, V] }

func New[K cmp.Ordered, V any]() *Map[K, V] { return NewWith[K, V](cmp.Compare[K]) }

func NewWith[K comparable, V any](comparator utils.Comparator[K]) *Map[K, V] {
	return &Map[K, V]{redblacktree.NewWith[K, V](comparator)}
}

func entry[K comparable, V any](node *redblacktree.Node[K, V], found bool) (key K, value V, _ bool) {
	if found {
		key, value = node.Key, node.Value
	}
	return key, value, found
}

func (m *Map[K, V]) Put(key K, value V)         { m.tree.Put(key, value) }
func (m *Map[K, V]) Get(key K) (V, bool)        { return m.tree.Get(key) }
func (m *Map[K, V]) Remove(key K)               { m.tree.Remove(key) }
func (m *Map[K, V]) Size() int                  { return m.tree.Size() }
func (m *Map[K, V]) Empty() bool                { return m.tree.Empty() }
func (m *Map[K, V]) Clear()                     { m.tree.Clear() }
func (m *Map[K, V]) Keys() []K                  { return m.tree.Keys() }
func (m *Map[K, V]) Values() []V                { return m.tree.Values() }
func (m *Map[K, V]) Min() (K, V, bool)          { return entry(m.tree.Left(), !m.Empty()) }
func (m *Map[K, V]) Max() (K, V, bool)          { return entry(m.tree.Right(), !m.Empty()) }
func (m *Map[K, V]) Floor(key K) (K, V, bool)   { return entry(m.tree.Floor(key)) }
func (m *Map[K, V]) Ceiling(key K) (K, V, bool) { return entry(m.tree.Ceiling(key)) }

func (m *Map[K, V]) Each(visit func(K, V)) {
	for it := m.Iterator(); it.Next(); {
		visit(it.Key(), it.Value())
	}
}

func (m *Map[K, V]) String() string {
	var entries []string
	m.Each(func(key K, value V) { entries = append(entries, fmt.Sprintf("%v:%v", key, value)) })
	return "TreeMap\nmap[" + strings.Join(entries, " ") + "]"
}

type Iterator[K comparable, V any] struct{ inner *redblacktree.Iterator[K, V] }

func (m *Map[K, V]) Iterator() *Iterator[K, V] { return &Iterator[K, V]{m.tree.Iterator()} }

func (it *Iterator[K, V]) Next() bool  { return it.inner.Next() }
func (it *Iterator[K, V]) Prev() bool  { return it.inner.Prev() }
func (it *Iterator[K, V]) Key() K      { return it.inner.Key() }
func (it *Iterator[K, V]) Value() V    { return it.inner.Value() }
func (it *Iterator[K, V]) Begin()      { it.inner.Begin() }
func (it *Iterator[K, V]) End()        { it.inner.End() }
func (it *Iterator[K, V]) First() bool { return it.inner.First() }
func (it *Iterator[K, V]) Last() bool  { return it.inner.Last() }
