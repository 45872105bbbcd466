#!/usr/bin/env bash
# try-packages.sh [TRIAL...]: tries what `bootstrap.sh package` made, as a user would. The trials are the scripts in
# trials/; with none named, those run that need nothing more. Screenshots land in build/trials.
set -euo pipefail
cd "$(dirname "$0")/.."
(($#)) || set -- deb tarball clean-debian wine linux-arm64 macos-arm64
for trial; do
  echo "== $trial"
  rm -rf --one-file-system "build/trials/$trial"
  mkdir -p "build/trials/$trial"
  (cd "build/trials/$trial" && bash "../../../packaging/trials/$trial.sh")
done
echo "Passed: $*"
