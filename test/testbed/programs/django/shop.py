"""A Django project in one file. No timeout or retry is set: the libraries' defaults are what is tested."""
from celery import Celery
from django.conf import settings
from django.core.cache import cache
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import JsonResponse
from django.urls import path

settings.configure(
    ALLOWED_HOSTS=["*"],
    ROOT_URLCONF=__name__,
    SECRET_KEY="test bed",
    TIME_ZONE="UTC",
    DATABASES={
        "default": {"ENGINE": "django.db.backends.postgresql", "HOST": "127.0.0.1", "NAME": "shop", "USER": "postgres"}
    },
    CACHES={
        "default": {"BACKEND": "django.core.cache.backends.memcached.PyMemcacheCache", "LOCATION": "127.0.0.1:11211"}
    },
)
tasks = Celery(broker="amqp://127.0.0.1")


def price(product):
    with connection.cursor() as cursor:
        cursor.execute("SELECT %s * 10", [product])
        return cursor.fetchone()[0]


urlpatterns = [
    path("products", lambda _: JsonResponse({"banner": cache.get("banner"), "prices": [price(n) for n in (1, 2, 3)]})),
    path("order", lambda _: JsonResponse({"task": tasks.send_task("ship").id})),
    path("about", lambda _: JsonResponse({"name": "shop"})),
]
application = get_wsgi_application()
