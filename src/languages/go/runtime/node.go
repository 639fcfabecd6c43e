package driver

import (
	"reflect"
	"strings"
	"unsafe"
)

// shape holds the indices of the fields that make a struct a node of a list or a tree, or -1 for each that it lacks.
type shape struct{ value, next, left, right int }

var shapes = map[reflect.Type]shape{}

// shapeOf takes the type of a pointer to the node.
func shapeOf(pointer reflect.Type) shape {
	found, isKnown := shapes[pointer]
	if isKnown {
		return found
	}
	found = shape{-1, -1, -1, -1}
	if pointer.Kind() == reflect.Pointer && pointer.Elem().Kind() == reflect.Struct {
		links := map[string]*int{"next": &found.next, "left": &found.left, "right": &found.right}
		for index := 0; index < pointer.Elem().NumField(); index++ {
			field := pointer.Elem().Field(index)
			name := strings.ToLower(field.Name)
			if link := links[name]; link != nil && field.Type == pointer {
				*link = index
			} else if reflect.Zero(field.Type).CanInt() && (found.value < 0 || name == "val") {
				found.value = index
			}
		}
	}
	shapes[pointer] = found
	return found
}

func (fields shape) isList() bool { return fields.value >= 0 && fields.next >= 0 }

func (fields shape) isTree() bool { return fields.value >= 0 && fields.left >= 0 && fields.right >= 0 }

// settable gives a struct's field as if it were exported.
func settable(parent reflect.Value, index int) reflect.Value {
	field := parent.Field(index)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// pointerTo takes what a constructor returned, which may be a pointer already.
func pointerTo(object reflect.Value) reflect.Value {
	if object.Kind() == reflect.Pointer {
		return object
	}
	copied := reflect.New(object.Type())
	copied.Elem().Set(object)
	return copied
}

// hasCycle follows the given fields. A subtree that two parents share is no cycle.
func hasCycle(root reflect.Value, links ...int) bool {
	isOnPath := map[uintptr]bool{}
	for stack := []reflect.Value{root}; len(stack) > 0; {
		node := stack[len(stack)-1]
		_, isSeen := isOnPath[node.Pointer()]
		isOnPath[node.Pointer()] = !isSeen
		if isSeen {
			stack = stack[:len(stack)-1]
			continue
		}
		for _, link := range links {
			child := node.Elem().Field(link)
			if isAncestor, isSeen := isOnPath[child.Pointer()]; isAncestor {
				return true
			} else if !isSeen && !child.IsNil() {
				stack = append(stack, child)
			}
		}
	}
	return false
}
