# pymemcache gives a server that has failed up for a minute. The twin tries it again after two seconds.
import os
from flask import Flask
from pymemcache.client.hash import HashClient

patience = {"dead_timeout": 2} if os.environ.get("FIXED") else {}
cache = HashClient(["127.0.0.1"], timeout=0.8, connect_timeout=0.8, use_pooling=True, **patience)
app = Flask(__name__)


@app.get("/checkout")
def checkout():
    if not cache.set("visited", "yes", noreply=False):
        return "the cache is away", 503
    return "ok"


app.run(port=8080)
