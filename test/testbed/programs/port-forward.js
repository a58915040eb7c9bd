// Stands in for `kubectl port-forward`, which needs a kubelet. It has the same arguments, and answers by itself.
import { createServer } from 'node:http'

const [port] = process.argv.find((word) => /^\d+:\d+$/.test(word)).split(':')
createServer((_, response) => response.end('ok')).listen(Number(port), '127.0.0.1')
