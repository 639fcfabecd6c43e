// Holds the stand-ins for both versions of gods against the real version 1. It runs in a module that has
// the stand-ins in gods/ and the real library in real/.
//
// Debian's gods is 1.12. What later releases added is compared with what it is documented to equal.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"math"
	"math/rand"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	realmap "github.com/emirpasic/gods/maps/treemap"
	realset "github.com/emirpasic/gods/sets/treeset"
	realheap "github.com/emirpasic/gods/trees/binaryheap"
	realtree "github.com/emirpasic/gods/trees/redblacktree"
	realutils "github.com/emirpasic/gods/utils"

	heap1 "solution/gods/v1/binaryheap"
	queue1 "solution/gods/v1/priorityqueue"
	tree1 "solution/gods/v1/redblacktree"
	map1 "solution/gods/v1/treemap"
	set1 "solution/gods/v1/treeset"
	utils1 "solution/gods/v1/utils"
	heap2 "solution/gods/v2/binaryheap"
	queue2 "solution/gods/v2/priorityqueue"
	tree2 "solution/gods/v2/redblacktree"
	map2 "solution/gods/v2/treemap"
	set2 "solution/gods/v2/treeset"
)

// Each function of the stand-ins, with the real one that it must equal.
var functions = map[string][2]any{
	"v1/binaryheap.NewWith":                   {heap1.NewWith, realheap.NewWith},
	"v1/binaryheap.NewWithIntComparator":      {heap1.NewWithIntComparator, realheap.NewWithIntComparator},
	"v1/binaryheap.NewWithStringComparator":   {heap1.NewWithStringComparator, realheap.NewWithStringComparator},
	"v1/priorityqueue.NewWith":                {queue1.NewWith, realheap.NewWith},
	"v1/redblacktree.NewWith":                 {tree1.NewWith, realtree.NewWith},
	"v1/redblacktree.NewWithIntComparator":    {tree1.NewWithIntComparator, realtree.NewWithIntComparator},
	"v1/redblacktree.NewWithStringComparator": {tree1.NewWithStringComparator, realtree.NewWithStringComparator},
	"v1/treemap.NewWith":                      {map1.NewWith, realmap.NewWith},
	"v1/treemap.NewWithIntComparator":         {map1.NewWithIntComparator, realmap.NewWithIntComparator},
	"v1/treemap.NewWithStringComparator":      {map1.NewWithStringComparator, realmap.NewWithStringComparator},
	"v1/treeset.NewWith":                      {set1.NewWith, realset.NewWith},
	"v1/treeset.NewWithIntComparator":         {set1.NewWithIntComparator, realset.NewWithIntComparator},
	"v1/treeset.NewWithStringComparator":      {set1.NewWithStringComparator, realset.NewWithStringComparator},
	"v1/utils.ByteComparator":                 {utils1.ByteComparator, realutils.ByteComparator},
	"v1/utils.Float64Comparator":              {utils1.Float64Comparator, realutils.Float64Comparator},
	"v1/utils.Int32Comparator":                {utils1.Int32Comparator, realutils.Int32Comparator},
	"v1/utils.Int64Comparator":                {utils1.Int64Comparator, realutils.Int64Comparator},
	"v1/utils.IntComparator":                  {utils1.IntComparator, realutils.IntComparator},
	"v1/utils.RuneComparator":                 {utils1.RuneComparator, realutils.RuneComparator},
	"v1/utils.StringComparator":               {utils1.StringComparator, realutils.StringComparator},
	"v2/binaryheap.New":                       {heap2.New[int], realheap.NewWithIntComparator},
	"v2/binaryheap.NewWith":                   {heap2.NewWith[int], realheap.NewWith},
	"v2/priorityqueue.New":                    {queue2.New[int], realheap.NewWithIntComparator},
	"v2/priorityqueue.NewWith":                {queue2.NewWith[int], realheap.NewWith},
	"v2/redblacktree.New":                     {tree2.New[int, int], realtree.NewWithIntComparator},
	"v2/redblacktree.NewWith":                 {tree2.NewWith[int, int], realtree.NewWith},
	"v2/treemap.New":                          {map2.New[int, int], realmap.NewWithIntComparator},
	"v2/treemap.NewWith":                      {map2.NewWith[int, int], realmap.NewWith},
	"v2/treeset.New":                          {set2.New[int], realset.NewWithIntComparator},
	"v2/treeset.NewWith":                      {set2.NewWith[int], realset.NewWith},
}

// From 1.13 an iterator climbs by the tree's links. Before, it asked the comparator.
var _, climbsByLinks = reflect.TypeOf(&realtree.Tree{}).MethodByName("IteratorAt")

// run is one side's random walk. Two runs with one seed make the same calls.
type run struct {
	*rand.Rand
	function string
	calls    []string
}

func (r *run) isTyped() bool { return strings.HasPrefix(r.function, "v2") }

func (r *run) item() any {
	number := 1 + r.Intn(40)
	switch {
	case strings.Contains(r.function, "utils"):
		floats := []any{math.NaN(), math.Inf(1), 0.0, math.Copysign(0, -1), 2.5}
		words := []any{"", "a", "ab", "b", "é"}
		items := map[string]any{"Byte": byte(number * 6), "Float64": floats[number%5], "Int32": int32(number),
			"Int64": int64(number), "Int": number, "Rune": rune(number), "String": words[number%5]}
		return items[strings.TrimSuffix(path.Ext(r.function)[1:], "Comparator")]
	case strings.Contains(r.function, "String"):
		return fmt.Sprint(number)
	}
	return number
}

// argument gives a value of this type. A function logs its calls, and as a comparator it has many ties.
func (r *run) argument(kind reflect.Type) reflect.Value {
	if kind.Kind() != reflect.Func {
		return reflect.ValueOf(r.item())
	}
	return reflect.MakeFunc(kind, func(given []reflect.Value) []reflect.Value {
		r.calls = append(r.calls, r.show(given...))
		if kind.NumOut() == 0 {
			return nil
		}
		return []reflect.Value{reflect.ValueOf(given[1].Interface().(int)/2 - given[0].Interface().(int)/2)}
	})
}

func (r *run) call(function reflect.Value, count int) []reflect.Value {
	kind := function.Type()
	var given []reflect.Value
	for at := 0; at < kind.NumIn(); at++ {
		if !kind.IsVariadic() || at < kind.NumIn()-1 {
			given = append(given, r.argument(kind.In(at)))
			continue
		}
		for ; count > 0; count-- {
			given = append(given, r.argument(kind.In(at).Elem()))
		}
	}
	return function.Call(given)
}

// show spells values alike in both versions. Where version 1 gives nil, version 2 gives 0, which is no item.
func (r *run) show(values ...reflect.Value) string {
	var parts []string
	for _, value := range values {
		switch {
		case value.Kind() == reflect.Interface && value.IsNil() && r.isTyped():
			parts = append(parts, "0")
		case value.Kind() == reflect.Pointer && !value.IsNil():
			node := value.Elem()
			parent := node.FieldByName("Parent")
			parts = append(parts, fmt.Sprintf("(%s below %v)", r.show(node.FieldByName("Key"), node.FieldByName("Value"),
				node.FieldByName("Left"), node.FieldByName("Right")), parent))
		default:
			parts = append(parts, fmt.Sprint(value))
		}
	}
	return strings.Join(parts, " ")
}

func results(values ...any) (wrapped []reflect.Value) {
	for _, value := range values {
		wrapped = append(wrapped, reflect.ValueOf(value))
	}
	return wrapped
}

// method finds the method, or for the real library what stands for one that it is too old to have.
func (r *run) method(owner reflect.Value, name string, container any) reflect.Value {
	tree, _ := container.(*realtree.Tree)
	if found := owner.MethodByName(name); found.IsValid() {
		return found
	}
	switch name {
	case "Enqueue":
		return reflect.ValueOf(func(item any) { container.(*realheap.Heap).Push(item) })
	case "Dequeue":
		return owner.MethodByName("Pop")
	case "GetNode":
		return reflect.ValueOf(func(key any) *realtree.Node {
			if _, found := tree.Get(key); !found {
				return nil
			}
			return r.quietly(tree, key)
		})
	case "Node":
		return reflect.ValueOf(func() (node *realtree.Node) {
			defer func() { _ = recover() }()
			return r.quietly(tree, owner.Interface().(*realtree.Iterator).Key())
		})
	case "Size":
		return reflect.ValueOf(func() int { return count(owner.Interface().(*realtree.Node)) })
	}
	log.Fatalf("%s: gods has no method %s, and the test has nothing to stand for it", r.function, name)
	return owner
}

// quietly finds a key's node, and forgets the calls of the comparator that this took.
func (r *run) quietly(tree *realtree.Tree, key any) *realtree.Node {
	defer func(kept int) { r.calls = r.calls[:kept] }(len(r.calls))
	node, _ := tree.Floor(key)
	return node
}

func count(node *realtree.Node) int {
	if node == nil {
		return 0
	}
	return 1 + count(node.Left) + count(node.Right)
}

func (r *run) iteratorAt(container reflect.Value) []reflect.Value {
	node := r.call(container.MethodByName("Ceiling"), 0)[0]
	if node.IsNil() {
		return container.MethodByName("Iterator").Call(nil)
	}
	if direct := container.MethodByName("IteratorAt"); direct.IsValid() {
		return direct.Call([]reflect.Value{node})
	}
	it := container.Interface().(*realtree.Tree).Iterator()
	for it.Next() && it.Key() != node.Interface().(*realtree.Node).Key {
	}
	return results(it)
}

func addressed(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Pointer {
		return value
	}
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer
}

func methods(value reflect.Value) (names []string) {
	for at := 0; at < value.NumMethod(); at++ {
		names = append(names, value.Type().Method(at).Name)
	}
	return names
}

// walk makes random calls of the container's methods, its iterator's and its nodes'. The stand-in goes first,
// and fills `known` with all the methods that each of the three has.
func (r *run) walk(maker reflect.Value, known map[string][]string, tried map[string]bool) (trace []string) {
	made := r.call(maker, r.Intn(4))[0]
	if made.Kind() != reflect.Pointer {
		return []string{r.show(made)}
	}
	owners := map[string]reflect.Value{"container": made}
	step := func(role, name string) (shown string) {
		defer func() {
			if recover() != nil {
				shown = "panic"
			}
		}()
		var got []reflect.Value
		if name == "IteratorAt" {
			got = r.iteratorAt(made)
		} else {
			got = r.call(r.method(owners[role], name, made.Interface()), []int{1, 1, 0, 2, 5}[r.Intn(5)])
		}
		switch {
		case strings.HasPrefix(name, "Iterator"):
			owners["iterator"] = addressed(got[0])
			return ""
		case name == "Left" && !got[0].IsNil():
			owners["node"] = made.Elem().FieldByName("Root").Elem().Addr()
		case (name == "Remove" || name == "Clear") && !climbsByLinks:
			delete(owners, "iterator")
		case len(got) == 2 && r.isTyped() && strings.Contains(r.function, "treemap") && name != "Get":
			got = append(got, reflect.ValueOf(!got[0].IsNil()))
		}
		return r.show(got...)
	}
	for steps := 0; steps < 400; steps++ {
		role := []string{"container", "container", "iterator", "node"}[r.Intn(4)]
		if !owners[role].IsValid() {
			continue
		}
		if known[role] == nil {
			known[role] = methods(owners[role])
		}
		names := known[role]
		name := names[r.Intn(len(names))]
		adding := slices.IndexFunc(names, func(name string) bool { return strings.Contains(" Add Put Push Enqueue ", " "+name+" ") })
		if adding >= 0 && (r.Intn(4) == 0 || name == "Clear" && r.Intn(8) > 0) {
			name = names[adding]
		}
		r.calls = nil
		shown := step(role, name)
		if iterates := role == "iterator" || strings.Contains("Each IteratorAt Keys String Values", name); iterates && !climbsByLinks {
			r.calls = nil
		}
		trace, tried[role+"."+name] = append(trace, fmt.Sprint(role, ".", name, " gave ", shown, " after ", r.calls)), true
	}
	return trace
}

func compare(function string, own, real reflect.Value) {
	known, tried := map[string][]string{}, map[string]bool{}
	for seed := int64(0); seed < 40; seed++ {
		walk := func(maker reflect.Value) []string {
			return (&run{Rand: rand.New(rand.NewSource(seed)), function: function}).walk(maker, known, tried)
		}
		got, expected := walk(own), walk(real)
		for at := range expected {
			if got[at] != expected[at] {
				log.Fatalf("%s, seed %d:\n  stand-in %s\n  gods     %s", function, seed, got[at], expected[at])
			}
		}
	}
	for role, names := range known {
		for _, name := range names {
			if !tried[role+"."+name] {
				log.Fatalf("%s: %s.%s is untested", function, role, name)
			}
		}
	}
}

// exported gives the names of a package's functions, and of those methods whose types it has in `types`.
func exported(folder string, types func(string) bool) (names []string) {
	files, _ := filepath.Glob(folder + "/*.go")
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			log.Fatal(err)
		}
		for _, declaration := range file.Decls {
			function, _ := declaration.(*ast.FuncDecl)
			if function == nil || !function.Name.IsExported() || strings.HasSuffix(name, "_test.go") {
				continue
			}
			if function.Recv == nil || types(fmt.Sprint(function.Recv.List[0].Type)) {
				names = append(names, function.Name.Name)
			}
		}
	}
	return names
}

func main() {
	folders, _ := filepath.Glob("gods/v?/*")
	for _, folder := range folders {
		for _, name := range exported(folder, func(string) bool { return false }) {
			function := strings.TrimPrefix(folder, "gods/") + "." + name
			pair, isTested := functions[function]
			if !isTested {
				log.Fatalf("%s is untested", function)
			}
			compare(function, reflect.ValueOf(pair[0]), reflect.ValueOf(pair[1]))
		}
	}

	// The judge tells a gap from a typo by this list, so it must have whatever a stand-in lacks.
	listing, err := os.ReadFile("packages.txt")
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(listing)), "\n") {
		words := strings.Fields(line)
		name := path.Base(words[0])
		isPublic := func(receiver string) bool {
			return receiver != "sortable" && !(slices.Contains(words, "Iterator") && strings.Contains(receiver, "Iterator"))
		}
		kept := append(exported("gods/v1/"+name, isPublic), exported("gods/v2/"+name, isPublic)...)
		for _, wanted := range exported("real/"+words[0], isPublic) {
			if len(kept) > 0 && slices.Contains(kept, wanted) == slices.Contains(words[1:], wanted) {
				log.Fatalf("%s.%s must be either in the stand-in or in packages.txt", name, wanted)
			}
		}
	}
}
