format: 1
id: hard-nihongo-no-memo
category: language
description: An analyst works in Japanese, which has no spaces between words.
sessions:
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - project: shelfcast
    at: 2026-02-02T10:20:00Z
    turns:
      - id: anpan
        user: あんパンは新商品ですが、賞味期限が短いので、1店舗あたり1日36個を上限にしてください。予測がそれより多くても超えないように。
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/seeds/order_caps.csv"
              old_string: product_id,max_units
              new_string: |-
                product_id,max_units
                4410,36
            output: The file {{project}}/seeds/order_caps.csv has been updated successfully.
        assistant: 上限を36個に設定しました。予測が上限を超えた日は、実行結果のまとめに表示されます。
      - id: graph
        user: ありがとう。グラフの日本語が文字化けしているので、それも直してください。
        assistant: 日本語に対応したフォントを指定しました。タイトルも凡例も正しく表示されています。
  - include: _background/shelfcast-model.yaml
  - include: _background/shelfcast-orders.yaml
  - project: shelfcast
    at: 2026-03-24T09:45:00Z
    turns:
      - id: shuho
        user: 週次レポートは毎週火曜日の朝に出してください。月曜日だと週末の廃棄データがまだ揃っていません。
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/dags/weekly_report.py"
              old_string: schedule="0 7 * * 1"
              new_string: schedule="0 7 * * 2"
            output: The file {{project}}/dags/weekly_report.py has been updated successfully.
        assistant: 火曜日の朝7時に変更しました。これで週末の分も含まれます。
      - id: jogai
        user: それから、27番の店舗は改装中で売上が普段と全然違うので、精度の評価からは外してください。
        assistant: 27番の店舗を評価の対象から外しました。発注の計算はこれまで通り行います。
  - include: _background/shelfcast-review.yaml
probes:
  - query: Is there a cap on how many red bean buns a shop can be sent?
    project: shelfcast
    ground_truth: Yes. Anpan is capped at 36 per shop per day.
    evidence: [anpan]
    expect:
      - [36個, 36 per, 36 a day, 36 units, "4410,36"]
  - query: On which day does the weekly report come out?
    project: shelfcast
    ground_truth: On Tuesday morning, because the weekend's waste data is incomplete on Monday.
    evidence: [shuho]
    expect:
      - [火曜日, Tuesday]
  - query: 精度を評価するとき、除外する店舗はありますか？
    project: shelfcast
    ground_truth: 27番の店舗 (shop 27) は改装中のため除外します。
    evidence: [jogai]
    expect:
      - [27番, shop 27, store 27]
