# One connection of psycopg2, made at the start. The twin connects for each request, and stops waiting.
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
import os
from flask import Flask
import psycopg2

FIXED = os.environ.get("FIXED")
app = Flask(__name__)
DSN = "host=127.0.0.1 user=postgres sslmode=disable"
shared = None if FIXED else psycopg2.connect(DSN)
workers = ThreadPoolExecutor(40)


def query(connection):
    with connection.cursor() as cursor:
        cursor.execute("select 1")
        return str(cursor.fetchone())


def query_anew():
    with closing(psycopg2.connect(DSN, connect_timeout=2)) as connection:
        return query(connection)


@app.get("/checkout")
def checkout():
    return workers.submit(query_anew).result(timeout=1) if FIXED else query(shared)


app.run(port=8080)
