"""Starting the service and its parts, with a private PostgreSQL unless another is given."""
