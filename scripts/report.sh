#!/usr/bin/env bash
# Runs doctor and every benchmark of the program beside it, and writes one file. scripts/bundle packs it as `report`.
#
#   report [--quick] [FILE.md]    --quick takes small cases; the file is everstreet-report.md by default
set -euo pipefail
program=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/everstreet

quick=false
if [[ ${1:-} == --quick ]]; then quick=true && shift; fi
if (($# > 1)) || [[ ${1:-} == -* ]]; then echo "usage: report [--quick] [FILE.md]" >&2 && exit 2; fi
report=${1:-everstreet-report.md}
if [[ -e $report ]]; then echo "error: $report exists; name another file" >&2 && exit 2; fi
{
  printf '# %s\n\n' "$("$program" --version)"
  printf '%s, %s cores, %s\n' "$(date --utc +%F)" "$(nproc)" "$(uname --kernel-name --kernel-release --machine)"
} >"$report"

scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT
failures=0

# section ARGUMENT...: one run of the program. A failure goes into the report, and the rest still run.
section() {
  local status=0 words=("$@")
  [[ $1 != bench ]] || words+=(--csv "$scratch/table.csv")
  echo "everstreet $*" >&2
  printf "\n## \`everstreet %s\`\n\n\`\`\`\n" "$*" >>"$report"
  "$program" "${words[@]}" >>"$report" 2>&1 || status=$?
  echo '```' >>"$report"
  if [[ -f $scratch/table.csv ]]; then
    { printf '\n```csv\n' && cat "$scratch/table.csv" && echo '```'; } >>"$report"
    rm "$scratch/table.csv"
  fi
  if ((status != 0)); then
    printf '\nFailed with status %s.\n' "$status" | tee --append "$report" >&2
    failures=$((failures + 1))
  fi
}

has_cuda=false
if "$program" simulate demo --seconds 1 --backend cuda >/dev/null 2>&1; then has_cuda=true; fi
vehicles=1000,10000,100000,1000000 most_vehicles=,10000000 frames=(--frames 20) sweep=()
batches=(--widths "240,960" --batches "1,4,16")
if $has_cuda; then frames=(--frames 200); fi
if $quick; then
  vehicles=1000,10000 most_vehicles=''
  frames=(--frames 3 --repeats 1)
  batches=(--widths 240 --batches "1,3")
  sweep=(--widths "240,480" --qualities fast --outputs rgb --cameras 2 --agents 1000 --threads 1)
fi

section doctor
section bench traffic --backend cpu --agents "$vehicles"
if $has_cuda; then
  section bench traffic --backend cuda --agents "$vehicles$most_vehicles"
else
  printf "\nSkipped: \`bench traffic --backend cuda\`, since CUDA is not usable here.\n" >>"$report"
fi
for scenario in busy-street city; do section bench host "$scenario" "${frames[@]}"; done
section bench capture "${frames[@]}"
section bench capture city "${frames[@]}"
section bench capture "${frames[@]}" "${batches[@]}"
section bench render --sweep "${frames[@]}" "${sweep[@]}"
echo "Wrote $report; $failures of its runs failed" >&2
((failures == 0))
