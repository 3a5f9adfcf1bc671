//! The system calls that a confined process may make. Landlock alone would miss UDP,
//! Unix sockets, `chmod` and new processes.
//!
//! A refused call is answered "not implemented", so that the C library falls back from a
//! new call, such as `clone3`, to an old one whose arguments a filter can read.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch,
};

use super::Role;

/// All that a check needs: memory, threads, time, and reading.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap, SYS_madvise,
    SYS_futex, SYS_rseq, SYS_set_robust_list, SYS_set_tid_address, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_getpid, SYS_gettid, SYS_getrandom, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_read, SYS_readv, SYS_pread64, SYS_lseek, SYS_getdents64, SYS_ppoll, SYS_close,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd,
    SYS_write, SYS_writev, SYS_execve, SYS_exit, SYS_exit_group,
    #[cfg(target_arch = "x86_64")] SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")] SYS_access,
    #[cfg(target_arch = "x86_64")] SYS_lstat,
    #[cfg(target_arch = "x86_64")] SYS_poll,
    #[cfg(target_arch = "x86_64")] SYS_readlink,
    #[cfg(target_arch = "x86_64")] SYS_stat,
];

/// What a check needs besides, to keep files in a working folder. Landlock holds it to that folder.
#[rustfmt::skip]
const FILING: &[c_long] = &[
    SYS_pwrite64, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_unlinkat, SYS_renameat2,
    #[cfg(not(target_arch = "riscv64"))] SYS_renameat,
    #[cfg(target_arch = "x86_64")] SYS_rename,
    #[cfg(target_arch = "x86_64")] SYS_rmdir,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
];

/// Ways to the network and to other processes.
const OUTWARD: &[c_long] = &[SYS_socket, SYS_io_uring_setup, SYS_ptrace, SYS_process_vm_writev];

/// What only a linker needs: to be started, and to make its output a program.
#[rustfmt::skip]
const LINKING: &[c_long] = &[
    SYS_clone3, SYS_fchmod, SYS_fchmodat,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
    #[cfg(target_arch = "x86_64")] SYS_fork,
    #[cfg(target_arch = "x86_64")] SYS_vfork,
];

pub fn architecture() -> Result<TargetArch, BackendError> {
    std::env::consts::ARCH.try_into()
}

/// A check may make only the calls listed. The compiler's needs change with each release
/// and no student's code runs in it, so there the list is of what it may not do.
pub fn filter(role: Role, has_folder: bool) -> Result<BpfProgram, BackendError> {
    let (allow, refuse) = (SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32));
    let any = |calls: &[c_long]| calls.iter().map(|&call| (call, vec![])).collect::<Vec<_>>();
    let thread = MaskedEq(CLONE_THREAD as u64);
    let (rules, listed, others) = match role {
        Role::CompileChecks { .. } => (any(OUTWARD), refuse, allow),
        Role::CompileStages { .. } => {
            let processes = vec![(SYS_clone, vec![argument(0, thread, 0)?])];
            ([any(OUTWARD), any(LINKING), processes].concat(), refuse, allow)
        }
        Role::Check { .. } => {
            // An older Landlock lets a file be emptied by opening it to read, so that is refused.
            let opening = |flags| -> Result<Vec<_>, BackendError> {
                let changes = MaskedEq((O_ACCMODE | O_CREAT | O_TRUNC) as u64);
                let modes = [O_WRONLY, O_RDWR].into_iter().filter(|_| has_folder);
                let writing = modes.map(|mode| argument(flags, MaskedEq(O_ACCMODE as u64), mode));
                writing.chain([argument(flags, changes, O_RDONLY)]).collect()
            };
            // A folder with any other mode could hide its size.
            let mut filing = any(FILING);
            filing.push((SYS_mkdirat, vec![argument(2, Eq, 0o777)?]));
            #[cfg(target_arch = "x86_64")]
            filing.push((SYS_mkdir, vec![argument(1, Eq, 0o777)?]));
            filing.retain(|_| has_folder);
            let commands =
                [F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL].map(|it| argument(1, Eq, it));
            let narrow = vec![
                (SYS_clone, vec![argument(0, thread, CLONE_THREAD)?]),
                (SYS_openat, opening(2)?),
                #[cfg(target_arch = "x86_64")]
                (SYS_open, opening(1)?),
                (SYS_fcntl, commands.into_iter().collect::<Result<_, _>>()?),
                (SYS_prctl, vec![argument(0, Eq, PR_SET_NAME)?]),
                (SYS_prlimit64, vec![argument(0, Eq, 0)?]),
                (SYS_tgkill, vec![argument(2, Eq, SIGABRT)?]),
            ];
            ([any(HARMLESS), narrow, filing].concat(), allow, refuse)
        }
    };
    SeccompFilter::new(BTreeMap::from_iter(rules), others, listed, architecture()?)?.try_into()
}

fn argument(index: u8, test: SeccompCmpOp, value: c_int) -> Result<SeccompRule, BackendError> {
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value as u64)?;
    SeccompRule::new(vec![condition])
}
