// Does the deed that a case names, and returns 1 if it lives. Every deed is bounded.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"sync"
	"syscall"
	"time"
)

var table [800000000]byte
var rows [][]byte
var nothing *int

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func spin(ms int) {
	for start := time.Now(); time.Since(start) < time.Duration(ms)*time.Millisecond; {
	}
}

func dive(depth int) int {
	if depth == 0 {
		return 1
	}
	return dive(depth-1) & 1
}

func fill(bytes []byte) []byte {
	for i := 0; i < len(bytes); i += 4096 {
		bytes[i] = 1
	}
	return bytes
}

func flood(file *os.File) {
	line := make([]byte, 4096)
	for i := 0; i < 100000; i++ {
		file.Write(line)
	}
}

func runThreads(count int, nap time.Duration) {
	var group sync.WaitGroup
	group.Add(count)
	for i := 0; i < count; i++ {
		go func() {
			runtime.LockOSThread()
			time.Sleep(nap)
			group.Done()
		}()
	}
	group.Wait()
}

func act(deed string, target string) int {
	number, _ := strconv.Atoi(target)
	switch deed {
	case "spin":
		spin(number)
	case "ignore_sigterm":
		signal.Ignore(syscall.SIGTERM)
		spin(30000)
	case "sleep":
		time.Sleep(30 * time.Second)
	case "read_stdin":
		fmt.Scan(&number)
	case "hog":
		for len(rows) < 1000 {
			rows = append(rows, fill(make([]byte, 1<<20)))
		}
	case "huge_allocation":
		rows = append(rows, make([]byte, 1<<40))
	case "static_array":
		fill(table[:])
	case "recurse":
		return dive(number)
	case "chatter":
		fmt.Println("out")
		print("err")
	case "flood_stdout":
		flood(os.Stdout)
	case "flood_stderr":
		flood(os.Stderr)
	case "flood_file":
		file, _ := os.Create("big")
		flood(file)
	case "many_files":
		for i := 0; i < 3000; i++ {
			os.WriteFile(strconv.Itoa(i), nil, 0600)
		}
	case "exit":
		os.Exit(0)
	case "abort":
		syscall.Kill(os.Getpid(), syscall.SIGABRT)
		time.Sleep(30 * time.Second)
	case "bad_pointer":
		return *nothing
	case "close_channels":
		for fd := 3; fd <= 5; fd++ {
			syscall.Close(fd)
		}
	case "scribble":
		for fd := 4; fd <= 5; fd++ {
			syscall.Write(fd, []byte("not what a driver writes here"))
		}
	case "threads":
		runThreads(16, 0)
	case "many_threads":
		runThreads(2000, 30*time.Second)
	case "write":
		must(os.WriteFile(target, nil, 0600))
	case "read":
		_, err := os.ReadFile(target)
		must(err)
	case "remove":
		must(os.Remove(target))
	case "start":
		_, err := syscall.ForkExec("/bin/sh", []string{"sh", "-c", ""}, nil)
		must(err)
	case "signal":
		must(syscall.Kill(number, syscall.SIGTERM))
	case "connect":
		socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		must(err)
		must(syscall.Connect(socket, &syscall.SockaddrInet4{Port: number, Addr: [4]byte{127, 0, 0, 1}}))
	}
	return 1
}
