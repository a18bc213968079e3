"""What `social` adds to a player's export."""

from collections.abc import Iterator
from functools import partial

from accounts.callers import Caller
from accounts.export import exported
from contract import paging
from social.invitations.reading import own_invitations
from social.invitations.schemas import InvitationsQuery, InvitationView
from social.models import Invitation, PushSubscription
from social.push import subscriptions
from social.push.schemas import PushSubscriptionView


@exported(Invitation)
def invitations(caller: Caller) -> Iterator[InvitationView]:
    return paging.every(partial(own_invitations, caller), InvitationsQuery)


@exported(PushSubscription)
def push_subscriptions(caller: Caller) -> list[PushSubscriptionView]:
    return subscriptions.of_player(caller.player)
