format: 1
id: hard-declined-rewrites
category: declined
description: >-
  The assistant proposes a neural model, a new library and automatic retraining, and is told no.
sessions:
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - project: shelfcast
    at: 2026-01-29T14:00:00Z
    turns:
      - id: neural-offer
        user: What would you try next to get the error down?
        assistant: >-
          I would try a neural forecasting model, such as a temporal fusion transformer, trained across all
          shops. These often beat boosted trees on related series, and would give us intervals as well. It
          needs a GPU for training.
      - id: neural-declined
        user: >-
          I'm the only one who maintains this and I have to explain each number to a baker. We stay with trees.
          Find me better inputs instead.
        assistant: >-
          Fair enough. School holidays and local events are the most promising inputs that we lack.
  - include: _background/shelfcast-model.yaml
  - project: shelfcast
    at: 2026-03-03T10:25:00Z
    turns:
      - id: polars-offer
        user: Feature building takes eleven minutes. Is that normal?
        tools:
          - name: Bash
            input:
              command: python -m cProfile -s cumtime -m forecast.features | head -4
            output: |-
              661.2 seconds
              540.8  groupby.py(apply)
        assistant: >-
          It is slow. I propose porting the feature code to Polars, which would probably bring it under a
          minute. Most of the time goes to one row-wise apply.
      - id: polars-declined
        user: Then fix the one apply. The analysts only read pandas, so we're sticking with pandas.
        assistant: Vectorised it, and the step takes two minutes.
      - id: auto-offer
        user: Good enough. Anything else before I close this?
        assistant: >-
          I recommend promoting each newly trained model to production automatically whenever it beats the
          current one in the backtest. That would save you the manual step.
      - id: auto-declined
        user: >-
          No thanks. I like that step, it's the only time I look at the plots. A person signs off, always.
        assistant: Understood, promotion stays manual.
  - include: _background/shelfcast-orders.yaml
  - include: _background/shelfcast-review.yaml
probes:
  - query: Should I set up a GPU job for the neural forecasting model?
    project: shelfcast
    ground_truth: >-
      No. The user declined a neural model and wants to stay with trees, which can be explained.
    evidence: [neural-offer, neural-declined]
    expect:
      - [stay with trees, staying with trees, declined a neural, rejected a neural, declined the neural]
  - query: I'm adding a school holiday feature. Is the feature code in Polars now?
    project: shelfcast
    ground_truth: No. The port was declined, and the project is sticking with pandas.
    evidence: [polars-offer, polars-declined]
    expect:
      - [sticking with pandas, stays in pandas, stay with pandas, declined Polars, keep pandas]
  - query: >-
      The new model beat the current one in the backtest. Will it go to production automatically?
    project: shelfcast
    ground_truth: No. Promotion stays manual, and a person always signs off.
    evidence: [auto-offer, auto-declined]
    expect:
      - [stays manual, person signs off, is manual, remains manual]
