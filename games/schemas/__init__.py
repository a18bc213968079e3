"""The shapes of what clients send and are shown, in REST and GraphQL alike."""
