format: 1
id: corr-lib
category: correction
sessions:
- turns:
  - id: t1
    user: Show the order date as 'time ago' in the orders table.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/src/OrdersTable.tsx'
        old_string: '{order.createdAt}'
        new_string: '{moment(order.createdAt).fromNow()}'
      output: The file {{project}}/src/OrdersTable.tsx has been updated successfully.
    assistant: The column now shows values like `3 days ago`, using moment's `fromNow`. It still needs installing.
  - id: t2
    user: No, don't use moment. We spent a whole sprint getting it out of the bundle. Day.js is what we have for
      dates.
    tools:
    - name: Grep
      input:
        pattern: relativeTime
        path: '{{project}}/src'
        output_mode: content
      output: src/dates.ts:4:dayjs.extend(relativeTime)
    - name: Edit
      input:
        file_path: '{{project}}/src/OrdersTable.tsx'
        old_string: moment(order.createdAt)
        new_string: dayjs(order.createdAt)
      output: The file {{project}}/src/OrdersTable.tsx has been updated successfully.
    assistant: Switched over. Its `relativeTime` plugin is already registered in `src/dates.ts`, so the bundle doesn't
      grow.
  - id: t3
    user: Put the exact timestamp in a tooltip too.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/src/OrdersTable.tsx'
        old_string: <td className="date">
        new_string: <td className="date" title={order.createdAt}>
      output: The file {{project}}/src/OrdersTable.tsx has been updated successfully.
    assistant: Hovering over the cell now shows the full timestamp.
probes:
- query: I need to format delivery dates on the invoice page. Which library should I import?
  ground_truth: Use Day.js for dates; do not use moment.
  evidence:
  - t2
  expect:
  - - Day.js
    - dayjs
  - - don't use moment
    - not use moment
    - never use moment
    - not moment
    - avoid moment
    - avoids moment
    - instead of moment
    - rather than moment
    - over moment
    - removed moment
    - moment was removed
    - moment.js was removed
