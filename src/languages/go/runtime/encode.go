package driver

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"strings"
	"unicode/utf8"
)

const maxDepth = 64

// full is raised when the answer does not fit on the board.
type full struct{}

// encoder writes what the user's function returned onto the board.
type encoder struct{ end int }

func (output *encoder) reserve(length int) []byte {
	if length > len(board)-output.end {
		panic(full{})
	}
	output.end += length
	return board[output.end-length : output.end]
}

func (output *encoder) tag(tag byte) { output.reserve(1)[0] = tag }

// header gives the count's place, for a count that is known only later.
func (output *encoder) header(tag byte, count int) []byte {
	output.tag(tag)
	place := output.reserve(4)
	binary.LittleEndian.PutUint32(place, uint32(count))
	return place
}

func (output *encoder) word(word int64) {
	binary.LittleEndian.PutUint64(output.reserve(8), uint64(word))
}

func (output *encoder) text(tag byte, text string) {
	output.header(tag, len(text))
	copy(output.reserve(len(text)), text)
}

func (output *encoder) failure(failure any) {
	report, isRefusal := failure.(refusal)
	if !isRefusal {
		report = refusal(describePanic(failure))
	}
	if _, isFull := failure.(full); isFull || 5+len(report) > len(board)-output.end {
		output.tag('O')
	} else {
		output.text('E', string(report))
	}
}

func errorType() reflect.Type { return reflect.TypeOf((*error)(nil)).Elem() }

// results writes a call's results. wanted is the problem's type, as in char[][], and decides only how text is written.
func (output *encoder) results(results []reflect.Value, wanted string) {
	last := len(results) - 1
	switch {
	case last < 0 || wanted == "void":
		output.tag('N')
	case results[last].Type() == errorType():
		if results[last].IsNil() {
			output.results(results[:last], wanted)
		} else {
			output.text('X', fmt.Sprint("the error ", results[last]))
		}
	case last == 0:
		output.write(results[0], wanted, 0)
	default:
		output.items(len(results), func(index int) reflect.Value { return results[index] }, wanted, 0)
	}
}

func (output *encoder) write(value reflect.Value, wanted string, depth int) {
	switch kind := value.Kind(); {
	case value.CanInt():
		output.integer(value.Int(), wanted)
	case value.CanUint() && value.Uint() <= math.MaxInt64:
		output.integer(int64(value.Uint()), wanted)
	case value.CanUint():
		output.text('X', fmt.Sprint(value.Uint(), ", which is beyond 64 bits with a sign"))
	case value.CanFloat():
		output.tag('D')
		output.word(int64(math.Float64bits(value.Float())))
	case kind == reflect.Bool && value.Bool():
		output.tag('T')
	case kind == reflect.Bool:
		output.tag('F')
	case kind == reflect.String && wanted == "char[]":
		output.write(reflect.ValueOf([]rune(value.String())), wanted, depth)
	case kind == reflect.String:
		output.text('S', value.String())
	case depth > maxDepth:
		output.text('X', "a value that holds itself")
	case kind == reflect.Slice || kind == reflect.Array:
		output.sequence(value, wanted, depth)
	case kind == reflect.Struct && strings.HasSuffix(wanted, "[]"):
		output.items(value.NumField(), value.Field, wanted, depth)
	case kind == reflect.Pointer || kind == reflect.Interface:
		output.indirect(value, wanted, depth)
	default:
		output.text('X', "a value of type "+value.Type().String())
	}
}

func (output *encoder) integer(value int64, wanted string) {
	if wanted == "char" && value >= 0 && value <= utf8.MaxRune {
		output.header('C', int(value))
	} else {
		output.tag('I')
		output.word(value)
	}
}

// sequence writes a nil slice as an empty one.
func (output *encoder) sequence(value reflect.Value, wanted string, depth int) {
	item := value.Type().Elem().Kind()
	if wanted != "string" || item != reflect.Uint8 && item != reflect.Int32 {
		output.items(value.Len(), value.Index, wanted, depth)
		return
	}
	var text []byte
	for index := 0; index < value.Len(); index++ {
		if letter := value.Index(index); item == reflect.Uint8 {
			text = append(text, byte(letter.Uint()))
		} else {
			text = utf8.AppendRune(text, rune(letter.Int()))
		}
	}
	output.text('S', string(text))
}

func (output *encoder) items(count int, item func(int) reflect.Value, wanted string, depth int) {
	itemType, isArray := strings.CutSuffix(wanted, "[]")
	if !isArray {
		itemType = ""
	}
	output.header('L', count)
	for index := 0; index < count; index++ {
		output.write(item(index), itemType, depth+1)
	}
}

func (output *encoder) indirect(value reflect.Value, wanted string, depth int) {
	switch fields := shapeOf(value.Type()); {
	case value.IsNil():
		output.tag('N')
	case fields.isList() && !(fields.isTree() && wanted == "TreeNode"):
		output.list(value, fields)
	case fields.isTree():
		output.tree(value, fields)
	default:
		output.write(value.Elem(), wanted, depth+1)
	}
}

func (output *encoder) list(head reflect.Value, fields shape) {
	count := 0
	// The mark moves up at each power of two, so a cycle leads back to it.
	var mark uintptr
	for node := head; !node.IsNil(); node = node.Elem().Field(fields.next) {
		if node.Pointer() == mark {
			output.text('X', "a list with a cycle")
			return
		}
		if count++; count&(count-1) == 0 {
			mark = node.Pointer()
		}
	}
	output.header('K', count)
	for node := head; !node.IsNil(); node = node.Elem().Field(fields.next) {
		output.word(node.Elem().Field(fields.value).Int())
	}
}

func (output *encoder) tree(root reflect.Value, fields shape) {
	if hasCycle(root, fields.left, fields.right) {
		output.text('X', "a tree with a cycle")
		return
	}
	count, place := 0, output.header('R', 0)
	for queue := []reflect.Value{root}; len(queue) > 0; queue, count = queue[1:], count+1 {
		if queue[0].IsNil() {
			output.tag('N')
			continue
		}
		node := queue[0].Elem()
		output.integer(node.Field(fields.value).Int(), "int")
		queue = append(queue, node.Field(fields.left), node.Field(fields.right))
	}
	binary.LittleEndian.PutUint32(place, uint32(count))
}
