use std::num::NonZero;
use std::process::ExitCode;
use std::{env, fs, thread};

/// The addresses that each worker is given. glibc reserves 64 MB for a thread, used or not, and
/// each worker has a twin that writes lessons.
const WORKER_BYTES: usize = 320 << 20;

fn main() -> ExitCode {
    if let Some(bytes) = address_limit() {
        let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let wanted = asked.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let workers = wanted.min(bytes / WORKER_BYTES).max(1);
        // A command that needs no workers can run even if they cannot start.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(workers).build_global();
    }
    passo::run(env::args_os())
}

/// What `ulimit -v` has set, on Linux.
fn address_limit() -> Option<usize> {
    cfg!(target_os = "linux").then_some(())?;
    let limits = fs::read_to_string("/proc/self/limits").ok()?;
    let line = limits.lines().find_map(|line| line.strip_prefix("Max address space"))?;
    line.split_whitespace().next()?.parse().ok()
}
