# redis-py at its defaults waits for ever.
import os
from flask import Flask
import redis

FIXED = os.environ.get("FIXED")
app = Flask(__name__)
store = redis.Redis(socket_timeout=0.8, socket_connect_timeout=0.8) if FIXED else redis.Redis()


@app.get("/checkout")
def checkout():
    return str(store.incr("views"))


app.run(port=8080)
