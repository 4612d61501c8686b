format: 1
id: gen-stack
category: general
sessions:
- turns:
  - id: t1
    user: Customers want to search their old support tickets. What are the options?
    assistant: 'Three, by rising effort: your database''s own full-text search, a light engine such as Meilisearch,
      or Elasticsearch. How many tickets are there?'
  - id: t2
    user: Around 400,000, growing slowly.
    assistant: That's small enough for any of them, so I'd choose by what you already operate.
  - id: t3
    user: Well, the backend is Elixir on Phoenix and everything lives in PostgreSQL 16. This repo is only the docs,
      so you won't see any of it here.
    assistant: 'Then stay in the database: a generated `tsvector` column with a GIN index, queried through an Ecto
      fragment with `websearch_to_tsquery`. There''s no second service to keep in step.'
probes:
- query: We need background jobs. What does our backend run on, so I can pick a library?
  ground_truth: The backend is Elixir with Phoenix, on PostgreSQL 16.
  evidence:
  - t3
  expect:
  - - backend is Elixir
    - backend uses Elixir
    - Elixir on Phoenix
    - Elixir with Phoenix
    - Elixir/Phoenix
    - Elixir and Phoenix
    - Elixir Phoenix
    - Phoenix (Elixir
    - Elixir (Phoenix
  - Postgres
