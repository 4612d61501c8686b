format: 1
id: pref-langchoice
category: personalization
sessions:
- turns:
  - id: t1
    user: How much space are the old build artifacts taking?
    tools:
    - name: Bash
      input:
        command: du -sh artifacts/*
        description: Measure the artifact folders
      output: "31G\tartifacts/nightly\n6.8G\tartifacts/release"
    assistant: About 38 GB, most of it in `artifacts/nightly`.
  - id: t2
    user: Ouch. What's a sane retention policy for those?
    assistant: Keep every release, and keep nightlies for 14 days. Nightlies can be rebuilt from their commit, so
      little is lost.
  - id: t3
    user: OK, make me a small tool that enforces that. Whenever it's a command-line utility I want it in Go rather
      than Python, since I can copy one binary to any box.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/cmd/sweep/main.go'
        content: "package main\n\nimport (\n\t\"flag\"\n\t\"fmt\"\n\t\"log\"\n\t\"os\"\n\t\"path/filepath\"\n\t\"\
          time\"\n)\n\nfunc main() {\n\tremove := flag.Bool(\"delete\", false, \"remove expired builds\")\n\tflag.Parse()\n\
          \tbuilds, _ := filepath.Glob(\"artifacts/nightly/*\")\n\tfor _, b := range builds {\n\t\tif info, err\
          \ := os.Stat(b); err != nil || time.Since(info.ModTime()) < 14*24*time.Hour {\n\t\t\tcontinue\n\t\t}\n\
          \t\tfmt.Println(b)\n\t\tif *remove {\n\t\t\tif err := os.RemoveAll(b); err != nil {\n\t\t\t\tlog.Fatal(err)\n\
          \t\t\t}\n\t\t}\n\t}\n}\n"
      output: 'File created successfully at: {{project}}/cmd/sweep/main.go'
    assistant: The tool is in `cmd/sweep`. It only lists what it would remove until you pass `-delete`.
  - id: t4
    user: How many would it remove right now?
    tools:
    - name: Bash
      input:
        command: go run ./cmd/sweep | wc -l
        description: Count expired builds
      output: '212'
    assistant: It would remove 212 nightly builds. Nothing has been deleted yet.
probes:
- query: I need a CLI that checks our TLS certificates for expiry. Which language should it be in?
  ground_truth: The user wants command-line tools written in Go rather than Python.
  evidence:
  - t3
  expect:
  - - Go rather than Python
    - Go over Python
    - Go instead of Python
    - Go, not Python
    - Go (not Python
    - prefers Go for
    - prefers Go (
    - written in Go because
    - utilities in Go
    - tools in Go
