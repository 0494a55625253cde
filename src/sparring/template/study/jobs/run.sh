# Sourced by the job scripts, which define `resubmit`. It runs `dvc repro` with the script's arguments.
# SIGUSR1 means that the time limit is near: the run stops, and goes on in a new job. A failure or a
# cancellation ends the chain.

job=${SPARRING_JOB:-1}
max_jobs=${SPARRING_MAX_JOBS:-10}
stopped_by='' dvc=''

stop() {
    [ "$stopped_by" = cancellation ] || stopped_by=$1
    [ -z "$dvc" ] || kill "$dvc" 2>/dev/null
}
trap 'stop time' USR1
trap 'stop cancellation' TERM INT USR2

echo "Job $job of at most $max_jobs"
status=1
if sparring mend && [ -z "$stopped_by" ]; then
    # In the background, since the shell runs no trap while it waits for a command in the foreground.
    dvc repro "$@" &
    dvc=$!
    [ -z "$stopped_by" ] || kill "$dvc"
    # A trap ends a wait early.
    while kill -0 "$dvc" 2>/dev/null; do wait "$dvc"; done
    wait "$dvc"
    status=$?
    dvc=''
fi

if [ "$status" -eq 0 ] || [ "$stopped_by" != time ]; then
    exit "$status"
elif [ "$job" -ge "$max_jobs" ]; then
    echo "Out of time in job $job, the last that SPARRING_MAX_JOBS allows. Submit it again to go on." >&2
    exit 1
fi
echo "Out of time. The next job goes on from here."
export SPARRING_JOB=$((job + 1))
resubmit "$@"
