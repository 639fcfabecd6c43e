// Package treemap is the untyped ordered map, which gives nil for an entry that is not there.
package treemap

import (
	"solution/gods/v1/utils"
	typed "solution/gods/v2/treemap"
)

type (
	Map      struct{ typed.Map[any, any] }
	Iterator = typed.Iterator[any, any]
)

func NewWith(comparator utils.Comparator) *Map { return &Map{*typed.NewWith[any, any](comparator)} }
func NewWithIntComparator() *Map               { return NewWith(utils.IntComparator) }
func NewWithStringComparator() *Map            { return NewWith(utils.StringComparator) }

func entry(key, value any, _ bool) (any, any) { return key, value }

func (m *Map) Min() (any, any)            { return entry(m.Map.Min()) }
func (m *Map) Max() (any, any)            { return entry(m.Map.Max()) }
func (m *Map) Floor(key any) (any, any)   { return entry(m.Map.Floor(key)) }
func (m *Map) Ceiling(key any) (any, any) { return entry(m.Map.Ceiling(key)) }
func (m *Map) Iterator() Iterator         { return *m.Map.Iterator() }
