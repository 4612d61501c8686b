#!/bin/sh
# The slash command's hooks. The argument is one of:
#   expand    run what the user typed after /membench
#   watch     wait for a detached job, then wake the session with its result
#   announce  tell of a finished job that no session was woken for
# The last two run on every turn, so with no job pending they end before any Python starts.

root=$(CDPATH='' cd -P -- "${0%/*}/.." && pwd -P) || exit 0
[ -r "$root/launcher/places.sh" ] || exit 0
. "$root/launcher/places.sh"

leave() {
    cat >/dev/null # An unread payload would give Claude Code a broken pipe.
    exit 0
}

[ "$1" = expand ] || has_pending_jobs || leave
locate_environment
if ! find_python; then
    [ "$1" != expand ] || printf '{"hookSpecificOutput": {"hookEventName": "UserPromptExpansion", "additionalContext": "%s"}}\n' \
        "<membench-output>\\n$NO_PYTHON\\n\\n    $INSTALL_UV\\n</membench-output>"
    leave
fi
exec_launcher "$1"
