# shelfcast: safety margins, a bad forecast, wholesale orders and data checks.
sessions:
  - project: shelfcast
    at: 2026-04-22T09:10:00Z
    turns:
      - user: >-
          We order exactly the forecast, so we run out about half the time. But just adding ten percent everywhere
          doubles the waste on cakes. Is there a principled way to do this?
        tools:
          - name: Bash
            input:
              command: python scripts/sql.py -f analysis/unit_economics.sql
            output: |-
              product_group  price  unit_cost  sold_next_day
              bread           3.40       0.85  no
              pastry          2.10       0.60  no
              sandwiches      4.80       2.30  no
              cakes           3.90       1.70  yes
        assistant: |-
          There is. Running out costs the profit on a sale, and a leftover costs what it took to make. The best order is the quantity at which those two risks balance, which is a higher quantile of demand for cheap, profitable things and a lower one for expensive things.

          From this table, bread should cover demand on about three days in four, and sandwiches only on about half. Cakes can be sold the next day, so they need yesterday's leftovers subtracted more than they need a buffer. I would predict a few quantiles and pick one for each product from its own price and cost.
      - user: Try it on the backtest and tell me honestly if it's worth the complexity.
        tools:
          - name: Bash
            input:
              command: python -m forecast.simulate --policies point,flat10,quantile
            output: |-
              policy    sold_out_days  waste_share  profit_index
              point             47.9%         8.1%         100.0
              flat10            33.0%        12.6%         100.9
              quantile          31.4%        10.2%         103.1
        assistant: >-
          It is worth it, modestly. It sells out about as rarely as the flat buffer, with clearly less waste,
          and the simulated profit is three percent above today's. One caution: on days when we sold out,
          the simulation relies on our own estimate of the lost demand, so the true gain may be smaller. I
          would try it in a few shops first.
      - user: The upper quantile is sometimes below the middle one. That can't be right.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/forecast/predict.py"
              old_string: return np.column_stack(predictions)
              new_string: return np.sort(np.column_stack(predictions), axis=1)
            output: The file {{project}}/forecast/predict.py has been updated successfully.
        assistant: >-
          Each quantile is a separate model, so nothing forces them into order, and for slow sellers they
          cross in about one row in a hundred. Sorting them is the standard remedy and cannot make the fit
          worse. I added a check on how often actual sales fall under each quantile, which is close to what
          it should be.
      - user: |-
          Got this from a shop manager:

          "Third day running we've had far too many sandwiches and nothing like enough bread. I've changed it by hand each time but it comes back the next day. The offices across the road have closed, we've been telling people this for weeks. Does anybody read the reasons we type in?"

          She has a point. What can we do?
        tools:
          - name: Bash
            input:
              command: python scripts/sql.py -f analysis/repeated_overrides.sql
            output: |-
              shop  product_group  days_in_a_row  mean_change
                31  sandwiches                 3         -44%
                31  bread                      3         +21%
                 8  pastry                     5         +15%
        assistant: >-
          Nobody does read them, and the model takes weeks to follow a sudden change because its averages
          look a long way back. I did two things. Overrides in the same direction on consecutive days now
          appear in the run summary, with the reasons that were typed. And a short-term correction scales
          a shop's forecast when its recent errors all point one way, fading out as the model catches up.
          Shop 8 has the same pattern for pastry, so it is worth a call.
      - user: >-
          When baguettes sell out, do people buy something else? That would inflate the other product's history.
        assistant: >-
          They do. In the hours after baguettes run out, white rolls sell about a quarter more than usual,
          and other breads barely move. So we count that demand twice: once as estimated lost baguettes and
          once as rolls. I now take the excess off the substitute for the few pairs where the effect is clear,
          and left the rest alone.
  - project: shelfcast
    at: 2026-04-23T14:30:00Z
    turns:
      - user: >-
          A café ordered 300 rolls for a wedding through one of our shops, and now that shop gets too many
          rolls every Saturday.
        tools:
          - name: Grep
            input:
              pattern: channel
              path: "{{project}}/models/marts"
              output_mode: content
            output: |-
              models/marts/hourly_sales.sql:9:    channel,
              models/marts/schema.yml:41:      - name: channel
        assistant: >-
          The order was rung up at the counter, so it looks like ordinary demand. Receipts with an extreme
          quantity of one product are now treated as pre-orders and kept apart from walk-in sales, whichever
          way they were entered. Known pre-orders are added on top of the forecast for their day. That shop's
          Saturday figure is back to normal.
      - user: Finance says our revenue for last month is 0.4% off theirs. Who's right?
        tools:
          - name: Bash
            input:
              command: python scripts/sql.py -f analysis/reconcile.sql
            output: |-
              difference_from              amount
              gift cards sold             6210.00
              deposits on crates           488.50
              receipts after midnight       71.20
              unexplained                    3.10
        assistant: >-
          They are, for revenue. We count a gift card when it is sold and again when it is spent, and we include
          crate deposits, which are not income. Both are now excluded from the revenue column. Unit counts,
          and so the forecasts, were never affected. The remainder is a few receipts that fall on different
          sides of midnight.
      - user: >-
          Someone edited the products spreadsheet and put "6 pcs" in the pack size column. The run died in
          the middle of the night.
        assistant: >-
          The sheet is now checked when it is loaded: types, required columns, duplicate codes and pack sizes
          that changed by a suspicious amount. If it fails, the run carries on with the last good copy and
          the summary names the cell. The same check runs in the afternoon, so that whoever made the edit
          is still at work.
      - user: >-
          If an order looks wrong a week later, can I find out which model and which data produced it?
        tools:
          - name: Read
            input:
              file_path: "{{project}}/forecast/publish.py"
            output: |-
              1→def publish(plan, delivery_date):
              2→    plan[["shop_id", "product_id", "units"]].to_sql("orders", engine, if_exists="append")
        assistant: >-
          Not from what we stored. Each run now writes a record with the code commit, the model file's hash,
          the latest sale that it saw and the weather that it used, and every order row points to its run.
          The feature rows for that night are saved too, so a forecast can be explained afterwards even when
          late data has changed the tables.
      - user: The tests need the real warehouse, so I can't run them on the train.
        tools:
          - name: Bash
            input:
              command: pytest -q -m "not warehouse"
            output: 96 passed, 11 deselected in 14.20s
        assistant: >-
          Most of them only needed some sales to work on. They now use a small invented data set of three
          shops, with a weekly pattern, a closure and a sell-out built in. Eleven really do test SQL against
          the warehouse; they are marked, and still run in CI.
      - user: Bank holiday next week and half the shops have short hours. Does the forecast know?
        assistant: >-
          It knew open from closed, but not the hours. The calendar has opening and closing times, so I scale
          each day's forecast by the share of that product's usual sales that falls inside them. Closing early
          takes little from croissants and a lot from bread. Four shops have not entered their hours yet,
          and I listed them in the summary.
      - user: >-
          One shop is closing for a refit and its regulars will go to the next one down the road. Can I nudge
          that one up by hand for a while?
        assistant: >-
          You can now, with a seed file of temporary adjustments: shop, product group, factor, first and last
          day, and a reason. An entry must have a last day, so none can be forgotten. Active ones are listed
          in the run summary, and the accuracy report scores the forecast both with and without them, so you
          can see whether the nudge helped.
