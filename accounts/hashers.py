from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """OWASP's parameters. Django's take 100 MB a hash, which a few sign-ins at once multiply."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
