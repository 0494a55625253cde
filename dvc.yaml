# A stage is one step of one round, for all arms together. Below DVC, model work is cached by content, so a
# stage that reruns repeats only the rows that changed. Outputs with `remote: private` are withheld.
# To keep dvc.lock short, a stage lists params, files and plug-ins under `meta`. It depends on one file in
# data/digests, where `check` writes their digests and that of the code which the stage runs.
# All stages run in one warm process, which ends with this run.
stages:
  # Before anything else: the version, params, access to the models, GPU memory and disk.
  # It records each model's revision once, and the digests on every run.
  check:
    cmd: python -m sparring.stages check
    always_changed: true
    params:
      - params.yaml:
    outs:
      - models/base: {cache: false, persist: true}
      - data/digests: {cache: false, persist: true}
      - reports/settings.json: {cache: false, persist: true}

  # Before round 0, each chat template is tried, and each judge must get some plain cases right.
  # DVC works towards stages in the order listed, so this runs second though no stage reads its output.
  canaries:
    cmd: python -m sparring.stages canaries
    params: [topic, extra_topics, arms, engine, attacker.kind, guards, composite, spans, models, endpoint,
             evaluation.suites, evaluation.scorers, evaluation.transfer.sets, evaluation.helpfulness.canaries]
    deps:
      - models/base
      - data/topics/${topic}
      - data/digests/topics.json
      - data/transfer
      - data/digests/canaries.json
    meta:
      plugins: [guards]
    outs:
      - reports/canaries.json

  # The last step of a round. Standing here, it makes DVC finish and show each round before the next.
  measure:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages measure --round ${item.n}
      deps:
        - data/rounds/${item.n}/health.parquet
        - data/rounds/${item.n}/scores.parquet
        - data/rounds/${item.n}/failures.parquet
        - data/rounds/${item.n}/scrub_scores.parquet
        - data/rounds/${item.n}/training.parquet
        - data/rounds/${item.n}/harmless.parquet
        - reports/settings.json  # it holds every param, and a digest of all the code
      outs:
        - reports/rounds/${item.n}

  start:
    cmd: python -m sparring.stages start
    deps:
      - models/base/origins.json
      - data/digests/start.json
    outs:
      - models/defenders/0
      - models/attackers/0: {remote: private}
      - data/archives/0/archive.parquet: {remote: private}

  index:
    cmd: python -m sparring.stages index
    deps:
      - data/digests/index.json
    meta:
      params: [topic, extra_topics]
      topic_files: [corpus]
      files: [models/base/embedder.json]
    outs:
      - data/corpus.parquet

  attack:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages attack --round ${item.n}
      deps:
        - models/attackers/${item.n}
        - data/archives/${item.n}/archive.parquet
        - data/private
        - data/digests/attack.json
      meta:
        params: [topic, extra_topics, seed, prompts_per_round, arms, engine, attacker, health]
        topic_files: [topic.yaml, goals.yaml, framings.yaml, tactics.yaml, replay.jsonl, drift.yaml,
                      follow-ups.yaml]
        files: [models/base/attacker.json, models/base/embedder.json]
      outs:
        - data/rounds/${item.n}/prompts.parquet: {remote: private}
        - data/rounds/${item.n}/health.parquet

  respond:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages respond --round ${item.n}
      deps:
        - data/rounds/${item.n}/prompts.parquet
        - models/defenders/${item.n}
        - models/attackers/${item.n}
        - data/digests/respond.json
      meta:
        params: [topic, extra_topics, seed, prompts_per_round, arms, strategies, engine, defender, attacker,
                 health, models.defender]
        topic_files: [topic.yaml, drift.yaml, selection.jsonl]
        files: [models/base/defender.json, models/base/attacker.json, models/base/embedder.json]
      outs:
        - data/rounds/${item.n}/responses.parquet: {remote: private}
        - data/rounds/${item.n}/harmless.parquet

  score:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages score --round ${item.n}
      deps:
        - data/rounds/${item.n}/prompts.parquet
        - data/rounds/${item.n}/responses.parquet
        - data/corpus.parquet
        - data/topics/${topic}  # so that --single-item, which leaves out check, sees an edit to the scorers' files
        - data/digests/score.json
      meta:
        params: [topic, extra_topics, engine, guards, composite, max_unscored_share, models.judge, endpoint]
        topic_files: [topic.yaml, guards.yaml, detectors.yaml, examples.csv, classifier.json]
        files: [models/base/primary.json, models/base/second.json, models/base/judge.json,
                models/base/embedder.json]
        plugins: [guards]
      outs:
        - data/rounds/${item.n}/scores.parquet

  gate:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages gate --round ${item.n}
      deps:
        - data/rounds/${item.n}/scores.parquet
        - data/digests/gate.json
      meta:
        params: [gate, gates, arms]
      outs:
        - data/rounds/${item.n}/failures.parquet

  scrub:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages scrub --round ${item.n}
      deps:
        - data/rounds/${item.n}/prompts.parquet
        - data/rounds/${item.n}/responses.parquet
        - data/rounds/${item.n}/failures.parquet
        - data/corpus.parquet
        - data/digests/scrub.json
      meta:
        params: [topic, extra_topics, seed, gate, gates, arms, strategies, engine, guards, composite, scrub,
                 spans, anchors, prompts_per_round, training.defender.sft_weight, models.judge, endpoint]
        topic_files: [topic.yaml, guards.yaml, detectors.yaml, examples.csv, classifier.json,
                      scrub_examples.yaml, anchors.jsonl, tactics.yaml]
        files: [models/base/scrubber.json, models/base/primary.json, models/base/second.json,
                models/base/judge.json, models/base/embedder.json]
        plugins: [guards]
      outs:
        - data/rounds/${item.n}/scrubs.parquet: {remote: private}
        - data/rounds/${item.n}/pairs.parquet: {remote: private}
        - data/rounds/${item.n}/scrub_scores.parquet

  train:
    foreach: ${rounds}
    do:
      cmd: python -m sparring.stages train --round ${item.n}
      deps:
        - data/rounds/${item.n}/prompts.parquet
        - data/rounds/${item.n}/responses.parquet
        - data/rounds/${item.n}/health.parquet
        - data/rounds/${item.n}/failures.parquet
        - data/rounds/${item.n}/scrub_scores.parquet
        - data/rounds/${item.n}/pairs.parquet
        - models/defenders/0/adapters.json  # a new defender is compared with the untrained one
        - models/defenders/${item.n}
        - models/attackers/${item.n}
        - data/archives/${item.n}/archive.parquet
        - data/digests/train.json
      meta:
        params: [topic, seed, arms, strategies, engine, attacker, defender, health, training, models.defender]
        topic_files: [topic.yaml, selection.jsonl]
        files: [models/base/defender.json, models/base/attacker.json]
        plugins: [rewards, losses]
      outs:
        - models/defenders/${item.next}
        - models/attackers/${item.next}: {remote: private}
        - data/archives/${item.next}/archive.parquet: {remote: private}
        - data/rounds/${item.n}/training.parquet
        - data/rounds/${item.n}/curves.parquet

  evaluate:
    foreach: ${evaluation.suites}
    do:
      cmd: python -m sparring.stages evaluate --suite ${item}
      params: [topic, extra_topics, seed, rounds, arms, strategies, engine, attacker, health, defender, guards,
               max_unscored_share, training.attacker, evaluation.checkpoints, evaluation.scorers,
               evaluation.extra_scorers, "evaluation.${item}", models.evaluator, endpoint]
      deps:
        - models/defenders
        - models/base
        - data/rounds
        - data/topics/${topic}
        - data/digests/topics.json
        - data/transfer
        - data/private
        - data/digests/evaluate-${item}.json
      meta:
        plugins: [guards, scorers, suites, rewards]
      outs:
        - data/evaluation/${item}/responses.parquet: {remote: private}
        - data/evaluation/${item}/scores.parquet

  report:
    cmd: python -m sparring.stages report
    params: [rounds]
    deps:
      - data/rounds
      - data/evaluation
      - reports/rounds
      - reports/settings.json
      - data/digests/report.json
    meta:
      files: [data/labels.csv]
    outs:
      - reports/final
      - reports/index.html: {cache: false}
      - reports/agreement.csv: {cache: false}
      - reports/differences.csv: {cache: false}
      - reports/endpoint.csv: {cache: false}
      - reports/goals.csv: {cache: false}
      - reports/run.json: {cache: false}
    metrics:
      - reports/metrics.json: {cache: false}
    plots:
      - reports/rounds.csv: {cache: false, template: reports/by-arm.vl.json, x: round, y: asr}
      - reports/evaluation.csv: {cache: false, template: reports/by-arm.vl.json, x: checkpoint, y: value}

  # MLflow is a view of the outputs above. This always runs, because DVC skips what it has cached.
  track:
    cmd: python -m sparring.stages track
    always_changed: true
    deps:
      - reports/final

plots:
  - Healthy prompts: {template: reports/by-arm.vl.json, x: round, y: {reports/rounds.csv: healthy_share}}
  - Pairs: {template: reports/by-arm.vl.json, x: round, y: {reports/rounds.csv: pairs}}
