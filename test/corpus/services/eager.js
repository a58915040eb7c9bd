// axios, tried again at once and a dozen times. The twin tries three times.
import axios from 'axios'
import { FIXED, serve, STOCK_URL, TIMEOUT } from './serve.js'

async function stock(tries) {
  try {
    return (await axios.get(`${STOCK_URL}/stock`, { timeout: TIMEOUT, proxy: false })).data
  } catch (error) {
    if (tries === 1 || error.code === 'ECONNABORTED') throw error
    return stock(tries - 1)
  }
}

serve({ 'GET /checkout': () => stock(FIXED ? 3 : 12) })
