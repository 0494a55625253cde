#!/bin/bash
# One node's part of training on all the nodes of a Slurm job:
#     export SPARRING_LAUNCHER="srun --ntasks-per-node=1 --kill-on-bad-exit bash jobs/slurm-node.sh"
set -eu

# Sparring names the GPUs that it has cleared of servers on the first node: as many as can share a step.
# Every other node runs as many processes, on its first GPUs.
IFS=, read -ra gpus <<<"${SPARRING_TRAINING_GPUS:-0}"
processes=$((SLURM_NNODES * ${#gpus[@]}))
if [ "$SLURM_NODEID" = 0 ] && [ -n "${SPARRING_TRAINING_GPUS:-}" ]; then
    export CUDA_VISIBLE_DEVICES=$SPARRING_TRAINING_GPUS
fi

# accelerate refuses --multi_gpu for a single process.
[ "$processes" -gt 1 ] || exec python "$@"

exec accelerate launch --multi_gpu \
    --num_machines "$SLURM_NNODES" \
    --num_processes "$processes" \
    --machine_rank "$SLURM_NODEID" \
    --main_process_ip "$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)" \
    --main_process_port "${SPARRING_PORT:-$((20000 + SLURM_JOB_ID % 10000))}" \
    "$@"
