// Package driver serves cases as docs/drivers.md says. It calls by reflection, so it is compiled once.
package driver

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"
)

const (
	stageField, stepField, endField = 0, 4, 8
	recordsStart, batchEnd          = 16, 1 << 20
	shownFrames, shownBytes         = 6, 2000
	// A stack doubles as it grows, so it needs half as much again at the last step.
	stackBytes = 256 << 20
)

// Member is a function, a constructor or a method, with its answer's type in the problem.
type Member struct {
	Function any
	// HasReceiver tells that the first parameter is a pointer to the object.
	HasReceiver bool
	// Constructor makes that object for a method that is called by itself. Without one, it is a zero value.
	Constructor any
	Wanted      string
}

// Target is what the problem calls.
type Target struct {
	IsClass bool
	// InPlace is the argument to answer with, or -1. WithResult tells that the result goes with it.
	InPlace    int
	WithResult bool
	// Links are those of the nodes that come as a table, if any do. HasList tells that the one link is a slice.
	Links   []string
	HasList bool
	Members []Member
}

// refusal is raised when an argument does not fit what the function declares.
type refusal string

var board []byte
var requestsFile, bellFile, boardFile = 3, 4, 5

// This runs before the user's package starts to load.
func init() {
	// A debugger passes on no descriptors.
	if _, isDebugged := syscall.Getenv("JUDGE_DEBUGGER"); isDebugged {
		// gdb steps a thread.
		runtime.LockOSThread()
		requestsFile, _ = syscall.Open("judge-request", syscall.O_RDONLY, 0)
		bellFile, _ = syscall.Open("/dev/null", syscall.O_WRONLY, 0)
		boardFile, _ = syscall.Open("judge-board", syscall.O_RDWR, 0)
	}
	var file syscall.Stat_t
	err := syscall.Fstat(boardFile, &file)
	if err == nil {
		board, err = syscall.Mmap(boardFile, 0, int(file.Size), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	}
	if err != nil {
		panic(err)
	}
	debug.SetMaxStack(stackBytes)
	// The collector overshoots its limit, which the judge would take for the solution's doing.
	debug.SetMemoryLimit(debug.SetMemoryLimit(-1) / 5 * 4)
	set(stageField, 1)
}

func set(field, value int) {
	atomic.StoreUint32((*uint32)(unsafe.Pointer(&board[field])), uint32(value))
}

// Serve answers requests until the judge has no more.
func Serve(target Target) {
	set(stageField, 2)
	for {
		if _, err := syscall.Write(bellFile, []byte{0}); err != nil {
			syscall.Exit(0)
		}
		header := decoder{rest: receive(8)}
		count := header.count()
		run := caseRun{target: target, input: decoder{rest: receive(header.count())}, output: encoder{recordsStart}}
		for goesOn := true; goesOn && run.index < count && run.output.end <= batchEnd; run.index++ {
			goesOn = run.record()
			set(endField, run.output.end)
			set(stepField, 3*run.index+3)
		}
	}
}

func receive(length int) []byte {
	bytes := make([]byte, length)
	for rest := bytes; len(rest) > 0; {
		read, err := syscall.Read(requestsFile, rest)
		if read > 0 {
			rest = rest[read:]
		} else if err != syscall.EINTR {
			syscall.Exit(0)
		}
	}
	return bytes
}

type caseRun struct {
	target Target
	input  decoder
	output encoder
	index  int
	began  time.Time
	spent  time.Duration
}

// record writes one case's record, and tells whether the batch may go on.
func (run *caseRun) record() (answered bool) {
	nanoseconds := run.output.reserve(8)
	start := run.output.end
	run.spent = 0
	defer func() {
		if !answered {
			failure := recover()
			run.endCall()
			run.output.end = start
			run.output.failure(failure)
		}
		binary.LittleEndian.PutUint64(nanoseconds, uint64(run.spent))
	}()
	if run.target.IsClass {
		run.callClass()
	} else {
		run.callFunction()
	}
	return true
}

func (run *caseRun) beginCall() {
	set(stepField, 3*run.index+1)
	run.began = time.Now()
}

func (run *caseRun) endCall() {
	if !run.began.IsZero() {
		run.spent, run.began = time.Since(run.began), time.Time{}
	}
	set(stepField, 3*run.index+2)
}

func (run *caseRun) callFunction() {
	member := &run.target.Members[0]
	run.input.open()
	if run.target.Links != nil {
		run.input.table = readTable(&run.input, &run.target)
	}
	arguments := member.decode(&run.input)
	first := 0
	if member.HasReceiver {
		arguments[0], first = reflect.New(reflect.TypeOf(member.Function).In(0).Elem()), 1
	}
	run.beginCall()
	if member.Constructor != nil {
		arguments[0] = pointerTo(reflect.ValueOf(member.Constructor).Call(nil)[0])
	}
	results := member.call(arguments)
	run.endCall()
	if run.input.table != nil {
		run.input.table.answer(&run.output, results, member.Wanted)
		return
	}
	if run.target.WithResult {
		run.output.header('L', 2)
		run.output.results(results, "int")
	}
	if run.target.InPlace >= 0 {
		results = arguments[first+run.target.InPlace:][:1]
	}
	run.output.results(results, member.Wanted)
}

func (run *caseRun) callClass() {
	count := run.input.open()
	members, arguments := make([]*Member, count), make([][]reflect.Value, count)
	for call := range members {
		members[call] = &run.target.Members[run.input.member()]
		arguments[call] = members[call].decode(&run.input)
	}
	run.output.header('L', count)
	run.output.tag('N')
	run.beginCall()
	object := pointerTo(members[0].call(arguments[0])[0])
	for call := 1; call < count; call++ {
		arguments[call][0] = object
		// At once, since a later call may change what this one returned.
		run.output.results(members[call].call(arguments[call]), members[call].Wanted)
	}
	run.endCall()
}

// decode leaves the receiver's place empty.
func (member *Member) decode(input *decoder) []reflect.Value {
	function := reflect.TypeOf(member.Function)
	arguments := make([]reflect.Value, function.NumIn())
	for index := range arguments {
		if index > 0 || !member.HasReceiver {
			arguments[index] = reflect.New(function.In(index)).Elem()
			input.read(arguments[index])
		}
	}
	return arguments
}

func (member *Member) call(arguments []reflect.Value) []reflect.Value {
	function := reflect.ValueOf(member.Function)
	if function.Type().IsVariadic() {
		return function.CallSlice(arguments)
	}
	return function.Call(arguments)
}

// describePanic must be called while the panic's frames are still on the stack.
func describePanic(failure any) string {
	report := fmt.Sprint("panic: ", failure)
	report = report[:min(len(report), shownBytes)]
	callers := make([]uintptr, 200)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for shown, previous, more := 0, "", true; more && shown < shownFrames; {
		var frame runtime.Frame
		frame, more = frames.Next()
		name, isUsers := strings.CutPrefix(frame.Function, "main.")
		file := frame.File[strings.LastIndexByte(frame.File, '/')+1:]
		place := fmt.Sprintf("\n  at %s (%s:%d)", name, file, frame.Line)
		if isUsers && file != "judge-main.go" && file != "<autogenerated>" && place != previous {
			report, previous, shown = report+place, place, shown+1
		}
	}
	return report
}
