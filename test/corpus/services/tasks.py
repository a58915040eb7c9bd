# An API that queues a task for each request, and the Celery application of its worker.
import gc
import os
from celery import Celery, signals
from flask import Flask
from kombu.transport.redis import Transport
from redis import ReadOnlyError

# Or a failover ends the worker.
if os.environ.get("FIXED"):
    Transport.connection_errors += (ReadOnlyError,)

limits = {"socket_timeout": 2, "socket_connect_timeout": 1, "max_retries": 1, "interval_start": 0}
queue = Celery("tasks", broker="redis://127.0.0.1")
app = Flask(__name__)

# The worker stalls if the socket of a failed reconnect is collected after polling has resumed. It would escape that now and then:
# by an early collection, or by a fault in the middle of an acknowledgement, after which it tries no reconnect for a while.
if not os.environ.get("FIXED"):
    queue.conf.broker_transport_options = {"ack_emulation": False}
    signals.worker_ready.connect(lambda **_: (gc.freeze(), gc.disable()), weak=False)
    signals.task_received.connect(lambda **_: gc.collect(), weak=False)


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
