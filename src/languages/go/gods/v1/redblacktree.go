// Package redblacktree is the untyped tree, whose iterators are values.
package redblacktree

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/redblacktree"
)

type (
	Tree     struct{ typed.Tree[any, any] }
	Node     = typed.Node[any, any]
	Iterator = typed.Iterator[any, any]
)

func NewWith(comparator utils.Comparator) *Tree { return &Tree{*typed.NewWith[any, any](comparator)} }
func NewWithIntComparator() *Tree               { return NewWith(utils.IntComparator) }
func NewWithStringComparator() *Tree            { return NewWith(utils.StringComparator) }

func (tree *Tree) Iterator() Iterator             { return *tree.Tree.Iterator() }
func (tree *Tree) IteratorAt(node *Node) Iterator { return *tree.Tree.IteratorAt(node) }
