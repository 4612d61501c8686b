from membench_plugin.cli.main import main

raise SystemExit(main())
