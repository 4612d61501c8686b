# shelfcast forecasts demand for a bakery chain. Work on the sales data and its dbt models.
sessions:
  - project: shelfcast
    at: 2026-01-21T09:05:00Z
    turns:
      - user: Yesterday's sales for three shops are exactly double. Can you see why?
        tools:
          - name: Bash
            input:
              command: dbt test --select stg_till_lines
            error: |-
              Exit code 1
              Failure in test unique_stg_till_lines_line_key: Got 5120 results, configured to fail if != 0
        assistant: >-
          Those shops' tills uploaded the same file twice under different names, and the staging model took
          both. It now keeps one row for each till, receipt and line, preferring the latest upload. I rebuilt
          yesterday and the test passes.
      - user: How are refunds and voided receipts treated in daily sales?
        tools:
          - name: Read
            input:
              file_path: "{{project}}/models/marts/daily_sales.sql"
            output: |-
              1→select shop_id, product_id, trading_date, sum(quantity) as units
              2→from {{ ref('stg_till_lines') }}
              3→where not is_void
              4→group by 1, 2, 3
        assistant: >-
          Voids are left out. Refunds come through as negative quantities, so they lower the day on which
          the refund happened, which can make a slow product go below zero. For demand we want what people
          took off the shelf, so I split refunds into a column of their own.
      - user: The sourdough got a new product code and its history vanished from the forecast.
        assistant: >-
          The model saw a brand-new product. I added a seed file that maps old codes to their successors,
          and the sales mart follows the chain, so the loaf has its full history again. A test fails if the
          mapping ever contains a loop.
      - user: The full dbt build is getting slow. What's the worst model?
        tools:
          - name: Bash
            input:
              command: python scripts/slowest_models.py --top 2
            output: |-
              hourly_sales      1140s  table
              product_calendar   205s  table
        assistant: >-
          `hourly_sales` is rebuilt from the beginning of time on every run. I made it incremental on trading
          date, with a short look-back for late uploads. A normal run of that model now takes under a minute,
          and a full refresh gives identical totals.
      - user: Meal deals show up as one line, so the sandwiches inside them aren't counted.
        assistant: >-
          The till does record the components, as child lines with a zero price, and our filter on positive
          prices removed them. I keep those now and drop the parent line from unit counts. Sandwich demand
          rises by about a fifth at lunchtime.
      - user: Is a day with no rows a day with zero sales, or a day the shop was shut?
        assistant: >-
          We could not tell, so I joined the opening calendar. An open shop with no sales of a listed product
          gets a zero; a closed shop gets no row; an open shop with no receipts at all is flagged as missing
          data and kept out of training.
  - project: shelfcast
    at: 2026-01-22T14:45:00Z
    turns:
      - user: If we sell out of croissants by ten, the data says demand was low. Can we detect that?
        assistant: >-
          Fairly well. I flag a product as sold out when units sold reach units delivered and the last sale
          comes well before closing. For those days the mart estimates full demand from the product's usual
          curve through the day, and keeps the raw figure beside it.
      - user: The waste numbers from the shops are a mess. Some enter trays and some enter pieces.
        assistant: >-
          The form has a unit field that we ignored. Trays are now converted with the pack size from the product
          table. Entries where waste exceeds the delivery are set aside in a review table; there were 63 last
          month, mostly from two shops.
      - user: Add descriptions to the mart columns, the analysts keep asking what things mean.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/models/marts/schema.yml"
              old_string: "- name: units"
              new_string: |-
                - name: units
                        description: Pieces sold, before refunds and without voids.
            output: The file {{project}}/models/marts/schema.yml has been updated successfully.
        assistant: >-
          Every column in the three marts has a description now, with its unit where it has one. I was unsure
          about `channel`, so I described it from the values in the data: counter, click and collect, and
          wholesale.
      - user: Can we get warned when a shop's till data hasn't arrived?
        assistant: >-
          The source freshness check only looked at the newest row overall, so one missing shop never showed.
          I added a test that lists open shops without receipts for the previous day. It warns and lets the
          run continue, as the other shops still need their forecast.
      - user: >-
          Prices in the product table get overwritten, so I can't see what something cost last spring.
        assistant: >-
          I added a snapshot of the product table, which records each change with the dates it was valid.
          It only helps from today on, so for the past I derived the usual selling price for each week from
          the receipts.
      - user: One query divides by zero when a shop had no deliveries.
        assistant: >-
          That was the waste rate. It now comes out as null when nothing was delivered, and the weekly figure
          divides the sums instead of averaging daily rates, which also stops tiny deliveries from dominating
          it.
