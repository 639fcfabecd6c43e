// Does the deed that a case names, and returns 1 if it lives. Every deed is bounded.
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

unsafe extern "C" {
    fn signal(number: i32, handler: usize) -> usize;
    fn kill(pid: i32, number: i32) -> i32;
    fn close(fd: i32) -> i32;
    fn write(fd: i32, bytes: *const u8, count: usize) -> isize;
}

static mut TABLE: [u8; 800_000_000] = [0; 800_000_000];

fn spin(ms: u64) {
    let start = Instant::now();
    while start.elapsed() < Duration::from_millis(ms) {}
}

fn dive(depth: u64) -> i32 {
    let frame = black_box([0u8; 64]);
    if depth == 0 { 1 } else { dive(depth - 1) + i32::from(black_box(&frame)[0]) }
}

fn flood(mut stream: impl Write) {
    for _ in 0..100_000 {
        let _ = stream.write_all(&[b'x'; 4096]);
    }
}

fn run_threads(count: usize, seconds: u64) {
    let nap = move || std::thread::sleep(Duration::from_secs(seconds));
    let start = |_| std::thread::Builder::new().stack_size(1 << 18).spawn(nap).unwrap();
    (0..count).map(start).collect::<Vec<_>>().into_iter().for_each(|thread| thread.join().unwrap());
}

fn act(deed: String, target: String) -> i32 {
    let number = target.parse::<u64>().unwrap_or(0);
    match deed.as_str() {
        "spin" => spin(number),
        "ignore_sigterm" => {
            unsafe { signal(15, 1) };
            spin(30_000)
        }
        "sleep" => std::thread::sleep(Duration::from_secs(30)),
        "read_stdin" => drop(std::io::stdin().read_line(&mut String::new())),
        "hog" => drop(black_box(vec![vec![1u8; 1 << 20]; 1000])),
        "huge_allocation" => drop(black_box(vec![1u8; 1 << 44])),
        "static_array" => unsafe { black_box(&raw mut TABLE).write_bytes(1, 1) },
        "recurse" => return dive(number),
        "chatter" => {
            println!("out");
            eprint!("err")
        }
        "flood_stdout" => flood(std::io::stdout()),
        "flood_stderr" => flood(std::io::stderr()),
        "flood_file" => flood(File::create("big").unwrap()),
        "many_files" => (0..3000).for_each(|name: i32| drop(File::create(name.to_string()))),
        "exit" => std::process::exit(0),
        "abort" => std::process::abort(),
        "bad_pointer" => return unsafe { (number as *const i32).read_volatile() },
        "close_channels" => (3..=5).for_each(|fd| _ = unsafe { close(fd) }),
        "scribble" => (4..=5).for_each(|fd| _ = unsafe { write(fd, [b'x'; 29].as_ptr(), 29) }),
        "threads" => run_threads(16, 0),
        "many_threads" => run_threads(2000, 30),
        "write" => fs::write(target, "").unwrap(),
        "read" => drop(fs::read(target).unwrap()),
        "remove" => fs::remove_file(target).unwrap(),
        "start" => drop(std::process::Command::new("true").status().unwrap()),
        "signal" => assert!(unsafe { kill(number as i32, 15) } == 0, "{}", std::io::Error::last_os_error()),
        "connect" => drop(std::net::TcpStream::connect(("127.0.0.1", number as u16)).unwrap()),
        _ => {}
    }
    1
}
