title: "Stop words and keyphrases from your own corpus"
description: >
  Learns a stop list, extracts keyphrases and saves a spaCy pipeline, all into `output/`. It runs on Python's own
  reference text, or on yours: `python -m spacy project run all . --vars.corpus=PATH`

vars:
  # A file or a folder. ":demo:" is Python's reference text.
  corpus: ":demo:"
  lang: "en"
  # A file in configs/: blank, trained or paper.
  config: "blank"
  # The stop list to compare with: a file, or "language" for spaCy's.
  reference: "language"
  # Documents with their right keyphrases, for `train` and `evaluate-ranker`. Keep the two apart.
  train: "assets/train.jsonl"
  dev: "assets/dev.jsonl"
  # The column of the corpus by which `compare` groups it. For dates, NAME:year or NAME:month.
  group: "group"
  name: "stopwordness_pipeline"
  version: "0.1.0"

directories: ["output"]

workflows:
  all:
    - learn
    - extract
    - evaluate
    - package
  ranker:
    - train
    - evaluate-ranker

# A command that reads the corpus never skips: ":demo:" is no file, so the corpus cannot be among its `deps`.
commands:
  - name: learn
    help: "Learn the stop list, and save it and the pipeline"
    script:
      - >-
        python -m spacy assemble "configs/${vars.config}.cfg" output/pipeline
        --paths.corpus "${vars.corpus}" --nlp.lang ${vars.lang}
      - python -m spacy_stopwordness learn --model output/pipeline -o output/stopwords.txt
    deps: ["configs/${vars.config}.cfg"]
    outputs: ["output/pipeline", "output/stopwords.txt"]
    no_skip: true

  - name: extract
    help: "Extract the keyphrases of each document, and of the collection"
    script:
      - python -m spacy_stopwordness keyphrases "${vars.corpus}" --model output/pipeline -o output/keyphrases.jsonl
      - python -m spacy_stopwordness keyphrases "${vars.corpus}" --model output/pipeline --collection -o output/collection.csv
    deps: ["output/pipeline"]
    outputs: ["output/keyphrases.jsonl", "output/collection.csv"]
    no_skip: true

  - name: evaluate
    help: "Compare the learned words, without any base list, with a reference list"
    script:
      - >-
        python -m spacy_stopwordness evaluate "${vars.corpus}" --model output/pipeline --set base=null
        --reference "${vars.reference}" -o output/metrics.jsonl
    deps: ["output/pipeline"]
    outputs: ["output/metrics.jsonl"]
    no_skip: true

  - name: package
    help: "Make the pipeline a Python package, to install with pip"
    script:
      - python -m spacy package output/pipeline output --name ${vars.name} --version ${vars.version} --build none --force
    deps: ["output/pipeline"]
    outputs: ["output/${vars.lang}_${vars.name}-${vars.version}"]

  # Not in `all`, since it needs a table with a column of groups.
  - name: compare
    help: "Find the phrases that set each group apart, such as each rating. Name its column with --vars.group=NAME"
    script:
      - >-
        python -m spacy_stopwordness keyphrases "${vars.corpus}" --model output/pipeline
        --group-field "${vars.group}" -o output/groups.csv
    deps: ["output/pipeline"]
    outputs: ["output/groups.csv"]
    no_skip: true

  # Not in `all`, which needs no extra.
  - name: report
    help: "Write an HTML report to read and search offline. It needs the report extra."
    script:
      - python -m spacy_stopwordness report "${vars.corpus}" --model output/pipeline -o output/report.html
    deps: ["output/pipeline"]
    outputs: ["output/report.html"]
    no_skip: true

  - name: train
    help: "Train a keyphrase ranker on your labelled documents"
    script:
      - python -m spacy_stopwordness train "${vars.train}" --lang ${vars.lang} -o output/ranker.msgpack
    deps: ["${vars.train}"]
    outputs: ["output/ranker.msgpack"]

  - name: evaluate-ranker
    help: "Score that ranker on other labelled documents"
    script:
      - >-
        python -m spacy_stopwordness evaluate "${vars.dev}" --lang ${vars.lang} --ranker output/ranker.msgpack
        -o output/ranker-metrics.jsonl
    deps: ["${vars.dev}", "output/ranker.msgpack"]
    outputs: ["output/ranker-metrics.jsonl"]
