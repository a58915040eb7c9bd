"""Prints how many gets memcached has served, and how many messages wait in Celery's queue."""
import json

import amqp
from pymemcache import Client

with amqp.Connection("127.0.0.1") as broker:
    queue = broker.channel().queue_declare("celery", durable=True, auto_delete=False)
print(json.dumps({"memcached": Client("127.0.0.1").stats()[b"cmd_get"], "rabbitmq": queue.message_count}))
