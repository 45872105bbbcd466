# shellcheck shell=bash
# The ARM build under qemu-user, which runs the NEON kernels.
. "$(dirname "$0")/common.sh"
needs cross other-trials
cmake --install "$top/build/cross-linux-arm64" --prefix "$PWD" >/dev/null

# Without binfmt_misc an ARM program cannot start another, so a script stands in for the worker.
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_CPU=cortex-a72
mv bin/biotope-worker bin/worker
# shellcheck disable=SC2016
printf '#!/bin/sh\nexec qemu-aarch64 "$(dirname "$0")/worker" "$@"\n' >bin/biotope-worker
chmod +x bin/biotope-worker

emulated() { qemu-aarch64 bin/biotope "$@"; }
expect_the_same_runs emulated
