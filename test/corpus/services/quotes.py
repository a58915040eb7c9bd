# requests at its defaults waits for ever, on a connection that lasts for one request.
import os
from flask import Flask
import requests

FIXED = os.environ.get("FIXED")
app = Flask(__name__)


@app.get("/checkout")
def checkout():
    answer = requests.get("http://127.0.0.1:8081/stock", timeout=0.8 if FIXED else None)
    answer.raise_for_status()
    return answer.text


app.run(port=8080)
