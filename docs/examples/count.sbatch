#!/usr/bin/env bash
# Counts N queens in PARTS shards as a Slurm job array, keeping its files in the directory of submission.
# A part that loses its node or nears its time limit goes back in the queue and resumes.
#
# Usage: sbatch --array=0-99 count.sbatch 25 100 [OPTION OF PUZZLES]...
# Then:  puzzles queens --merge queens-25-in-100-*.record
#
#SBATCH --job-name=queens
#SBATCH --cpus-per-task=8
#SBATCH --mem-per-cpu=2G
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append
set -euo pipefail

# PARTS is an argument, not the array's size, so that a few missing parts can be submitted again.
n=${1:?give the size of the board} parts=${2:?give the number of parts}
shift 2

# An array's indices must be below MaxArraySize, which is 1001 by default. FIRST_PART reaches the parts beyond.
part=$((${FIRST_PART:-0} + SLURM_ARRAY_TASK_ID))
name=queens-$n-in-$parts-$part
if [[ " $* " == *" --second-opinion "* ]]; then name+=-again; fi

# In the background, because bash runs a trap only between commands or during `wait`.
puzzles queens -n "$n" --threads "$SLURM_CPUS_PER_TASK" --shard "$part/$parts" \
  --checkpoint "$name.save" --output "$name.record" --progress "$@" &
count=$!

# Slurm kills whatever outlives this script, so the script waits for the count to save.
save_and_stop() {
  kill "$count" 2>/dev/null || true
  wait "$count" || true
}
trap save_and_stop TERM
# Slurm does not requeue at the time limit, so its warning does.
trap 'save_and_stop; scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"' USR1
wait "$count"
