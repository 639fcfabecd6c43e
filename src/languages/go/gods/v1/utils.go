// Package utils has the comparators of untyped containers.
package utils

import (
	"cmp"

	typed "solution/gods/v2/utils"
)

type Comparator = typed.Comparator[any]

func IntComparator(a, b any) int    { return cmp.Compare(a.(int), b.(int)) }
func Int32Comparator(a, b any) int  { return cmp.Compare(a.(int32), b.(int32)) }
func Int64Comparator(a, b any) int  { return cmp.Compare(a.(int64), b.(int64)) }
func ByteComparator(a, b any) int   { return cmp.Compare(a.(byte), b.(byte)) }
func RuneComparator(a, b any) int   { return cmp.Compare(a.(rune), b.(rune)) }
func StringComparator(a, b any) int { return cmp.Compare(a.(string), b.(string)) }

// Float64Comparator takes NaN for equal to every number.
func Float64Comparator(a, b any) int {
	if x, y := a.(float64), b.(float64); x == x && y == y {
		return cmp.Compare(x, y)
	}
	return 0
}
