#!/usr/bin/env bash
# Counts N queens in PARTS shards as a Slurm job array, keeping its files in the directory of submission.
# A part that is pre-empted, loses its node or nears its time limit goes back in the queue and resumes.
#
# Usage: sbatch --array=0-99 count.sbatch 25 100
# Then:  puzzles queens --merge queens-25-in-100-*.record
#
#SBATCH --job-name=queens
#SBATCH --cpus-per-task=8
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append
set -euo pipefail

# PARTS is an argument, not the array's size, so that a few missing parts can be submitted again.
n=${1:?give the size of the board} parts=${2:?give the number of parts}
name=queens-$n-in-$parts-$SLURM_ARRAY_TASK_ID

# Slurm does not requeue at the time limit, so its warning does. The count then gets SIGTERM, and saves.
trap 'scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"; wait' USR1

# In the background, because bash runs a trap only between commands or during `wait`.
puzzles queens -n "$n" --threads "$SLURM_CPUS_PER_TASK" --shard "$SLURM_ARRAY_TASK_ID/$parts" \
  --checkpoint "$name.save" --output "$name.record" --progress &
wait $!
