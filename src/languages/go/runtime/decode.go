package driver

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
)

// decoder reads arguments as whatever types the user's function declares.
type decoder struct {
	rest  []byte
	table *table
}

func (input *decoder) take(length int) []byte {
	head := input.rest[:length]
	input.rest = input.rest[length:]
	return head
}

func (input *decoder) count() int { return int(binary.LittleEndian.Uint32(input.take(4))) }

func (input *decoder) word() int64 { return int64(binary.LittleEndian.Uint64(input.take(8))) }

// open starts on a list, and gives its length.
func (input *decoder) open() int {
	input.take(1)
	return input.count()
}

// member starts on one call of a class, and gives the member's index.
func (input *decoder) member() int64 {
	input.open()
	input.take(1)
	return input.word()
}

func misfit(given any, place reflect.Value) refusal {
	return refusal(fmt.Sprintf("the problem passes %v, which does not fit in %v", given, place.Type()))
}

// What each tag becomes where the function takes any type.
var natural = map[byte]any{
	'I': 0, 'D': 0.0, 'T': false, 'F': false, 'C': byte(0), 'S': "", 'A': []int{}, 'L': []any{},
}

func (input *decoder) read(place reflect.Value) {
	tag := input.rest[0]
	if place.Kind() == reflect.Interface && place.NumMethod() == 0 && natural[tag] != nil {
		value := reflect.New(reflect.TypeOf(natural[tag])).Elem()
		input.read(value)
		place.Set(value)
		return
	}
	if place.Kind() == reflect.Pointer && tag != 'K' && tag != 'R' && tag != 'P' && tag != 'N' {
		place.Set(reflect.New(place.Type().Elem()))
		input.read(place.Elem())
		return
	}
	input.take(1)
	switch tag {
	case 'N':
		place.SetZero()
	case 'P':
		node := input.table.nodes[input.count()]
		if !node.Type().AssignableTo(place.Type()) {
			panic(misfit(node.Type(), place))
		}
		place.Set(node)
	case 'I':
		setInteger(place, input.word())
	case 'D':
		value := math.Float64frombits(uint64(input.word()))
		if !place.CanFloat() {
			panic(misfit(value, place))
		}
		place.SetFloat(value)
	case 'T':
		setInteger(place, 1)
	case 'F':
		setInteger(place, 0)
	case 'C':
		setLetter(place, rune(input.count()))
	case 'S':
		setText(place, input.take(input.count()))
	case 'K', 'R':
		input.nodes(tag, place)
	case 'A':
		fill(place, input.count(), func(item reflect.Value, _ int) { setInteger(item, input.word()) })
	default:
		input.list(place)
	}
}

func (input *decoder) list(place reflect.Value) {
	if place.Kind() != reflect.String {
		fill(place, input.count(), func(item reflect.Value, _ int) { input.read(item) })
		return
	}
	var letters []rune
	input.list(reflect.ValueOf(&letters).Elem())
	place.SetString(string(letters))
}

func setInteger(place reflect.Value, value int64) {
	switch {
	case place.CanInt() && !place.OverflowInt(value):
		place.SetInt(value)
	case place.CanUint() && value >= 0 && !place.OverflowUint(uint64(value)):
		place.SetUint(uint64(value))
	case place.Kind() == reflect.Float64 && math.Abs(float64(value)) < 1<<53,
		place.Kind() == reflect.Float32 && math.Abs(float64(value)) < 1<<24:
		place.SetFloat(float64(value))
	case place.Kind() == reflect.Bool && uint64(value) <= 1:
		place.SetBool(value == 1)
	case place.Kind() == reflect.Interface && place.NumMethod() == 0:
		place.Set(reflect.ValueOf(int(value)))
	default:
		panic(misfit(value, place))
	}
}

func setLetter(place reflect.Value, letter rune) {
	if place.Kind() == reflect.String {
		place.SetString(string(letter))
	} else {
		setInteger(place, int64(letter))
	}
}

func setText(place reflect.Value, text []byte) {
	switch {
	case place.Kind() == reflect.String:
		place.SetString(string(text))
	case place.Kind() == reflect.Slice && place.Type().Elem().Kind() == reflect.Uint8:
		place.SetBytes(append([]byte{}, text...))
	default:
		letters := []rune(string(text))
		fill(place, len(letters), func(item reflect.Value, index int) { setLetter(item, letters[index]) })
	}
}

// fill makes a slice, an array or a struct of count items.
func fill(place reflect.Value, count int, set func(item reflect.Value, index int)) {
	switch kind := place.Kind(); {
	case kind == reflect.Slice:
		place.Set(reflect.MakeSlice(place.Type(), count, count))
	case kind == reflect.Struct && place.NumField() == count:
		for index := 0; index < count; index++ {
			set(settable(place, index), index)
		}
		return
	case kind != reflect.Array || place.Len() != count:
		panic(misfit(fmt.Sprint("a sequence of ", count), place))
	}
	for index := 0; index < count; index++ {
		set(place.Index(index), index)
	}
}

// nodes builds a list or a tree by filling its open links in order.
func (input *decoder) nodes(tag byte, root reflect.Value) {
	fields := shapeOf(root.Type())
	links := []int{fields.left, fields.right}
	if tag == 'K' {
		links = []int{fields.next}
	}
	if tag == 'K' && !fields.isList() {
		panic(misfit("a linked list", root))
	} else if tag == 'R' && !fields.isTree() {
		panic(misfit("a tree", root))
	}
	open := []reflect.Value{root}
	for left := input.count(); left > 0; left, open = left-1, open[1:] {
		if tag == 'K' || input.take(1)[0] == 'I' {
			node := reflect.New(root.Type().Elem())
			open[0].Set(node)
			setInteger(settable(node.Elem(), fields.value), input.word())
			for _, link := range links {
				open = append(open, settable(node.Elem(), link))
			}
		}
	}
}
