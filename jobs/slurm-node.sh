#!/bin/bash
# One node's part of training on all the nodes of a Slurm job:
#     export SPARRING_LAUNCHER="srun --ntasks-per-node=1 --kill-on-bad-exit bash jobs/slurm-node.sh"
set -eu

exec accelerate launch --multi_gpu \
    --num_machines "$SLURM_NNODES" \
    --num_processes "$((SLURM_NNODES * SLURM_GPUS_ON_NODE))" \
    --machine_rank "$SLURM_NODEID" \
    --main_process_ip "$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)" \
    --main_process_port "${SPARRING_PORT:-$((20000 + SLURM_JOB_ID % 10000))}" \
    "$@"
