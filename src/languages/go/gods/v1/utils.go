// Package utils has the comparators of untyped containers.
package utils

import "cmp"

type Comparator = func(a, b any) int

func IntComparator(a, b any) int     { return cmp.Compare(a.(int), b.(int)) }
func Int32Comparator(a, b any) int   { return cmp.Compare(a.(int32), b.(int32)) }
func Int64Comparator(a, b any) int   { return cmp.Compare(a.(int64), b.(int64)) }
func Float64Comparator(a, b any) int { return cmp.Compare(a.(float64), b.(float64)) }
func ByteComparator(a, b any) int    { return cmp.Compare(a.(byte), b.(byte)) }
func RuneComparator(a, b any) int    { return cmp.Compare(a.(rune), b.(rune)) }
func StringComparator(a, b any) int  { return cmp.Compare(a.(string), b.(string)) }
