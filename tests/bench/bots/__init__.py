import os

import django

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the worker
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()  # for the projection; no database is used
