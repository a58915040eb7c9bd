#!/bin/sh
# The guard runs on the target. It makes every change itself, so that none can land after its undo, and it undoes
# what it still holds when its input closes, when heartbeats stop, or when a change outlives its time.
#
# Input, a line each. Scripts arrive in pieces, escaped for printf %b, so that no tick can land inside a line.
#   +TEXT                    add to the script
#   prelude                  the script goes before every later one
#   run ID SECONDS           run the script
#   hold ID SECONDS LIFE     the script is an undo, due within LIFE seconds
#   undo ID                  run that undo, and forget it if it works
#   beat                     the driver is alive
# After run and undo, both output streams get a line "MARK STATUS".

mark=$1
silence=8
PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin
export PATH CHAOS_GUARD=$$

# A handler, because children would inherit an ignored signal. It interrupts read, which leads to the undo.
trap : HUP INT PIPE TERM

# limited SECONDS: a shell that is killed in time, with all that it started.
if command -v timeout >/dev/null && command -v setsid >/dev/null; then
  # Only GNU's timeout kills a whole process group, and a step may start more, so kill every group in its session.
  late=137
  # The timeout of uutils exits with 124 even after a KILL.
  case $(timeout --version 2>/dev/null) in '' | *GNU*) ;; *) late=124 ;; esac
  # shellcheck disable=SC2016 # the inner shell expands these
  sweep='timeout -s KILL "$1" sh; s=$?; [ $s = 137 ] || [ $s = "$0" ] || exit $s
    for g in $(cat /proc/[0-9]*/stat 2>/dev/null | sed -n "s/.*) . [0-9]* \([0-9]*\) $$ .*/\1/p"); do
      [ "$g" = $$ ] || kill -KILL "-$g" 2>/dev/null
    done
    kill -KILL 0'
  limited() { setsid sh -c "$sweep" "$late" "$1"; }
elif command -v timeout >/dev/null; then
  limited() { timeout -s KILL "$1" sh; }
else
  limited() { sh; }
fi

step() {
  printf '{ %b\n%b\n} </dev/null\n' "$prelude" "$2" | limited "$1"
}

answer() {
  printf '\n%s %s\n' "$mark" "$1"
  printf '\n%s %s\n' "$mark" "$1" >&2
}

undo() {
  eval "set -- \"\$seconds_$1\" \"\$undo_$1\""
  step "$1" "$2"
}

forget() {
  rest=
  for other in $held; do [ "$other" = "$1" ] || rest="$rest $other"; done
  held=$rest
}

overdue() {
  for id in $held; do eval "[ $now -le \$due_$id ]" || return 0; done
  return 1
}

# There is no read -t in sh, so the input and a clock are merged into one pipe.
feed() {
  trap : HUP INT PIPE TERM
  sh -c 'echo "feeder $PPID"'
  while echo tick; do sleep 1; done 2>/dev/null &
  while IFS= read -r line; do printf '%s\n' "$line" || break; done
  echo end
  kill $!
}

serve() {
  trap : HUP INT PIPE TERM
  now=0 heard=0 held='' script='' prelude='' feeder=''
  while IFS= read -r line; do
    case $line in
      +*) script=$script${line#+} && continue ;;
      tick)
        now=$((now + 1))
        if [ $((now - heard)) -gt $silence ] || overdue; then break; fi
        continue
        ;;
    esac
    heard=$now
    # shellcheck disable=SC2086 # the words are a verb and numbers
    set -- $line
    case $1 in
      feeder) feeder=$2 ;;
      prelude) prelude=$script ;;
      run)
        step "$3" "$script"
        answer $?
        ;;
      hold)
        eval "undo_$2=\$script seconds_$2=$3 due_$2=$((now + $4))"
        held="$2 $held"
        ;;
      undo)
        undo "$2" && forget "$2"
        answer $?
        ;;
      end) feeder='' && break ;;
    esac
    script=
  done
  # The driver is gone and cannot retry a failed undo, so the guard tries up to three times.
  for pause in 0 1 2; do
    [ -z "$held" ] || [ $pause = 0 ] || sleep $pause
    for id in $held; do undo "$id" >/dev/null 2>&1 && forget "$id"; done
  done
  # Kill the feeder: after a dropped ssh connection it would wait on its input for hours.
  [ -z "$feeder" ] || kill -KILL "$feeder"
}

feed 2>/dev/null | serve
