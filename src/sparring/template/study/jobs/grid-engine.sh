#!/bin/bash
# From the study's folder, with the environment active: qsub jobs/grid-engine.sh [arguments of dvc repro]
# Put your cluster's options here. Those given to qsub itself do not reach the next job.
#$ -N sparring
#$ -S /bin/bash
#$ -cwd
#$ -V
#$ -j y
# At the soft limit the job gets SIGUSR1. Keep it a little under the hard one.
#$ -l s_rt=03:58:00,h_rt=04:00:00
# The name of the GPU resource differs between clusters.
#$ -l gpu=1

# Grid Engine may replace PATH, even with -V.
[ -z "${VIRTUAL_ENV:-$CONDA_PREFIX}" ] || export PATH="${VIRTUAL_ENV:-$CONDA_PREFIX}/bin:$PATH"

resubmit() {
    qsub -v "SPARRING_JOB=$SPARRING_JOB" -hold_jid "$JOB_ID" jobs/grid-engine.sh "$@"
}

source jobs/run.sh
