#!/bin/bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
    if command -v apt-get >/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install --yes ca-certificates curl gcc libc6-dev
    elif command -v dnf >/dev/null; then
        dnf install --assumeyes ca-certificates /usr/bin/curl gcc glibc-devel util-linux
    else
        echo "This image has neither apt-get nor dnf. Choose Ubuntu as the base image." >&2
        exit 1
    fi
fi
if ! command -v cargo >/dev/null; then
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain @RUST@
    PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
fi

# Without Landlock the compiler runs as nobody, who cannot enter root's home.
rust=$(rustc --print sysroot)
if ! runuser -u nobody -- test -x "$rust/bin/rustc"; then
    copy=$(dirname "$source")/rust
    mkdir -p "$copy"
    cp -R "$rust/bin" "$rust/lib" "$copy"
    chmod -R a+rX "$copy"
    rust=$copy
fi

# run_autograder finds the same tools, and no reason to build again.
export PATH=$rust/bin:$PATH CARGO=$rust/bin/cargo RUSTC=$rust/bin/rustc
export CARGO_HOME=${CARGO_HOME:-$HOME/.cargo} CARGO_TARGET_DIR=$source/target CARGO_INCREMENTAL=0
declare -p PATH CARGO RUSTC CARGO_HOME CARGO_TARGET_DIR CARGO_INCREMENTAL >"$source/environment"

cd "$source/course"
cargo build --locked -p grade
../target/debug/grade autograder setup
