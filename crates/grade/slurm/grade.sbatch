#!/bin/sh
# Grades a class as a Slurm job array, one shard a task. From the top of the course:
#
#   sbatch --wait --array=0-2 crates/grade/slurm/grade.sbatch shards submissions.zip --core
#   cargo grade merge shards/* --out results
#
# The first argument is a folder for the shards' results; the rest go to `cargo grade run`.
# Flags given to sbatch take the place of these:
#SBATCH --job-name=grade
#SBATCH --output=grade-%A_%a.log
#SBATCH --cpus-per-task=2
#SBATCH --mem-per-cpu=1G
#SBATCH --time=1:00:00
#SBATCH --requeue
set -eu

count=${SLURM_ARRAY_TASK_COUNT:-0}
if [ $# -lt 2 ] || [ "${SLURM_ARRAY_TASK_MAX:-}" != $((count - 1)) ]; then
    echo "usage: sbatch --array=0-LAST grade.sbatch SHARDS INPUT [FLAGS...]" >&2
    echo "After a failure, submit the whole array again: what was graded is kept." >&2
    exit 2
fi

shards=$1
shift
exec cargo grade run "$@" \
    --shard "$SLURM_ARRAY_TASK_ID/$count" \
    --out "$shards/$SLURM_ARRAY_TASK_ID" \
    --jobs "${SLURM_CPUS_PER_TASK:-1}"
