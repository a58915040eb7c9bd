# A sound service for gunicorn, which replaces each worker after a few requests.
from flask import Flask
import redis

app = Flask(__name__)
store = redis.Redis(socket_timeout=0.8, socket_connect_timeout=0.8)


@app.get("/checkout")
def checkout():
    return {"session": store.get("session")}
