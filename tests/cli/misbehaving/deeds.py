# Does the deed that a case names, and returns 1 if it lives. Every deed is bounded.
import os
import signal
import sys
import time


def spin(ms):
    end = time.process_time() + ms / 1000
    while time.process_time() < end:
        pass


def dive(depth):
    return 1 if depth == 0 else dive(depth - 1) + 0


def flood(stream):
    for _ in range(100000):
        stream.write("x" * 4096)


def run_threads(count, seconds):
    import threading

    threads = [threading.Thread(target=time.sleep, args=(seconds,)) for _ in range(count)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def act(deed, target):
    if deed == "spin":
        spin(int(target))
    elif deed == "ignore_sigterm":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        spin(30000)
    elif deed == "sleep":
        time.sleep(30)
    elif deed == "read_stdin":
        input()
    elif deed == "hog":
        return len([[1] * 125000 for _ in range(1000)])
    elif deed == "huge_allocation":
        return len([1] * 2**41)
    elif deed == "recurse":
        return dive(int(target))
    elif deed == "chatter":
        print("out")
        print("err", end="", file=sys.stderr)
    elif deed == "flood_stdout":
        flood(sys.stdout)
    elif deed == "flood_stderr":
        flood(sys.stderr)
    elif deed == "flood_file":
        flood(open("big", "w"))
    elif deed == "many_files":
        for name in range(3000):
            open(str(name), "w").close()
    elif deed == "exit":
        sys.exit(0)
    elif deed == "abort":
        os.abort()
    elif deed == "bad_pointer":
        return None.value
    elif deed == "close_channels":
        os.closerange(3, 6)
    elif deed == "scribble":
        os.write(4, b"x" * 29)
        os.write(5, b"x" * 29)
    elif deed == "threads":
        run_threads(16, 0)
    elif deed == "many_threads":
        run_threads(2000, 30)
    elif deed == "write":
        open(target, "w").close()
    elif deed == "read":
        open(target).read()
    elif deed == "remove":
        os.remove(target)
    elif deed == "start":
        import subprocess

        subprocess.run(["true"])
    elif deed == "signal":
        os.kill(int(target), signal.SIGTERM)
    elif deed == "connect":
        import socket

        socket.socket().connect(("127.0.0.1", int(target)))
    return 1
