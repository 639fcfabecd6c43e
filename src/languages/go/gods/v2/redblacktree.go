// Package redblacktree is an ordered map. Its nodes are public, so the tree takes the very shape that gods' does.
package redblacktree

import (
	"cmp"
	"fmt"

	"solution/gods/v2/utils"
)

type Node[K comparable, V any] struct {
	Key                 K
	Value               V
	Left, Right, Parent *Node[K, V]
	isRed               bool
}

type Tree[K comparable, V any] struct {
	Root       *Node[K, V]
	Comparator utils.Comparator[K]
	size       int
}

func New[K cmp.Ordered, V any]() *Tree[K, V] { return NewWith[K, V](cmp.Compare[K]) }

func NewWith[K comparable, V any](comparator utils.Comparator[K]) *Tree[K, V] {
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

// A side is true for the right, so that one piece of code serves a case and its mirror image.
func (node *Node[K, V]) child(side bool) **Node[K, V] {
	if side {
		return &node.Right
	}
	return &node.Left
}

func (node *Node[K, V]) side() bool           { return node != node.Parent.Left }
func (node *Node[K, V]) red() bool            { return node != nil && node.isRed }
func (node *Node[K, V]) sibling() *Node[K, V] { return *node.Parent.child(!node.side()) }

func (node *Node[K, V]) outermost(side bool) *Node[K, V] {
	for node != nil && *node.child(side) != nil {
		node = *node.child(side)
	}
	return node
}

func (tree *Tree[K, V]) replace(old, node *Node[K, V]) {
	if old.Parent == nil {
		tree.Root = node
	} else {
		*old.Parent.child(old.side()) = node
	}
	if node != nil {
		node.Parent = old.Parent
	}
}

// lift rotates a node above its parent.
func (tree *Tree[K, V]) lift(node *Node[K, V]) {
	parent, side := node.Parent, node.side()
	inner := *node.child(!side)
	tree.replace(parent, node)
	*parent.child(side), *node.child(!side), parent.Parent = inner, parent, node
	if inner != nil {
		inner.Parent = parent
	}
}

// search gives the key's node, or else the nearest nodes below and above it, and the last that it met.
func (tree *Tree[K, V]) search(key K) (found, below, above, last *Node[K, V]) {
	for node := tree.Root; node != nil; {
		last = node
		switch order := tree.Comparator(key, node.Key); {
		case order < 0:
			above, node = node, node.Left
		case order > 0:
			below, node = node, node.Right
		default:
			return node, node, node, node
		}
	}
	return nil, below, above, last
}

func (tree *Tree[K, V]) Put(key K, value V) {
	found, below, _, parent := tree.search(key)
	if found != nil {
		found.Key, found.Value = key, value
		return
	}
	node := &Node[K, V]{Key: key, Value: value, Parent: parent, isRed: true}
	if parent == nil {
		// A key of the wrong type panics even when it is the first.
		tree.Comparator(key, key)
		tree.Root = node
	} else {
		*parent.child(parent == below) = node
	}
	tree.size++
	for node.Parent.red() && node.Parent.sibling().red() {
		node = node.Parent.Parent
		node.isRed, node.Left.isRed, node.Right.isRed = true, false, false
	}
	if middle := node.Parent; middle.red() {
		if node.side() != middle.side() {
			middle = node
			tree.lift(middle)
		}
		middle.isRed, middle.Parent.isRed = false, true
		tree.lift(middle)
	}
	tree.Root.isRed = false
}

// Remove moves the entry before the key into the key's node, if that has two children.
func (tree *Tree[K, V]) Remove(key K) {
	node := tree.GetNode(key)
	if node == nil {
		return
	}
	if node.Left != nil && node.Right != nil {
		before := node.Left.outermost(true)
		node.Key, node.Value, node = before.Key, before.Value, before
	}
	child := *node.child(node.Right != nil)
	if !node.isRed {
		tree.shorten(node)
	}
	tree.replace(node, child)
	if tree.Root != nil {
		tree.Root.isRed = false
	}
	tree.size--
}

// shorten restores the balance for a node whose paths are about to lose a black node.
func (tree *Tree[K, V]) shorten(node *Node[K, V]) {
	for ; node.Parent != nil; node = node.Parent {
		parent, side := node.Parent, node.side()
		if sibling := node.sibling(); sibling.red() {
			parent.isRed, sibling.isRed = true, false
			tree.lift(sibling)
		}
		sibling := node.sibling()
		near, far := *sibling.child(side), *sibling.child(!side)
		if !near.red() && !far.red() {
			if sibling.isRed = true; !parent.isRed {
				continue
			}
			parent.isRed = false
			return
		}
		if !far.red() {
			tree.lift(near)
			sibling, far = near, sibling
		}
		sibling.isRed, parent.isRed, far.isRed = parent.isRed, false, false
		tree.lift(sibling)
		return
	}
}

func (tree *Tree[K, V]) GetNode(key K) *Node[K, V] {
	found, _, _, _ := tree.search(key)
	return found
}

func (tree *Tree[K, V]) Get(key K) (value V, found bool) {
	if node := tree.GetNode(key); node != nil {
		return node.Value, true
	}
	return value, false
}

func (tree *Tree[K, V]) Floor(key K) (*Node[K, V], bool) {
	_, below, _, _ := tree.search(key)
	return below, below != nil
}

func (tree *Tree[K, V]) Ceiling(key K) (*Node[K, V], bool) {
	_, _, above, _ := tree.search(key)
	return above, above != nil
}

func (tree *Tree[K, V]) Left() *Node[K, V]  { return tree.Root.outermost(false) }
func (tree *Tree[K, V]) Right() *Node[K, V] { return tree.Root.outermost(true) }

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

func (node *Node[K, V]) String() string { return fmt.Sprint(node.Key) }

// String draws the tree on its side, with the greatest key at the top.
func (tree *Tree[K, V]) String() string {
	return "RedBlackTree\n" + tree.Root.drawn("", "    ", "│   ", "└── ")
}

func (node *Node[K, V]) drawn(margin, under, over, branch string) string {
	if node == nil {
		return ""
	}
	return node.Right.drawn(margin+over, "│   ", "    ", "┌── ") + margin + branch + node.String() + "\n" +
		node.Left.drawn(margin+under, "    ", "│   ", "└── ")
}

// Iterator is at a node, or off one of the tree's ends.
type Iterator[K comparable, V any] struct {
	tree       *Tree[K, V]
	node       *Node[K, V]
	isOff, end bool
}

func (tree *Tree[K, V]) Iterator() *Iterator[K, V] { return &Iterator[K, V]{tree: tree, isOff: true} }

func (tree *Tree[K, V]) IteratorAt(node *Node[K, V]) *Iterator[K, V] {
	return &Iterator[K, V]{tree: tree, node: node}
}

func (it *Iterator[K, V]) step(side bool) bool {
	switch node := it.node; {
	case it.isOff && it.end == side:
	case it.isOff:
		it.node = it.tree.Root.outermost(!side)
	case *node.child(side) != nil:
		it.node = (*node.child(side)).outermost(!side)
	default:
		for node.Parent != nil && node != *node.Parent.child(!side) {
			node = node.Parent
		}
		it.node = node.Parent
	}
	it.isOff, it.end = it.node == nil, side
	return it.node != nil
}

func (it *Iterator[K, V]) Next() bool        { return it.step(true) }
func (it *Iterator[K, V]) Prev() bool        { return it.step(false) }
func (it *Iterator[K, V]) Key() K            { return it.node.Key }
func (it *Iterator[K, V]) Value() V          { return it.node.Value }
func (it *Iterator[K, V]) Node() *Node[K, V] { return it.node }
func (it *Iterator[K, V]) Begin()            { it.node, it.isOff, it.end = nil, true, false }
func (it *Iterator[K, V]) End()              { it.node, it.isOff, it.end = nil, true, true }
func (it *Iterator[K, V]) First() bool       { it.Begin(); return it.Next() }
func (it *Iterator[K, V]) Last() bool        { it.End(); return it.Prev() }
