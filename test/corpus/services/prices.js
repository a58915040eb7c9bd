// fetch at its defaults waits for five minutes.
import { ask, FIXED, inTime, serve } from './serve.js'

serve({ 'GET /checkout': () => ask('/stock', FIXED ? inTime() : {}) })
