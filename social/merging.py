"""What becomes of a merged guest's rows in `social`."""

from accounts.identity.merge import leave_behind, merges, move
from social.models import Invitation, PushSubscription

leave_behind(PushSubscription, because="a subscription ends with the token that made it")


@merges(Invitation)
def invitations(guest: str, account: str) -> None:
    Invitation.objects.filter(sender__in=[guest, account], recipient__in=[guest, account]).delete()
    move(Invitation, "sender", guest, account)
    move(Invitation, "recipient", guest, account)
