// Package redblacktree is an ordered map with the interface of gods' tree. It is balanced as a treap.
package redblacktree

import "cmp"

type Node[K comparable, V any] struct {
	Key                 K
	Value               V
	Left, Right, Parent *Node[K, V]
	priority            uint64
}

type Tree[K comparable, V any] struct {
	Root       *Node[K, V]
	Comparator func(a, b K) int
	size       int
	seed       uint64
}

func New[K cmp.Ordered, V any]() *Tree[K, V] { return NewWith[K, V](cmp.Compare[K]) }

func NewWith[K comparable, V any](comparator func(a, b K) int) *Tree[K, V] {
	return &Tree[K, V]{Comparator: comparator}
}

func (tree *Tree[K, V]) Size() int   { return tree.size }
func (tree *Tree[K, V]) Empty() bool { return tree.size == 0 }
func (tree *Tree[K, V]) Clear()      { tree.Root, tree.size = nil, 0 }

func (node *Node[K, V]) Size() int {
	if node == nil {
		return 0
	}
	return 1 + node.Left.Size() + node.Right.Size()
}

// find gives the link that holds the key or would hold it, and the node that the link belongs to.
func (tree *Tree[K, V]) find(key K) (link **Node[K, V], parent *Node[K, V]) {
	for link = &tree.Root; *link != nil; {
		order := tree.Comparator(key, (*link).Key)
		if order == 0 {
			break
		}
		parent = *link
		if link = &parent.Right; order < 0 {
			link = &parent.Left
		}
	}
	return link, parent
}

func (tree *Tree[K, V]) linkTo(node *Node[K, V]) **Node[K, V] {
	switch {
	case node.Parent == nil:
		return &tree.Root
	case node.Parent.Left == node:
		return &node.Parent.Left
	}
	return &node.Parent.Right
}

// lift rotates a node above its parent.
func (tree *Tree[K, V]) lift(node *Node[K, V]) {
	parent, from, inner := node.Parent, tree.linkTo(node), &node.Left
	if parent.Left == node {
		inner = &node.Right
	}
	*tree.linkTo(parent) = node
	if *from = *inner; *from != nil {
		(*from).Parent = parent
	}
	*inner, node.Parent, parent.Parent = parent, parent.Parent, node
}

func (tree *Tree[K, V]) Put(key K, value V) {
	link, parent := tree.find(key)
	if *link != nil {
		(*link).Key, (*link).Value = key, value
		return
	}
	tree.seed = tree.seed*6364136223846793005 + 1442695040888963407
	node := &Node[K, V]{Key: key, Value: value, Parent: parent, priority: tree.seed}
	*link = node
	tree.size++
	for node.Parent != nil && node.priority > node.Parent.priority {
		tree.lift(node)
	}
}

func (tree *Tree[K, V]) Remove(key K) {
	node := tree.GetNode(key)
	if node == nil {
		return
	}
	for node.Left != nil || node.Right != nil {
		if node.Right == nil || node.Left != nil && node.Left.priority > node.Right.priority {
			tree.lift(node.Left)
		} else {
			tree.lift(node.Right)
		}
	}
	*tree.linkTo(node) = nil
	tree.size--
}

func (tree *Tree[K, V]) GetNode(key K) *Node[K, V] {
	link, _ := tree.find(key)
	return *link
}

func (tree *Tree[K, V]) Get(key K) (value V, found bool) {
	if node := tree.GetNode(key); node != nil {
		return node.Value, true
	}
	return value, false
}

// boundary gives the last node that is not past it, and the first that is.
func (tree *Tree[K, V]) boundary(isPast func(K) bool) (before, after *Node[K, V]) {
	for node := tree.Root; node != nil; {
		if isPast(node.Key) {
			after, node = node, node.Left
		} else {
			before, node = node, node.Right
		}
	}
	return before, after
}

func (tree *Tree[K, V]) justBelow(key K) (before, after *Node[K, V]) {
	return tree.boundary(func(own K) bool { return tree.Comparator(key, own) <= 0 })
}

func (tree *Tree[K, V]) justAbove(key K) (before, after *Node[K, V]) {
	return tree.boundary(func(own K) bool { return tree.Comparator(key, own) < 0 })
}

func (tree *Tree[K, V]) Left() *Node[K, V] {
	_, first := tree.boundary(func(K) bool { return true })
	return first
}

func (tree *Tree[K, V]) Right() *Node[K, V] {
	last, _ := tree.boundary(func(K) bool { return false })
	return last
}

func (tree *Tree[K, V]) Floor(key K) (*Node[K, V], bool) {
	node, _ := tree.justAbove(key)
	return node, node != nil
}

func (tree *Tree[K, V]) Ceiling(key K) (*Node[K, V], bool) {
	_, node := tree.justBelow(key)
	return node, node != nil
}

func (tree *Tree[K, V]) Keys() []K {
	keys := make([]K, 0, tree.size)
	for it := tree.Iterator(); it.Next(); {
		keys = append(keys, it.Key())
	}
	return keys
}

func (tree *Tree[K, V]) Values() []V {
	values := make([]V, 0, tree.size)
	for it := tree.Iterator(); it.Next(); {
		values = append(values, it.Value())
	}
	return values
}

// Iterator steps by key, so the tree may change under it.
type Iterator[K comparable, V any] struct {
	tree    *Tree[K, V]
	node    *Node[K, V]
	isAtEnd bool
}

func (tree *Tree[K, V]) Iterator() *Iterator[K, V] { return tree.IteratorAt(nil) }

func (tree *Tree[K, V]) IteratorAt(node *Node[K, V]) *Iterator[K, V] {
	return &Iterator[K, V]{tree: tree, node: node}
}

func (it *Iterator[K, V]) Next() bool {
	if it.node != nil {
		_, it.node = it.tree.justAbove(it.node.Key)
	} else if !it.isAtEnd {
		it.node = it.tree.Left()
	}
	it.isAtEnd = it.node == nil
	return it.node != nil
}

func (it *Iterator[K, V]) Prev() bool {
	if it.node != nil {
		it.node, _ = it.tree.justBelow(it.node.Key)
	} else if it.isAtEnd {
		it.node = it.tree.Right()
	}
	it.isAtEnd = false
	return it.node != nil
}

func (it *Iterator[K, V]) Key() K            { return it.node.Key }
func (it *Iterator[K, V]) Value() V          { return it.node.Value }
func (it *Iterator[K, V]) Node() *Node[K, V] { return it.node }
func (it *Iterator[K, V]) Begin()            { it.node, it.isAtEnd = nil, false }
func (it *Iterator[K, V]) End()              { it.node, it.isAtEnd = nil, true }
func (it *Iterator[K, V]) First() bool       { it.Begin(); return it.Next() }
func (it *Iterator[K, V]) Last() bool        { it.End(); return it.Prev() }
