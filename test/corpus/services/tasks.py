# An API that queues a task for each request, and the Celery application of its worker.
import os
from celery import Celery
from flask import Flask
from kombu.transport.redis import Transport
from redis import ReadOnlyError

# Or a failover ends the worker.
if os.environ.get("FIXED"):
    Transport.connection_errors += (ReadOnlyError,)

limits = {"socket_timeout": 2, "socket_connect_timeout": 1, "max_retries": 1, "interval_start": 0}
queue = Celery("tasks", broker="redis://127.0.0.1")
app = Flask(__name__)


@queue.task(name="mail", ignore_result=True)
def mail():
    pass


@app.get("/checkout")
def checkout():
    mail.apply_async(retry=False)
    return "ok"


if __name__ == "__main__":
    queue.conf.broker_transport_options = limits
    app.run(port=8080)
