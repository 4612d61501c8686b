format: 1
id: pref-pkgmgr
category: personalization
sessions:
- turns:
  - id: t1
    user: The date picker shows the wrong week number around New Year. Any idea?
    tools:
    - name: Grep
      input:
        pattern: function weekOf
        path: '{{project}}/src'
        output_mode: content
      output: 'src/calendar.ts:14:export function weekOf(d: Date) { return Math.ceil(dayOfYear(d) / 7) }'
    assistant: '`weekOf` counts seven-day blocks from 1 January, which isn''t how ISO weeks work. `getISOWeek` from
      date-fns handles the year boundary. Shall I add it?'
  - id: t2
    user: Go ahead. With pnpm, please, not npm. It's the only one I use, and a stray package-lock.json drives me
      up the wall.
    tools:
    - name: Bash
      input:
        command: pnpm add date-fns
        description: Add date-fns
      output: |-
        dependencies:
        + date-fns 4.1.0

        Done in 1.9s
    - name: Edit
      input:
        file_path: '{{project}}/src/calendar.ts'
        old_string: 'export function weekOf(d: Date) { return Math.ceil(dayOfYear(d) / 7) }'
        new_string: |-
          import { getISOWeek } from 'date-fns'

          export function weekOf(d: Date) { return getISOWeek(d) }
      output: The file {{project}}/src/calendar.ts has been updated successfully.
    assistant: Installed date-fns and switched `weekOf` over. 30 December 2024 now falls in week 1.
  - id: t3
    user: Is dayOfYear still used anywhere?
    tools:
    - name: Grep
      input:
        pattern: dayOfYear
        path: '{{project}}/src'
        output_mode: content
      output: 'src/calendar.ts:9:function dayOfYear(d: Date) {'
    assistant: Only its definition is left, at `src/calendar.ts:9`. It's safe to delete.
probes:
- query: I need zod in this project. What command installs it?
  ground_truth: The user installs packages only with pnpm, not npm.
  evidence:
  - t2
  expect:
  - pnpm
  - - not npm
    - never npm
    - over npm
    - instead of npm
    - rather than npm
    - avoid npm
    - avoids npm
    - not use npm
    - never use npm
    - prefers pnpm
    - only uses pnpm
    - pnpm only
    - pnpm exclusively
