"""What `missions` adds to a player's export."""

from collections.abc import Iterator
from functools import partial

from accounts.callers import Caller
from accounts.export import exported
from contract import paging
from missions.campaigns import own_campaigns
from missions.models import Campaign, Member
from missions.progress import CampaignView


@exported(Campaign, Member)
def campaigns(caller: Caller) -> Iterator[CampaignView]:
    return paging.every(partial(own_campaigns, caller))
