#!/usr/bin/env bash
# Rewrites the tables in docs/rule-sets/ from the built plugins' schemas. A test fails while they differ.
set -euo pipefail
cd "$(dirname "$0")/.."
tables=$(mktemp)
trap 'rm "$tables"' EXIT
for page in $(grep -lF '<!-- reference -->' docs/rule-sets/*.md); do
  build/release/bin/biotope describe "$(basename "$page" .md)" --markdown >"$tables"
  sed -i -e '/<!-- reference -->/,/<!-- \/reference -->/{//!d}' -e "/<!-- reference -->/r $tables" "$page"
done
