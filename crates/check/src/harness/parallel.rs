//! The one way in which work is shared between threads.

use std::sync::Mutex;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on every item, `jobs` at a time, and gives the results in the items' order.
/// `work` is told which job it is, from 0. Nothing new starts after an error.
pub fn in_parallel<T: Sync, R: Send, E: Send>(
    jobs: usize,
    items: &[T],
    work: impl Fn(usize, &T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let queue = Mutex::new(0..items.len());
    let queue = || queue.lock().expect("no job panics while it holds the queue");
    let job = |job| {
        let mut done = Vec::new();
        while let Some(index) = { queue().next() } {
            done.push((index, work(job, &items[index]).inspect_err(|_| *queue() = 0..0)));
        }
        done
    };
    let mut done = thread::scope(|scope| {
        let others = (1..jobs.min(items.len())).map(|number| scope.spawn(move || job(number)));
        let others: Vec<_> = others.collect();
        let mut done = job(0);
        done.extend(others.into_iter().flat_map(|other| other.join().expect("no job panics")));
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}
