# shelfcast: features, training and evaluation.
sessions:
  - project: shelfcast
    at: 2026-02-18T10:00:00Z
    turns:
      - user: The backtest looks too good to be true. Check for leakage?
        tools:
          - name: Grep
            input:
              pattern: rolling
              path: "{{project}}/forecast/features.py"
              output_mode: content
            output: '44:    df["mean_7"] = grouped["units"].transform(lambda s: s.rolling(7).mean())'
        assistant: >-
          There is a leak. The rolling mean includes the day being predicted. I shifted it so that it only
          sees days that are known when the forecast is made, and added a test that changes a future value
          and expects the features to stay the same. The error goes up, to a believable level.
      - user: How does the model compare with just using the same weekday last week?
        tools:
          - name: Bash
            input:
              command: python -m forecast.backtest --against last-week
            output: |-
              bread      model better in 46 of 52 shops
              pastry     model better in 49 of 52 shops
              cakes      model better in 27 of 52 shops
        assistant: >-
          Clearly better for bread and pastry, and no better than a coin toss for cakes, which sell in ones
          and twos. I added that baseline to the standard backtest report, so that every run shows it.
      - user: >-
          Forecasts were far too low the day before Easter last year. Don't we have holidays in there?
        assistant: >-
          We have a flag for the holiday itself, when most shops are shut. The rush comes before it. I added
          days until the next closure and days since the last one, which also covers Christmas and long weekends
          without a feature for each.
      - user: Two training runs on the same data give different forecasts. That makes reviews painful.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/forecast/train.py"
              old_string: frame = load_training_frame()
              new_string: frame = load_training_frame().sort_values(KEYS, ignore_index=True)
            output: The file {{project}}/forecast/train.py has been updated successfully.
        assistant: >-
          The seed was fixed, but the warehouse returns rows in any order and row sampling depends on it.
          With the frame sorted, two runs give identical predictions.
      - user: Are we training on observed weather and predicting with forecast weather?
        assistant: >-
          We were, which makes the model trust the weather more than it should. The archive has the forecasts
          as they were issued, so training now uses those. Rain matters less in the new model, and the backtest
          is closer to what we see live.
      - user: Training runs out of memory on my laptop.
        assistant: >-
          Shop and product names were held as Python strings on every row, and all numbers as 64-bit floats.
          Categories and 32-bit floats cut the frame to about a fifth of its size, and the predictions agree
          to the third decimal.
  - project: shelfcast
    at: 2026-02-19T15:20:00Z
    turns:
      - user: >-
          A shop manager asked why Saturday's baguette number was so high. Can we explain single forecasts?
        assistant: >-
          I added a command that prints the largest contributions to one prediction in plain words. For that
          Saturday they were the previous three Saturdays, a promotion, and dry weather. The promotion had
          been entered for the wrong week, so the manager was right to ask.
      - user: Some predictions are slightly negative. Harmless?
        assistant: >-
          They were clipped later, so no order was affected, but it shows that squared error is a poor fit
          for counts with many zeros. I switched the objective to one for non-negative data. Slow sellers
          improve a little and the rest are unchanged.
      - user: What does a brand new product get in its first week?
        assistant: >-
          It has no lags, so it got something near the overall average, which is far too high for a speciality
          loaf. It now starts from the average of its product group in that shop, and its own sales take over
          gradually as they come in.
      - user: Promotions make the following week's forecast too high.
        assistant: >-
          The promoted days feed into the lag features as if they were normal. I added lags that skip promoted
          days, and a feature saying how recently a promotion ended. The overshoot in the week after is about
          half of what it was.
      - user: Tidy up the notebooks folder, I can't find anything.
        tools:
          - name: Bash
            input:
              command: ls notebooks | wc -l
            output: "31"
        assistant: >-
          Of 31 notebooks, 19 were copies or no longer ran against the current tables; I moved them to an
          archive folder and deleted nothing. The rest are named by date and question. Two held a plotting
          function that the reports need, which now lives in the package.
      - user: >-
          Can I see whether the model is consistently over or under for a shop? The overall error hides it.
        assistant: >-
          The weekly report has a bias table now, by shop and product group, sorted by size. Most are within
          a few percent. The two station shops are under-forecast on Monday mornings, which looks like commuters
          and is worth a feature.
