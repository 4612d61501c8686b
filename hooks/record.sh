#!/bin/sh
# Hands one hook payload to record.py. Whatever goes wrong, it prints nothing and exits 0: output
# would reach the model, and exit status 2 would block the user's prompt. Wire it with "|| true"
# after it, since some shells exit 2 when this very file is missing.
#
# Events: SessionStart, UserPromptSubmit, UserPromptExpansion, PreToolUse, PostToolUse,
# PostToolUseFailure, PostToolBatch, MessageDisplay, Stop, PreCompact, PostCompact, SessionEnd.
exec >/dev/null 2>&1

# membench's model calls set the first variable, and its sandboxes the second.
is_our_own() {
    [ "${MEMBENCH_REPLAY:-}" = 1 ] || [ -n "${MEMBENCH_SANDBOX:-}" ]
}

# Without Apple's developer tools, /usr/bin/python3 only opens an installation dialog.
opens_a_dialog() {
    [ -d /System/Library/CoreServices ] && [ "$(command -v python3)" = /usr/bin/python3 ] &&
        [ ! -d /Library/Developer/CommandLineTools ] && [ ! -d /Applications/Xcode.app ]
}

case $0 in
*/*) here=${0%/*} ;;
*) here=. ;;
esac

# -I keeps the project's own modules and PYTHON* variables out; -S skips most of the start-up.
if is_our_own || opens_a_dialog || ! python3 -I -S "$here/record.py"; then
    cat # An unread payload would give Claude Code a broken pipe.
fi
exit 0
