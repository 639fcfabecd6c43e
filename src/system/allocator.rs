//! Ends the judge with an error where Rust would abort it for want of memory.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each call goes to the system's allocator unchanged, and its result comes back unchanged.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn or_exit(block: *mut u8) -> *mut u8 {
    const MESSAGE: &[u8] =
        b"error: the judge itself ran out of memory; use smaller cases, or raise `ulimit -v`\n";
    if block.is_null() {
        _ = rustix::io::write(rustix::stdio::stderr(), MESSAGE);
        // SAFETY: it only ends the process. The launchers then end all that it started.
        unsafe { libc::_exit(2) }
    }
    block
}
