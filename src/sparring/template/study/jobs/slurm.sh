#!/bin/bash
# From the study's folder, with the environment active: sbatch jobs/slurm.sh [arguments of dvc repro]
# Put your cluster's options here. Those given to sbatch itself do not reach the next job.
#SBATCH --job-name=sparring
#SBATCH --time=04:00:00
#SBATCH --gpus-per-node=1
#SBATCH --cpus-per-task=8
#SBATCH --mem=128G
#SBATCH --signal=B:USR1@120

resubmit() {
    sbatch --export=ALL --dependency="afterany:$SLURM_JOB_ID" jobs/slurm.sh "$@"
}

source jobs/run.sh
