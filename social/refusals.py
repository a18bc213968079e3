"""Why an invitation or a push subscription is refused."""

from contract.problems import Code, Reason


class SocialRefusal(Reason):
    INVITE_WHOM = Code.INVALID_REQUEST, "Give either a player or a username."
    INVITE_WHERE = Code.INVALID_REQUEST, "Give either a game or a campaign."
    CAMPAIGN_HAS_NO_SEATS = Code.INVALID_REQUEST, "A campaign has no seats. Leave this out."
    INVITING_YOURSELF = Code.INVALID_REQUEST, "You cannot invite yourself."
    PUSH_ENDPOINT_INVALID = (
        Code.INVALID_REQUEST,
        "Give the public https address that the browser's subscription has.",
    )
    PUSH_ENDPOINT_NEEDED = Code.INVALID_REQUEST, "Give the subscription's endpoint."
    PUSH_KEY_INVALID = Code.INVALID_REQUEST, "Give this key as the browser's subscription has it."

    JOIN_BEFORE_INVITING = Code.FORBIDDEN, "Only someone in the room can invite to it."
    INVITEE_REMOVED = Code.FORBIDDEN, "That player was removed. Only the host can seat them again."
    RECIPIENT_ONLY = Code.FORBIDDEN, "Only its recipient can answer an invitation."
    SENDER_ONLY = Code.FORBIDDEN, "Only its sender can withdraw an invitation. Decline it instead."

    NO_SUCH_INVITEE = Code.NOT_FOUND, "There is no such player to invite."
    NO_SUCH_INVITATION = Code.NOT_FOUND, "You have no invitation with that id."

    INVITING_TOO_LATE = Code.GAME_NOT_PLAYING, "This game is over. Invite them to a rematch."

    INVITEE_ALREADY_IN = Code.STALE_VERSION, "That player has already joined."
    INVITATION_CLOSED = Code.STALE_VERSION, "This invitation is no longer open."

    TOO_MANY_INVITATIONS = (
        Code.LIMIT_REACHED,
        "That player has not accepted {limit} of your invitations. Try again tomorrow.",
    )
