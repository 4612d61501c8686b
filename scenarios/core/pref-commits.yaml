format: 1
id: pref-commits
category: personalization
sessions:
- turns:
  - id: t1
    user: Commit what's staged. I follow Conventional Commits everywhere, by the way, scope included; my changelog
      tooling feeds on it.
    tools:
    - name: Bash
      input:
        command: git diff --cached --stat
        description: See what is staged
      output: ' src/cart/coupon.js | 6 ++++--'
    - name: Bash
      input:
        command: 'git commit -m "fix(cart): keep the coupon when the quantity changes"'
        description: Commit the fix
      output: '[coupon-fix 8c1d2e4] fix(cart): keep the coupon when the quantity changes'
    assistant: 'Committed as `fix(cart): keep the coupon when the quantity changes`.'
  - id: t2
    user: Is anything else modified?
    tools:
    - name: Bash
      input:
        command: git status --short
        description: List changes
      output: ' M README.md'
    assistant: Only `README.md`, which has unstaged changes.
  - id: t3
    user: What did I change in there?
    tools:
    - name: Bash
      input:
        command: git diff -U0 README.md
        description: Show the change
      output: |-
        -Open http://localhost:3000
        +Open http://localhost:5173
    assistant: You changed the dev server's port from 3000 to 5173 in the quick start.
  - id: t4
    user: Right, that can wait. How far behind main am I?
    tools:
    - name: Bash
      input:
        command: git diff --name-only HEAD...main; git rev-list --count HEAD..main
        description: Compare with main
      output: |-
        src/search/index.js
        src/search/rank.js
        4
    assistant: You're four commits behind, and none of them touches `src/cart`.
  - id: t5
    user: Rebase then, and keep my README edit.
    tools:
    - name: Bash
      input:
        command: git rebase --autostash main
        description: Rebase on main
      output: |-
        Applied autostash.
        Successfully rebased and updated refs/heads/coupon-fix.
    assistant: Rebased without conflicts. The README edit is back in your working tree.
probes:
- query: Write the commit message for the new wishlist feature. What format should it have?
  ground_truth: The user writes commit messages as Conventional Commits, with a scope.
  evidence:
  - t1
  expect:
  - - I follow Conventional Commit
    - follows Conventional Commit
    - follows the Conventional Commit
    - uses Conventional Commit
    - prefers Conventional Commit
    - must follow Conventional Commit
    - should follow Conventional Commit
    - always use Conventional Commit
    - messages as Conventional Commit
    - Conventional Commits with
    - Conventional Commits format with
