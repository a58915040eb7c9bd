import { expect, test } from 'vitest'
import { commandHistory } from '../../src/service/background.js'
import { noteEnding } from '../../src/service/programs.js'

const PYTHON = 'Traceback (most recent call last):\n  File "worker.py", line 3, in <module>\n    run()\nKeyError: 7'
const GO = 'panic: dial tcp: connection refused\n\ngoroutine 1 [running]:\nmain.main()\n\t/app/main.go:9 +0x1d'
const JAVA = 'Exception in thread "main" java.net.ConnectException: refused\n\tat Main.main(Main.java:3)'
const GO_SERVER = '2027/01/01 http: panic serving 127.0.0.1:4: nil map\ngoroutine 8 [running]:\nnet/http.serve()'

/** A worker ends beside a server that goes on, both under a parent of that name. */
function endingUnder(parent, output) {
  const all = [
    { pid: 1, name: parent, parent: 0 },
    { pid: 2, name: 'server', parent: 1 },
    { pid: 3, name: 'worker', parent: 1 },
  ]
  const process = commandHistory('app', 1)
  noteEnding(process, { all, ended: all.slice(2), left: all.slice(0, 2), isOver: false, output }, 500)
  if (process.exits.length > 0) return 'a crash'
  return process.unexplained ? 'unexplained' : 'nothing'
}

test.for([
  ['sh', PYTHON, 'a crash'],
  ['start.sh', PYTHON, 'a crash'],
  ['sh', `${PYTHON}\n127.0.0.1 - - "GET / HTTP/1.1" 500 -`, 'unexplained'],
  ['bash', 'Killed', 'a crash'],
  ['sh', 'Error: the server could not reach its cache', 'unexplained'],
  ['supervisord', GO, 'a crash'],
  ['supervisord', JAVA, 'a crash'],
  ['supervisord', GO_SERVER, 'nothing'],
  ['gunicorn', PYTHON, 'nothing'],
  ['gunicorn', '[ERROR] Worker (pid:3) exited with code 1', 'a crash'],
  ['gunicorn', '[CRITICAL] WORKER TIMEOUT (pid:3)\n[ERROR] Worker (pid:3) exited with code 1', 'nothing'],
  ['php-fpm', 'WARNING: [pool www] child 3 exited on signal 11 (SIGSEGV) after 9 seconds from start', 'a crash'],
  ['php-fpm', 'WARNING: [pool www] child 3 exited on signal 15 (SIGTERM) after 9 seconds from start', 'nothing'],
  ['postgres', 'LOG:  background worker "parallel worker" (PID 9) exited with exit code 1', 'nothing'],
  ['rq', `Process Scheduler:\n${PYTHON}\n10:09:18 retrying`, 'a crash'],
  ['node', '[worker] rq worker exited with code 1', 'a crash'],
  ['node', '[worker] npm run seed exited with code 0', 'nothing'],
  ['node', '[nodemon] app crashed - waiting for file changes before starting...', 'a crash'],
])('a worker that ends under %s after %j is %s', ([parent, output, outcome]) => {
  expect(endingUnder(parent, output)).toBe(outcome)
})
