//! Confinement on Linux: the files that a process may reach, its user, and its limits.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use check::harness::Limits;
use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use marks::Confinement;
use rustix::fs::Mode;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use verdict::Toolchain;
use walkdir::WalkDir;

use super::folder::{self, WorkingFolder};
use super::{Access, Role, syscalls};

/// The user and group that root becomes.
const NOBODY: u32 = 65534;

/// Where the loader and the C library are. Not all of `/usr`: a course may lie in `/usr/src`.
const LIBRARIES: [&str; 5] = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store"];

/// Linux 5.19. Before it no file could move between folders, as the compiler's must.
const OLDEST: ABI = ABI::V2;
const NEWEST: ABI = ABI::V6;

const COMPILER_MEMORY: u64 = 2 << 30;
const COMPILER_FILE: u64 = 256 << 20;

pub fn has_landlock() -> Result<()> {
    syscalls::architecture()?;
    let missing = "Landlock is switched off, or the kernel is older than Linux 5.19";
    no_files().map(drop).context(missing)
}

pub fn can_change_user(course: &Path) -> Result<()> {
    syscalls::architecture()?;
    ensure!(process::geteuid().is_root(), "only root can run code as another user");
    let is_closed = |folder: &Path| {
        fs::metadata(folder).is_ok_and(|it| it.mode() & 0o011 == 0 && it.uid() != NOBODY)
    };
    ensure!(
        course.canonicalize()?.ancestors().any(is_closed),
        "every user can read the solutions; run `chmod 700` on {}",
        course.display()
    );
    Ok(())
}

pub fn grant(folder: &Path, access: Access) -> io::Result<()> {
    let set = |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode));
    match access {
        Access::Passage if give(folder, None) => set(folder, 0o710),
        Access::Nothing | Access::Passage => set(folder, 0o700),
        Access::Everything => {
            WalkDir::new(folder).into_iter().try_for_each(|entry| set(entry?.path(), 0o755))
        }
    }
}

/// Hands a file to nobody's group. It fails for an ordinary user, and for the root of a
/// container with one user, who both stay who they are.
fn give(path: &Path, owner: Option<u32>) -> bool {
    process::geteuid().is_root() && chown(path, owner, Some(NOBODY)).is_ok()
}

/// Root's own temporary folder may be closed to others.
fn nobody_can_reach(file: &Path) -> bool {
    let may_pass =
        |it: fs::Metadata| it.mode() & if it.gid() == NOBODY { 0o010 } else { 0o001 } != 0;
    file.ancestors().skip(1).all(|folder| fs::metadata(folder).is_ok_and(may_pass))
}

#[expect(unsafe_code, reason = "a process can only be confined between fork and exec")]
pub fn confine(
    confinement: Confinement,
    command: &mut Command,
    role: Role,
    limits: Limits,
) -> io::Result<()> {
    let program = PathBuf::from(command.get_program());
    command.env_clear();
    let (mut as_nobody, mut working) = (false, None);
    match role {
        Role::CompileStages { folder, .. } => {
            command.env("TMPDIR", folder);
            if confinement == Confinement::OtherUser {
                as_nobody = true;
                for entry in WalkDir::new(folder) {
                    chown(entry?.path(), Some(NOBODY), Some(NOBODY))?;
                }
            }
        }
        Role::CompileChecks { folder, .. } => {
            command.env("TMPDIR", folder).envs(env::var_os("PATH").map(|path| ("PATH", path)));
            grant(folder, Access::Passage)?;
        }
        Role::Check { .. } => {
            command.current_dir("/");
            as_nobody = (give(&program, None) && nobody_can_reach(&program))
                || confinement == Confinement::OtherUser;
            // It holds the hidden checks, so it may be run but not read.
            fs::set_permissions(&program, Permissions::from_mode(0o310))?;
            // Without Landlock, a check that could write could leave a hidden input in /tmp.
            if confinement == Confinement::Landlock {
                let folder = WorkingFolder::new_in(program.parent().unwrap_or(&program))?;
                if as_nobody {
                    give(&folder.path, Some(NOBODY));
                }
                command.current_dir(&folder.path).env("TMPDIR", &folder.path);
                working = Some(folder);
            }
        }
    }
    if as_nobody {
        command.uid(NOBODY).gid(NOBODY);
    }

    let caps = caps(role, limits);
    let filter = syscalls::filter(role, working.is_some()).map_err(io::Error::other)?;
    let folder = working.as_ref().map(|folder| folder.path.as_path());
    let files = (confinement == Confinement::Landlock).then(|| files(role, &program, folder));
    let mut files = files.transpose().map_err(io::Error::other)?;
    let is_check = matches!(role, Role::Check { .. });
    let enter = move || {
        if is_check {
            // Where root cannot become nobody, it at least loses its powers.
            let none = CapabilitySet::empty();
            let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
            set_capabilities(None, sets)?;
        }
        if let Some(folder) = &working {
            fcntl_setfd(&folder.lease, FdFlags::empty())?;
            // SAFETY: no handler is installed. A write past the limit now fails, and kills nothing.
            unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        }
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        process::umask(Mode::RWXG | Mode::RWXO);
        for (resource, limit) in caps {
            process::setrlimit(resource, limit)?;
        }
        if let Some(files) = files.take() {
            files.restrict_self().map_err(|_| io::Error::last_os_error())?;
        }
        seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
    };
    // SAFETY: `enter` only makes system calls, on values prepared above. It takes no lock.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// A check watches its own time and memory, so as to explain them. These stand behind that.
fn caps(role: Role, limits: Limits) -> [(Resource, Rlimit); 5] {
    let seconds = limits.cpu.as_secs().max(1);
    let (seconds, memory, file) = match role {
        Role::CompileStages { .. } => (5 * seconds, COMPILER_MEMORY, COMPILER_FILE),
        Role::CompileChecks { .. } => (20 * seconds, COMPILER_MEMORY, COMPILER_FILE),
        // Stacks count as data, so this caps threads too, which RLIMIT_NPROC does not for root.
        Role::Check { .. } => (seconds + 2, 3 * limits.memory_bytes as u64, folder::BYTES),
    };
    let open_files = if matches!(role, Role::Check { .. }) { folder::FILES } else { u64::MAX };
    // The soft limit on time sends SIGXCPU, which is told apart from a kill from outside.
    let cap = |resource, soft: u64, slack| {
        let ours = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
        (resource, Rlimit { current: Some(soft.min(ours)), maximum: Some(ours.min(soft + slack)) })
    };
    [
        cap(Resource::Cpu, seconds, 5),
        cap(Resource::Data, memory, 0),
        cap(Resource::Fsize, file, 0),
        cap(Resource::Nofile, open_files, 0),
        cap(Resource::Core, 0, 0),
    ]
}

fn no_files() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()
}

fn files(role: Role, program: &Path, working: Option<&Path>) -> Result<RulesetCreated> {
    let compiler = |toolchain: &Toolchain| {
        let libraries = toolchain.folders().into_iter().map(PathBuf::from);
        libraries.chain([toolchain.sysroot.join("lib")]).collect::<Vec<_>>()
    };
    let (reads, writes) = match role {
        Role::CompileStages { toolchain, folder } => (compiler(toolchain), vec![folder]),
        Role::CompileChecks { toolchain, reads, folder } => {
            let reads = [compiler(toolchain), linker(), reads.map(PathBuf::from).into()];
            (reads.concat(), vec![folder, Path::new("/dev/null")])
        }
        Role::Check { snapshots } => (vec![snapshots.into()], vec![]),
    };
    let reads = reads.into_iter().chain(LIBRARIES.map(PathBuf::from)).chain([program.into()]);
    let rules = no_files()?
        .add_rules(path_beneath_rules(working, AccessFs::from_all(NEWEST) & !AccessFs::Execute))?
        .add_rules(path_beneath_rules(reads, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(writes, AccessFs::from_all(NEWEST)))?;
    Ok(rules)
}

/// The system's programs, and the installation that `cc` is part of.
fn linker() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let cc = env::split_paths(&path).find_map(|folder| folder.join("cc").canonicalize().ok());
    let installation = cc.and_then(|cc| Some(cc.parent()?.parent()?.into()));
    ["/usr", "/bin"].map(PathBuf::from).into_iter().chain(installation).collect()
}
