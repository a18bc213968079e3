"""The two ways in which turns get played. Importing this brings in NumPy."""

from functools import partial

from django.conf import settings

from bots import turns
from bots.knowledge.library import Library
from runtime.coalescing import Coalesced

library = Library(settings.BOT_MODELS, settings.DATA_DIR / "bots")
play = Coalesced(partial(turns.play_on_time, library))
# The background worker is sized for webhooks, so it loads no model.
play_without_models = Coalesced(partial(turns.play_on_time, Library("off", settings.DATA_DIR)))
