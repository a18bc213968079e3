"""The entry point of a web process."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.server.gateway import Gateway  # noqa: E402 (it needs the apps loaded)

application = Gateway()
