package driver

import (
	"encoding/binary"
	"reflect"
	"strings"
)

const none = -1

// table builds one case's linked nodes from the judge's table, and walks them into one.
type table struct {
	// pointer is the type of a pointer to a node, or nil if the function has none with the links.
	pointer reflect.Type
	hasList bool
	// The indices of the node's fields.
	value int
	links []int

	nodes, watched []reflect.Value
}

// newTable takes the first type in the function's declaration that has the target's links.
func newTable(target *Target) *table {
	function := reflect.TypeOf(target.Members[0].Function)
	var declared []reflect.Type
	for index := 0; index < function.NumIn(); index++ {
		if index > 0 || !target.Members[0].HasReceiver {
			declared = append(declared, function.In(index))
		}
	}
	for index := 0; index < function.NumOut(); index++ {
		declared = append(declared, function.Out(index))
	}
	for _, pointer := range declared {
		if pointer.Kind() == reflect.Slice {
			pointer = pointer.Elem()
		}
		found := &table{pointer: pointer, hasList: target.HasList, value: shapeOf(pointer).value}
		if found.value >= 0 && found.findLinks(target.Links) {
			return found
		}
	}
	return &table{}
}

func (table *table) findLinks(names []string) bool {
	node, wanted := table.pointer.Elem(), table.pointer
	if table.hasList {
		wanted = reflect.SliceOf(wanted)
	}
	for _, name := range names {
		for index := 0; index < node.NumField(); index++ {
			field := node.Field(index)
			if strings.EqualFold(field.Name, name) && field.Type.Kind() != reflect.Interface && wanted.AssignableTo(field.Type) {
				table.links = append(table.links, index)
				break
			}
		}
	}
	return len(table.links) == len(names)
}

func (input *decoder) integers() []int {
	numbers := make([]int, input.open())
	for index := range numbers {
		numbers[index] = int(input.word())
	}
	return numbers
}

// readTable reads the nodes that the case's arguments will point at.
func readTable(input *decoder, target *Target) *table {
	table, numbers := newTable(target), input.integers()
	if table.pointer == nil && len(numbers) > 0 {
		fields := "an integer and `" + strings.Join(target.Links, "`, `") + "`"
		panic(refusal("the problem passes nodes with " + fields + ", and no parameter's type has them"))
	}
	var rows [][]int
	for len(numbers) > 0 {
		node, end := reflect.New(table.pointer.Elem()), 2+numbers[1]
		setInteger(settable(node.Elem(), table.value), int64(numbers[0]))
		table.nodes, rows, numbers = append(table.nodes, node), append(rows, numbers[2:end]), numbers[end:]
	}
	for index, row := range rows {
		node := table.nodes[index].Elem()
		if table.hasList {
			settable(node, table.links[0]).Set(reflect.MakeSlice(reflect.SliceOf(table.pointer), len(row), len(row)))
		}
		for at, link := range row {
			if link != none {
				table.link(node, at).Set(table.nodes[link])
			}
		}
	}
	for _, index := range input.integers() {
		table.watched = append(table.watched, table.nodes[index])
	}
	return table
}

func (table *table) linkCount(node reflect.Value) int {
	if table.hasList {
		return node.Field(table.links[0]).Len()
	}
	return len(table.links)
}

func (table *table) link(node reflect.Value, at int) reflect.Value {
	if table.hasList {
		return settable(node, table.links[0]).Index(at)
	}
	return settable(node, table.links[at])
}

// answer writes the result, and the rows of the nodes that it and the watched ones lead to.
func (table *table) answer(output *encoder, results []reflect.Value, wanted string) {
	var found []reflect.Value
	places := map[uintptr]int{0: none}
	place := func(node reflect.Value) int {
		at, isKnown := places[node.Pointer()]
		if !isKnown {
			at, places[node.Pointer()], found = len(found), len(found), append(found, node)
		}
		return at
	}
	output.header('L', 2)
	if result := table.returned(results); result.IsValid() && !result.IsNil() && wanted != "void" {
		output.header('P', place(result))
	} else {
		output.results(results, wanted)
	}
	for _, node := range table.watched {
		place(node)
	}
	origins := map[uintptr]int{}
	for index := 0; index < len(table.nodes) && len(found) > 0; index++ {
		origins[table.nodes[index].Pointer()] = index
	}
	count := output.header('A', 0)
	start := output.end
	for index := 0; index < len(found); index++ {
		node := found[index].Elem()
		origin, isOld := origins[found[index].Pointer()]
		if !isOld {
			origin = none
		}
		output.word(int64(origin))
		output.word(node.Field(table.value).Int())
		output.word(int64(table.linkCount(node)))
		for at := 0; at < table.linkCount(node); at++ {
			output.word(int64(place(table.link(node, at))))
		}
	}
	binary.LittleEndian.PutUint32(count, uint32((output.end-start)/8))
}

// returned gives the result if it has the type of a node, and otherwise no value.
func (table *table) returned(results []reflect.Value) reflect.Value {
	if len(results) == 2 && results[1].Type() == errorType() && results[1].IsNil() {
		results = results[:1]
	}
	if len(results) == 1 {
		if result := reflect.ValueOf(results[0].Interface()); result.IsValid() && result.Type() == table.pointer {
			return result
		}
	}
	return reflect.Value{}
}
